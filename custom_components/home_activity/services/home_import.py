"""Take a home folder's labels and history in, by an action or after a new set-up."""

import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from homeassistant.exceptions import HomeAssistantError

from ..common.errors import import_failure, in_language, refusal, translated
from ..common.jobs import async_work
from ..common.notifications import async_notify
from ..const import CONF_ACTIVITIES
from ..coordinator import Coordinator
from ..engine.errors import LimitError
from ..engine.limits import check_limit
from ..engine.progress import Progress
from ..engine.types.home import DAY, HOUSEHOLD, MINUTE, Change, Entity, Label
from ..formats.files import FormatError
from ..formats.home_folder import unique_names
from ..formats.home_folder_reader import HomeFolderReader
from ..formats.kept_settings import KEPT_SETTINGS, KeptExport, read_kept_settings
from ..formats.paths import EXPORTS
from ..home.activities import place_activities
from ..home.layout import Layout, match
from ..storage.imported_changes import ImportedChanges
from ..storage.label_store import check_label

RESTORE = "restore"
"""In a config entry's data: the kept export has yet to be taken back."""

_LONGEST_ACTIVITY = 60


@dataclass(frozen=True, slots=True)
class Imported:
    """The labels that were added, the days of history, and the entities that are not used here."""

    labels: int
    days: int
    skipped_entities: list[str]


class _Contents:
    """A home folder, read and checked whole, under this home's ids. Making one blocks."""

    def __init__(self, folder: Path, layout: Layout, now: float) -> None:
        self._layout, self._now = layout, now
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
        self.skipped: set[str] = set()
        self.labels, self.new_activities = self._labels()

    @property
    def entities(self) -> list[Entity]:
        """This home's entities, in the folder's units."""
        units = self._reader.units
        return [replace(x, unit=units.get(name) or x.unit) for name, x in self._here.items()]

    def changes(self) -> Iterator[Change]:
        """Yield the past changes of the entities that are used here, and note the others."""
        for when, entity_id, state in self._reader.changes():
            if entity_id not in self._here:
                self.skipped.add(entity_id)
                check_limit("entities", len(self.skipped))
            elif 0 <= when <= self._now:
                yield when, self._here[entity_id].id, state

    def _labels(self) -> tuple[list[Label], dict[str, str]]:
        layout = self._layout
        # An entity that is linked here makes its labels again, from its history.
        linked = {name for name, entity in self._here.items() if entity.id in layout.linked}
        labels = [label for label in self._reader.labels() if label.source not in linked]
        for label in labels:
            check_label(label)
            if label.start > self._now + MINUTE:
                raise refusal("label_in_future")
        names = list(dict.fromkeys(label.activity for label in labels))
        if any(len(name) > _LONGEST_ACTIVITY for name in names):
            raise refusal("import_home_long_activity", limit=str(_LONGEST_ACTIVITY))
        known = {name: key for name in names if (key := match(layout.activities, name))}
        check_limit("activities", len(layout.activities) + len(names) - len(known))
        ids, new = place_activities([x for x in names if x not in known], layout.activities)
        ids |= known
        residents = _residents({label.resident for label in labels}, layout)
        return [
            replace(x, activity=ids[x.activity], resident=residents[x.resident]) for x in labels
        ], new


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


async def async_import_home(coordinator: Coordinator, folder: Path, name: str) -> Imported:
    """Add a folder's labels and history wherever there are none yet, and retrain.

    A folder that is refused changes nothing. `name` is what the user calls it.
    """
    hass, storage, entry = coordinator.hass, coordinator.storage, coordinator.entry
    layout, now = coordinator.layout, time.time()
    with ExitStack() as stack:

        def read(progress: Progress) -> tuple[_Contents, ImportedChanges]:
            contents = _Contents(folder, layout, now)
            # Without a name, so that it neither upsets a backup nor outlives a power cut.
            file = stack.enter_context(tempfile.TemporaryFile(dir=hass.config.config_dir))
            return contents, ImportedChanges(file, progress.track(contents.changes()))

        # Held throughout, so that a retrain does not first fill these days from the recorder.
        async with storage.archive.filling:
            with _reading(name):
                contents, changes = await async_work(hass, read)
            if contents.skipped and not changes.count:
                raise refusal("import_home_entities", path=name)
            edit = await storage.labels.async_add_many(contents.labels, keep_existing=True)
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


async def async_restore(coordinator: Coordinator, kept: KeptExport | None) -> None:
    """Take back the export that the last removal kept, and say how that went."""
    hass, entry = coordinator.hass, coordinator.entry
    if kept:
        path = f"{EXPORTS}/{kept.folder.name}"
        try:
            await async_import_home(coordinator, kept.folder, path)
        except HomeAssistantError as error:
            if error.translation_key == "storage_closed":
                return  # The next set-up goes on with it.
            await async_notify(hass, "not_restored", path=path, reason=in_language(hass, error))
        else:
            await async_notify(hass, "restored", path=path, labels=str(kept.labels))
    data = {key: value for key, value in entry.data.items() if key != RESTORE}
    hass.config_entries.async_update_entry(entry, data=data)
