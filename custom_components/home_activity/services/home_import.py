"""Take a home folder's labels and history in."""

import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from ..common.errors import import_failure, refusal, translated
from ..common.jobs import async_work
from ..const import CONF_ACTIVITIES
from ..coordinator import Coordinator
from ..engine.errors import LimitError
from ..engine.limits import check_limit
from ..engine.progress import Progress
from ..engine.types.home import DAY, HOUR, HOUSEHOLD, MINUTE, Change, Entity, Label
from ..formats.files import FormatError
from ..formats.home_folder import unique_names
from ..formats.home_folder_reader import HomeFolderReader
from ..formats.kept_settings import KEPT_SETTINGS, read_kept_settings
from ..formats.labels import LONGEST_DAYS
from ..home.activities import place_activities
from ..home.layout import Layout, match
from ..home.names import LONGEST_NAME, has_control_characters
from ..storage.imported_changes import ImportedChanges


@dataclass(frozen=True, slots=True)
class Imported:
    """The labels that were added, the days of history, and the entities that are not used here."""

    labels: int
    days: int
    skipped_entities: list[str]


class _Contents:
    """A home folder, read and checked whole, under this home's ids. Making one blocks."""

    def __init__(self, folder: Path, layout: Layout, now: float, *, restoring: bool) -> None:
        self._layout, self._now, self._restoring = layout, now, restoring
        self._activities: dict[str, str | None] = {}
        """The id here of each activity that the labels name, if it has one."""
        self._reader = HomeFolderReader(folder, layout.home.time_zone)
        keys = read_kept_settings(folder).keys if (folder / KEPT_SETTINGS).exists() else {}
        # An entity that has been renamed since is known by its registry id.
        renamed = {name: layout.entities[x] for name, x in keys.items() if x in layout.entities}
        taken = {entity.id for entity in renamed.values()}
        self._here = renamed | {
            x.entity_id: x
            for x in layout.home.entities
            if x.id not in taken and x.entity_id not in renamed
        }
        self._linked = {name for name, x in self._here.items() if x.id in layout.linked}
        self.skipped: set[str] = set()
        self.labels, self.new_activities = self._labels()

    @property
    def entities(self) -> list[Entity]:
        """This home's entities, in the folder's units."""
        units = self._reader.units
        return [replace(x, unit=units.get(name) or x.unit) for name, x in self._here.items()]

    def changes(self) -> Iterator[Change]:
        """Yield the past changes of the entities that are used here, and note the others."""
        for when, entity_id, state in self._reader.changes(unedited=self._restoring):
            if entity_id not in self._here:
                self.skipped.add(entity_id)
                check_limit("entities", len(self.skipped))
            elif 0 <= when <= self._now:
                yield when, self._here[entity_id].id, state

    def _labels(self) -> tuple[list[Label], dict[str, str]]:
        layout = self._layout
        # The user's own labels come last, and so win over those of a linked entity.
        labels = sorted(self._reader.labels(self._takes), key=lambda label: not label.source)
        unknown = [name for name, key in self._activities.items() if key is None]
        ids, new = place_activities(unknown, layout.activities)
        ids |= {name: key for name, key in self._activities.items() if key}
        residents = _residents({label.resident for label in labels}, layout)
        # A room that is not here keeps its name, which the next export gives back.
        rooms = unique_names(layout.home.areas)
        areas = {name: match(rooms, name) or name for name in {label.area for label in labels}}
        return [
            replace(
                part, activity=ids[x.activity], resident=residents[x.resident], area=areas[x.area]
            )
            for x in labels
            for part in _storable(x)
        ], new

    def _takes(self, label: Label) -> bool:
        """Say whether to take a label in, or refuse it."""
        if label.source in self._linked:
            return False  # That entity makes its labels again, from its history.
        if not 0 <= label.start <= self._now + MINUTE:
            raise FormatError("the year is wrong", reason="year")
        # A linked entity can be on for months, but not in the future.
        is_linked = label.source and label.end <= self._now + MINUTE
        if label.end - label.start > LONGEST_DAYS * DAY + HOUR and not is_linked:
            raise FormatError("it is too long", reason="long_label", days=str(LONGEST_DAYS))
        if label.activity not in self._activities:
            self._activities[label.activity] = self._find_activity(label.activity)
            new = sum(key is None for key in self._activities.values())
            check_limit("activities", len(self._layout.activities) + new)
        return True

    def _find_activity(self, name: str) -> str | None:
        if self._restoring:
            return name  # It is an id, and an activity that was removed stays removed.
        found = match(self._layout.activities, name)
        if has_control_characters(name) or (found is None and len(name) > LONGEST_NAME):
            raise FormatError("that is no name", reason="activity", limit=str(LONGEST_NAME))
        return found


def _storable(label: Label) -> Iterator[Label]:
    """Yield a label in parts that are not too long."""
    start = label.start
    while label.end - start > LONGEST_DAYS * DAY + HOUR:
        yield replace(label, start=start, end=(start := start + LONGEST_DAYS * DAY))
    yield replace(label, start=start)


def _residents(names: set[str], layout: Layout) -> Mapping[str, str]:
    ours = unique_names(layout.home.residents)
    found = {name: key for name in names if (key := match(ours, name))} | {HOUSEHOLD: HOUSEHOLD}
    if absent := names - found.keys():
        raise refusal("import_home_residents", names=", ".join(sorted(absent)))
    return found


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except FormatError as error:
        raise refusal(f"import_home_{error.reason}", path=name, **error.details) from error
    except LimitError as error:
        raise translated(error) from error
    except OSError as error:
        path = f"{name}/{Path(error.filename).name}" if error.filename else name
        raise import_failure(error, path) from error


async def async_import_home(
    coordinator: Coordinator, folder: Path, name: str, *, restoring: bool = False
) -> Imported:
    """Add a folder's labels and history wherever there are none yet, and retrain.

    A folder that is refused changes nothing. `name` is what the user calls it. When `restoring`,
    the folder is this home's own, so its labels come back even if its entities are gone.
    """
    hass, storage, entry = coordinator.hass, coordinator.storage, coordinator.entry
    layout, now = coordinator.layout, time.time()
    with ExitStack() as stack:

        def read(progress: Progress) -> tuple[_Contents, ImportedChanges]:
            contents = _Contents(folder, layout, now, restoring=restoring)
            # Without a name, so that it neither upsets a backup nor outlives a power cut.
            file = stack.enter_context(tempfile.TemporaryFile(dir=hass.config.config_dir))
            return contents, ImportedChanges(file, progress.track(contents.changes()))

        # Held throughout, so that a retrain does not first fill these days from the recorder.
        async with storage.archive.filling:
            with _reading(name):
                contents, changes = await async_work(hass, read)
            if contents.skipped and not changes.count and not restoring:
                raise refusal("import_home_entities", path=name)
            edit = await storage.labels.async_import(contents.labels)
            if contents.new_activities:
                named = contents.new_activities | entry.options.get(CONF_ACTIVITIES, {})
                options = {**entry.options, CONF_ACTIVITIES: named}
                hass.config_entries.async_update_entry(entry, options=options)
            # The last states hold for as long as that day is labelled.
            labelled = max((label.end for label in contents.labels), default=0)
            end = min(max(changes.last, labelled), (changes.last // DAY + 1) * DAY, now)
            days = await storage.archive.async_import(
                partial(changes.spans, contents.entities, end=end)
            )
    coordinator.trainer.request()
    return Imported(len(edit.added), days, sorted(contents.skipped))
