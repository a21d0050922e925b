"""The log of what was recognised, for the timeline and the routine."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from homeassistant.core import HomeAssistant, callback

from ..engine.types.answers import Decision
from ..engine.types.home import DAY, MINUTE
from ..formats.files import day_path, stored_days
from ..formats.paths import LOG
from ..formats.recognised import SUFFIX, Recognised, joined, read_recognised, write_recognised
from .writer import Writer

KEEP_DAYS = 120
_MOST_UNSAVED = DAY // MINUTE

type _Minutes = dict[int, Decision]


class RecognitionLog:
    """For each minute, the answers at its start and the gates that were open during it."""

    def __init__(self, hass: HomeAssistant, folder: Path) -> None:
        self._hass = hass
        self._folder = folder / LOG
        self.writer = Writer(hass)
        self._unsaved: _Minutes = {}

    @callback
    def note(self, decision: Decision) -> None:
        """Take a live decision."""
        _note(self._unsaved, decision)
        if len(self._unsaved) > _MOST_UNSAVED:
            del self._unsaved[next(iter(self._unsaved))]

    async def async_fill(self, decisions: Iterable[Decision]) -> None:
        """Log replayed decisions for the minutes in which nothing was logged live."""
        minutes: _Minutes = {}

        def collect() -> None:
            for decision in decisions:
                _note(minutes, decision)

        await self._hass.async_add_executor_job(collect)
        await self._async_store(minutes)

    async def async_save(self) -> None:
        """Write the minutes that are only in memory."""
        await self._async_store({})

    async def async_read(self, start: float, end: float) -> Recognised:
        """Return what was recognised in a period."""
        unsaved = _by_day(self._unsaved)

        def read() -> Recognised:
            return joined(
                read_recognised(self._folder, day).with_minutes(unsaved.get(day, {}))
                for day in {*stored_days(self._folder, SUFFIX), *unsaved}
                if start - DAY < day * DAY < end
            ).clipped(start, end)

        return await self._hass.async_add_executor_job(read)

    async def _async_store(self, replayed: _Minutes) -> None:
        async def commit() -> None:
            live = dict(self._unsaved)
            if minutes := replayed | live:
                await self._hass.async_add_executor_job(self._write, minutes)
                self._unsaved = {key: x for key, x in self._unsaved.items() if key not in live}

        await self.writer.async_run(commit)

    def _write(self, minutes: _Minutes) -> None:
        for day, part in _by_day(minutes).items():
            log = read_recognised(self._folder, day)
            write_recognised(self._folder, day, log.with_minutes(part))
        for day in stored_days(self._folder, SUFFIX)[:-KEEP_DAYS]:
            day_path(self._folder, day, SUFFIX).unlink()


def _note(minutes: _Minutes, decision: Decision) -> None:
    start = int(decision.time // MINUTE) * MINUTE
    first = minutes.setdefault(start, decision)
    if opened := set(decision.forwarded).difference(first.forwarded):
        minutes[start] = replace(first, forwarded=(*first.forwarded, *opened))


def _by_day(minutes: _Minutes) -> dict[int, _Minutes]:
    days: defaultdict[int, _Minutes] = defaultdict(dict)
    for start, decision in minutes.items():
        days[start // DAY][start] = decision
    return days
