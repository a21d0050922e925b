"""On removal, keep the labels and their days as an export, which the next set-up offers back."""

import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from homeassistant.config_entries import ConfigEntry
from homeassistant.core import HomeAssistant

from ..common.errors import DISK_FULL, error_code
from ..common.jobs import async_work
from ..common.notifications import async_notify
from ..const import CONF_PERSON, LOGGER, SUBENTRY_RESIDENT
from ..engine.limits import LIMITS
from ..engine.progress import Progress
from ..engine.types.home import DAY, HOUSEHOLD, Entity, Home, Resident
from ..formats.archive import archived_days
from ..formats.files import FormatError
from ..formats.history import ArchiveHistory
from ..formats.kept_settings import (
    KEPT_SETTINGS,
    KeptExport,
    read_kept_settings,
    write_kept_settings,
)
from ..formats.labels import for_training, unpacked
from ..formats.paths import ARCHIVE, DATA_FOLDER, EXPORTS, LOG
from ..formats.recognised import logged_days, read_recognised, write_recognised
from ..formats.watched import ArchivedEntity, read_watched
from .backup_state import async_wait_for_backup
from .exports import export_name, write_export
from .kept_registry import id_prefix, kept_devices, kept_entities
from .label_files import LabelFiles
from .retention import labelled_days
from .state_store import StateStore
from .storage import UNSAVED_STORAGE


async def async_remove_storage(hass: HomeAssistant, entry: ConfigEntry) -> None:
    """Export any labels and say where, then delete what is stored.

    If they cannot be exported, nothing is deleted, and the next set-up goes on with it.
    """
    state = StateStore(hass)
    await state.async_load()
    residents = (
        Resident(one.subentry_id, one.title, one.data[CONF_PERSON])
        for one in entry.get_subentries_of_type(SUBENTRY_RESIDENT)
    )
    home = replace(
        state.slot("home", Home, Home((), ())).value,
        residents=tuple(residents),
        time_zone=hass.config.time_zone,
    )
    data = Path(hass.config.path(DATA_FOLDER))
    await async_wait_for_backup(hass)
    subentries = [dict(one.as_dict()) for one in entry.subentries.values()]
    wanted = Path(hass.config.path(EXPORTS, export_name()))
    own = id_prefix(entry), kept_entities(hass, entry), kept_devices(hass, entry)
    draft = KeptExport(wanted, time.time(), 0, 0, dict(entry.options), subentries, {}, *own)
    try:
        kept = await async_work(hass, lambda progress: _keep(data, home, draft, progress))
    except (FormatError, OSError) as error:
        LOGGER.warning("Could not export the labels, so %s is left as it is: %s", data, error)
        if isinstance(error, FormatError):
            await async_notify(hass, "left_damaged", path=DATA_FOLDER)
        elif error.errno in DISK_FULL:
            await async_notify(hass, "left_disk_full", path=DATA_FOLDER)
        else:
            await async_notify(hass, "left_in_place", path=DATA_FOLDER, code=error_code(error))
        return
    await state.async_remove()
    hass.data.pop(UNSAVED_STORAGE, None)
    with suppress(FileNotFoundError):
        await hass.async_add_executor_job(shutil.rmtree, data)
    if kept:
        path = f"{EXPORTS}/{kept.folder.name}"
        await async_notify(hass, "kept", path=path, labels=str(kept.labels))


def _keep(data: Path, home: Home, draft: KeptExport, progress: Progress) -> KeptExport | None:
    if (stored := LabelFiles(data).read()) is None:
        raise FormatError("The labels cannot be read.")
    everyone = {HOUSEHOLD, *(resident.id for resident in home.residents)}
    words = [label for label in unpacked(stored) if label.resident in everyone]
    labels = for_training(words, draft.time)
    if not labels:
        return None
    labels.sort(key=lambda label: label.start)
    try:
        watched = read_watched(data / ARCHIVE)
    except FormatError:
        watched = {}
    home = replace(home, entities=_entities(home, watched.values()))
    days = labelled_days(labels).intersection(archived_days(data / ARCHIVE))
    history = ArchiveHistory(data / ARCHIVE, home.entities, days=days, watched=watched)
    folder, _ = write_export(draft.folder, home, progress.track(history), labels)
    kept = replace(
        draft,
        folder=folder,
        labels=len(labels),
        days=len({label.start // DAY for label in labels}),
        keys={entity.entity_id: entity.id for entity in home.entities},
        running=[label for label in words if label.is_hold or label.end > draft.time],
    )
    # Whom a label for everyone is about depends on who was recognised to be in.
    for day in labelled_days(labels).intersection(logged_days(data / LOG)):
        write_recognised(folder / LOG, day, read_recognised(data / LOG, day))
    write_kept_settings(kept)
    return kept


def _entities(home: Home, archived: Iterable[ArchivedEntity]) -> tuple[Entity, ...]:
    """Return the home's entities, and then those that it had, which may yet come back."""
    newest_first = sorted(archived, key=lambda each: (each.until is not None, -(each.until or 0)))
    by_entity_id: dict[str, Entity] = {}
    ids = set()
    for entity in (*home.entities, *(each.entity for each in newest_first)):
        if entity.id not in ids:
            ids.add(by_entity_id.setdefault(entity.entity_id, entity).id)
    return tuple(by_entity_id.values())[: LIMITS["entities"]]


async def async_find_kept(hass: HomeAssistant) -> list[KeptExport]:
    """Return the exports that removals have left, newest first."""

    def find() -> list[KeptExport]:
        found = []
        for path in Path(hass.config.path(EXPORTS)).glob(f"*/{KEPT_SETTINGS}"):
            try:
                found.append(read_kept_settings(path.parent))
            except (FormatError, OSError) as error:
                LOGGER.warning("Could not read a kept export: %s", error)
        return sorted(found, key=lambda kept: -kept.time)

    return await hass.async_add_executor_job(find)
