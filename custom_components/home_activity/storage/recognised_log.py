"""The log of what was recognised, for the timeline and the routine."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from homeassistant.core import HomeAssistant, callback

from ..common.worker import Worker
from ..engine.types.answers import Snapshot
from ..engine.types.home import DAY, MINUTE
from ..formats.files import day_path, stored_days
from ..formats.journal import JOURNAL
from ..formats.paths import LOG
from ..formats.recognised import (
    SUFFIX,
    Recognised,
    append_recognised,
    joined,
    logged_days,
    read_recognised,
    write_recognised,
)
from .backup_state import backup_is_running
from .writer import Writer

KEEP_DAYS = 120
_MOST_UNSAVED = DAY // MINUTE

type _Minutes = dict[int, Snapshot]


class RecognitionLog:
    """For each minute, the answers at its start and the gates that were open during it."""

    def __init__(self, hass: HomeAssistant, worker: Worker, folder: Path) -> None:
        self._hass, self._worker = hass, worker
        self._folder = folder / LOG
        self.writer = Writer(hass)
        self._unsaved: _Minutes = {}

    @callback
    def note(self, snapshot: Snapshot) -> None:
        """Take a live snapshot."""
        _note(self._unsaved, snapshot)
        if len(self._unsaved) > _MOST_UNSAVED:
            del self._unsaved[next(iter(self._unsaved))]

    async def async_fill(self, snapshots: Iterable[Snapshot]) -> None:
        """Log replayed snapshots for the minutes in which a resident has no answer yet."""

        def write() -> None:
            minutes: _Minutes = {}
            for snapshot in snapshots:
                _note(minutes, snapshot)
            self._append(minutes)

        async def commit() -> None:
            await self._async_append_unsaved()  # First, so that what was said live wins.
            await self._worker.async_run(write)

        await self.writer.async_run(commit)

    async def async_import(self, folder: Path) -> None:
        """Take in the log in another folder, for the minutes that have no answer yet."""

        def copy() -> None:
            for day in logged_days(folder):
                append_recognised(self._folder, day, read_recognised(folder, day))

        await self.writer.async_run(partial(self._worker.async_run, copy))

    @callback
    def take_over(self, closed: RecognitionLog) -> None:
        """Go on with the minutes that could not be saved before a reload."""
        self._unsaved = closed._unsaved

    async def async_save(self, *, closing: bool = False, at_least: int = 0) -> None:
        """Write the unsaved minutes if there are `at_least` so many, and fold up past days."""

        async def commit() -> None:
            if len(self._unsaved) >= at_least:
                await self._async_append_unsaved()
            if not backup_is_running(self._hass):
                today = None if closing else int(time.time() // DAY)
                await self._worker.async_run(self._tidy, today)

        await self.writer.async_run(commit)

    async def async_read(self, start: float, end: float) -> Recognised:
        """Return what was recognised in a period."""
        unsaved = _by_day(self._unsaved)

        def read() -> Recognised:
            kept = sorted({*logged_days(self._folder), *unsaved})[-KEEP_DAYS:]
            return joined(
                part
                for day in kept
                if start - DAY < day * DAY < end
                for part in (
                    read_recognised(self._folder, day),
                    Recognised.from_minutes(unsaved.get(day, {})),
                )
            ).clipped(start, end)

        return await self._worker.async_run(read)

    async def _async_append_unsaved(self) -> None:
        if live := dict(self._unsaved):
            await self._worker.async_run(self._append, live)
            self._unsaved = {key: x for key, x in self._unsaved.items() if key not in live}

    def _append(self, minutes: _Minutes) -> None:
        for day, part in _by_day(minutes).items():
            append_recognised(self._folder, day, Recognised.from_minutes(part))

    def _tidy(self, open_day: int | None) -> None:
        for day in logged_days(self._folder)[:-KEEP_DAYS]:
            for suffix in (SUFFIX, JOURNAL):
                day_path(self._folder, day, suffix).unlink(missing_ok=True)
        for day in stored_days(self._folder, JOURNAL):
            if day != open_day:
                write_recognised(self._folder, day, read_recognised(self._folder, day))


def _note(minutes: _Minutes, snapshot: Snapshot) -> None:
    start = int(snapshot.time // MINUTE) * MINUTE
    first = minutes.setdefault(start, snapshot)
    if opened := set(snapshot.forwarded).difference(first.forwarded):
        minutes[start] = replace(first, forwarded=(*first.forwarded, *opened))


def _by_day(minutes: _Minutes) -> dict[int, _Minutes]:
    days: defaultdict[int, _Minutes] = defaultdict(dict)
    for start, snapshot in minutes.items():
        days[start // DAY][start] = snapshot
    return days
