"""The archive: the chosen entities' history, kept for longer than the recorder keeps it."""

import logging
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.recorder import DATA_INSTANCE

from ..common.errors import failure
from ..engine.types.home import DAY, HOUR, Entity
from ..formats.archive import SUFFIX, extend_day
from ..formats.files import FormatError, stored_days
from ..formats.history import ArchiveHistory
from ..formats.paths import ARCHIVE
from ..formats.span import TICKS, Span
from ..formats.watched import ArchivedEntity, read_watched, write_watched
from .label_store import LabelStore
from .recorder_import import async_missing_days
from .retention import prune, wanted_days
from .unsaved_changes import UnsavedChanges
from .writer import Writer

_LOGGER = logging.getLogger(__name__)


class Archive:
    """Takes live changes, and the recorder's from before them, and gives the engine a history."""

    def __init__(
        self, hass: HomeAssistant, folder: Path, labels: LabelStore, save_soon: Callable[[], None]
    ) -> None:
        self._hass = hass
        self._folder = folder / ARCHIVE
        self._labels = labels
        self._save_soon = save_soon
        self.writer = Writer(hass)
        self._unsaved = UnsavedChanges()
        self._watched: dict[str, ArchivedEntity] = {}
        self._stored_watched: dict[str, ArchivedEntity] = {}
        self._lost_since: float | None = None
        self._pruned_on: int | None = None

    def load(self) -> None:
        """Read which entities were watched before. This blocks."""
        try:
            self._watched = self._stored_watched = read_watched(self._folder)
        except (FormatError, OSError) as error:
            _LOGGER.warning("Could not read the archive's list of entities: %s", error)
            # Any archived day may have been watched, so the recorder is read for none of them.
            days = stored_days(self._folder, SUFFIX)
            self._lost_since = days[0] * DAY if days else None

    @callback
    def watch(self, entities: Iterable[Entity], states: Mapping[str, str]) -> None:
        """Archive these entities from now on, starting from their `states` by id."""
        entities = tuple(entities)
        now = self._unsaved.watch(entities, states) / TICKS
        since = now if self._lost_since is None else self._lost_since
        self._lost_since = None
        old = self._watched
        self._watched = old | {
            each.id: ArchivedEntity(each, old[each.id].since if each.id in old else since)
            for each in entities
        }
        if self._watched != old:
            self._save_soon()

    @callback
    def record(self, when: float, entity: str, state: str) -> None:
        """Take a change, in the unit that its entity is watched in."""
        self._unsaved.record(when, entity, state)

    async def async_save(self) -> None:
        """Write what is only in memory, and once a day delete what is no longer wanted."""

        async def commit() -> None:
            self._unsaved.cut()
            spans, watched = list(self._unsaved.spans), self._watched
            await self._hass.async_add_executor_job(self._write, spans, watched)
            saved = set(map(id, spans))
            while self._unsaved.spans and id(self._unsaved.spans[0]) in saved:
                self._unsaved.spans.popleft()

        await self.writer.async_run(commit)

    def _write(self, spans: Sequence[Span], watched: dict[str, ArchivedEntity]) -> None:
        now = time.time()
        # First, to make room. Damaged labels cannot say which days they need.
        if self._pruned_on != now // DAY and not self._labels.damaged:
            prune(self._folder, wanted_days(self._labels.all, now))
            self._pruned_on = int(now // DAY)
        if watched != self._stored_watched:
            write_watched(self._folder, watched)
            self._stored_watched = watched
        days: defaultdict[int, list[Span]] = defaultdict(list)
        for span in spans:
            for day, part in span.by_day():
                days[day].append(part)
        for day, parts in days.items():
            extend_day(self._folder, day, parts)

    async def async_backfill(
        self, entities: Iterable[Entity], *, progress: Callable[[float], None] = lambda _: None
    ) -> None:
        """Copy what the recorder has from before. Cancelling keeps the days that are done."""
        job = self._hass.async_add_executor_job
        days = await job(wanted_days, self._labels.all, time.time())
        async for day, span in async_missing_days(
            self._hass, self._folder, entities, self._watched, days, progress
        ):
            await self.writer.async_run(partial(job, extend_day, self._folder, day, [span]))
        progress(1.0)

    async def async_history(
        self, entities: Iterable[Entity], start: float | None = None, end: float | None = None
    ) -> ArchiveHistory:
        """Return the history of a period. By default that is every wanted day, up to now."""
        now = self._unsaved.cut() / TICKS
        chosen, unsaved = tuple(entities), list(self._unsaved.spans)

        def make() -> ArchiveHistory:
            days = wanted_days(self._labels.all, now) if start is None else None
            until = now if end is None else min(end, now)
            return ArchiveHistory(self._folder, chosen, start, until, days=days, unsaved=unsaved)

        return await self._hass.async_add_executor_job(make)

    async def async_training_history(
        self,
        entities: Collection[Entity],
        *,
        required: bool,
        progress: Callable[[float], None] = lambda _: None,
    ) -> ArchiveHistory:
        """Backfill and return the whole history. If it is `required`, there has to be an hour."""
        await self.async_backfill(entities, progress=progress)
        history = await self.async_history(entities)
        if required and (history.start is None or history.end - history.start < HOUR):
            raise failure("no_history" if DATA_INSTANCE in self._hass.data else "no_recorder")
        return history
