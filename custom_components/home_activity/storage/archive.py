"""The archive: the chosen entities' history, kept for longer than the recorder keeps it."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.recorder import DATA_INSTANCE

from ..common.errors import failure
from ..common.internals import using_internals
from ..common.jobs import async_work
from ..common.worker import Worker
from ..engine.types.home import DAY, HOUR, Entity
from ..formats.archive import archived_days, extend_day
from ..formats.archive_journal import append_span
from ..formats.files import FormatError, day_path, stored_days
from ..formats.history import ArchiveHistory
from ..formats.journal import JOURNAL
from ..formats.paths import ARCHIVE
from ..formats.span import DAY_TICKS, TICKS, Span, merged
from ..formats.watched import ArchivedEntity, read_watched, write_watched
from .backup_state import backup_is_running
from .label_store import LabelStore
from .recorder_import import async_missing_days
from .retention import prune, wanted_days
from .unsaved_changes import UnsavedChanges
from .writer import Writer

_LOGGER = logging.getLogger(__name__)


class Archive:
    """Takes live changes, and the recorder's from before them, and gives the engine a history.

    Whoever fills in past days holds the lock `filling`, as the first to fill a day keeps it.
    """

    def __init__(
        self,
        hass: HomeAssistant,
        worker: Worker,
        folder: Path,
        labels: LabelStore,
        save_soon: Callable[[], None],
    ) -> None:
        self._hass, self._worker = hass, worker
        self._folder = folder / ARCHIVE
        self._labels = labels
        self._save_soon = save_soon
        self.writer = Writer(hass)
        self.filling = asyncio.Lock()
        self._unsaved = UnsavedChanges()
        self._watched: dict[str, ArchivedEntity] = {}
        self._stored_watched: dict[str, ArchivedEntity] = {}
        self._lost_since: float | None = None
        self._pruned_on: int | None = None
        self._last_appended: Span | None = None

    def load(self) -> None:
        """Read which entities were watched before. This blocks."""
        try:
            self._watched = self._stored_watched = read_watched(self._folder)
        except (FormatError, OSError) as error:
            _LOGGER.warning("Could not read the archive's list of entities: %s", error)
            # Any archived day may have been watched, so the recorder is read for none of them.
            days = archived_days(self._folder)
            self._lost_since = days[0] * DAY if days else None

    @callback
    def take_over(self, closed: Archive) -> None:
        """Go on with the changes that could not be saved before a reload."""
        self._unsaved.take_over(closed._unsaved.spans)
        self._watched = closed._watched

    @callback
    def watch(
        self, entities: Iterable[Entity], states: Mapping[str, str], also: Iterable[Entity] = ()
    ) -> None:
        """Archive these entities from now on, starting from their `states` by id.

        Those in `also` are archived too, though they no longer count as watched.
        """
        entities = tuple(entities)
        now = self._unsaved.watch((*entities, *also), states) / TICKS
        since = now if self._lost_since is None else self._lost_since
        self._lost_since = None
        old = self._watched
        self._set_watched(
            {key: replace(x, until=x.until or now) for key, x in old.items()}
            | {
                each.id: replace(old[each.id], entity=each, until=None)
                if each.id in old
                else ArchivedEntity(each, since)
                for each in entities
            }
        )

    @property
    def watched(self) -> Mapping[str, ArchivedEntity]:
        """Every entity that has been archived and not replaced, by id."""
        return self._watched

    @callback
    def inherit(self, old_id: str, entity: Entity) -> None:
        """Make another entity's history that of `entity`, up to when this was first watched."""
        watched = dict(self._watched)
        old, now = watched.pop(old_id), self._unsaved.cut() / TICKS
        new = watched.get(entity.id) or ArchivedEntity(entity, now, until=now)
        watched[entity.id] = replace(
            new,
            since=min(old.since, new.since),
            predecessors=(*old.predecessors, (old_id, new.since), *new.predecessors),
        )
        self._set_watched(watched)

    def _set_watched(self, watched: dict[str, ArchivedEntity]) -> None:
        if watched != self._watched:
            self._watched = watched
            self._save_soon()

    @property
    def record(self) -> Callable[[float, str, str], None]:
        """What takes a change, in the unit that its entity is watched in."""
        return self._unsaved.record

    async def async_save(self, *, closing: bool = False) -> None:
        """Write what is only in memory, and once a day delete what is no longer wanted."""
        job = self._worker.async_run

        async def commit() -> None:
            self._unsaved.cut()
            spans, watched, now = list(self._unsaved.spans), self._watched, time.time()
            may_replace = not backup_is_running(self._hass)
            # First, to make room. Damaged labels cannot say which days they need.
            if may_replace and self._pruned_on != now // DAY and not self._labels.damaged:
                await job(prune, self._folder, await self._async_wanted_days(now))
                self._pruned_on = int(now // DAY)
            if may_replace and watched != self._stored_watched:
                await job(write_watched, self._folder, watched)
                self._stored_watched = watched
            await job(self._append, spans)
            self._unsaved.forget(spans)
            if may_replace:
                await job(self._fold_journals, None if closing else int(now // DAY))

        await self.writer.async_run(commit)

    def _append(self, spans: Sequence[Span]) -> None:
        days: defaultdict[int, list[Span]] = defaultdict(list)
        for span in spans:
            for day, part in span.by_day():
                days[day].append(part)
        for day, parts in days.items():
            for span in merged((), parts):
                last, self._last_appended = self._last_appended, None
                same_day = last if last and last.start // DAY_TICKS == day else None
                append_span(day_path(self._folder, day, JOURNAL), span, same_day)
                self._last_appended = span

    def _fold_journals(self, but_for: int | None) -> None:
        for day in stored_days(self._folder, JOURNAL):
            if day != but_for:
                extend_day(self._folder, day)

    async def _async_wanted_days(self, now: float) -> set[int]:
        return await self._worker.async_run(wanted_days, self._labels.snapshot(), now)

    async def async_add(self, day: int, span: Span) -> None:
        """Store a part of a past day, where nothing is stored yet."""
        write = partial(self._worker.async_run, extend_day, self._folder, day, [span])
        await self.writer.async_run(write, after_backup=True)

    async def async_backfill(
        self, entities: Iterable[Entity], *, progress: Callable[[float], None] = lambda _: None
    ) -> None:
        """Copy what the recorder has from before. Cancelling keeps the days that are done."""
        async with self.filling:
            days = await self._async_wanted_days(time.time())
            with using_internals("Learning from the recorder's past", HomeAssistantError, OSError):
                async for day, span in async_missing_days(
                    self._hass, self._folder, entities, self._watched, days, progress
                ):
                    await self.async_add(day, span)
        progress(1.0)

    async def async_import(
        self, read: Callable[[Container[int]], Iterator[tuple[int, Span]]]
    ) -> int:
        """Store the spans that `read` yields for the wanted days, and return how many it did."""
        spans, count = read(await self._async_wanted_days(time.time())), 0
        while found := await async_work(self._hass, lambda _: next(spans, None)):
            await self.async_add(*found)
            count += 1
        return count

    async def async_history(
        self, entities: Iterable[Entity], start: float | None = None, end: float | None = None
    ) -> ArchiveHistory:
        """Return the history of a period. By default that is every wanted day, up to now."""
        now = self._unsaved.cut() / TICKS
        make = partial(
            ArchiveHistory,
            self._folder,
            tuple(entities),
            start,
            now if end is None else min(end, now),
            unsaved=list(self._unsaved.spans),
            watched=self._watched,
        )
        days = await self._async_wanted_days(now) if start is None else None
        return await self._worker.async_run(partial(make, days=days))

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
