"""What the integration keeps in a configuration folder: its home, its archive and its labels."""

import math
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from custom_components.home_activity.engine.supervision.links import Link, linked_labels
from custom_components.home_activity.engine.types.home import (
    HOUSEHOLD,
    Change,
    Home,
    Label,
)
from custom_components.home_activity.formats import paths
from custom_components.home_activity.formats.decode import DecodeError, decode
from custom_components.home_activity.formats.history import ArchiveHistory
from custom_components.home_activity.formats.home_folder import entity_rows, unique_names
from custom_components.home_activity.formats.labels import for_training, read_labels
from custom_components.home_activity.formats.span import TICKS
from custom_components.home_activity.formats.watched import read_watched, recorder_limit

from ..errors import InputError
from .changes import StoredHistory, is_unset_clock
from .entities import EntityRow
from .problems import Fault
from .reading import Reading
from .registries import stored

MEMORY = "home_activity.memory"
_NO_HOME = Home((), (), time_zone="")


class IntegrationData:
    """Reads them under entity ids and names. All are empty where it has not been set up."""

    def __init__(self, config: Path) -> None:
        self._folder = config / paths.DATA_FOLDER
        memory = stored(config, MEMORY)
        try:
            self._home = decode(Home, memory["home"]) if memory.get("home") else _NO_HOME
            self._links = decode(tuple[Link, ...], memory.get("links", []))
        except DecodeError as error:
            raise InputError(f".storage/{MEMORY} is damaged: {error}") from error
        self._watched = read_watched(self._folder / paths.ARCHIVE)
        self._residents = {HOUSEHOLD: HOUSEHOLD} | unique_names(self._home.residents)
        self._entity_ids = {entity.id: entity.entity_id for entity in self._home.entities}
        self._archived_from: dict[str, float] = {}
        self._archived_until = 0.0
        self.time_zone = self._home.time_zone
        self.rows = [EntityRow(*cells) for cells in entity_rows(self._home)]
        self.residents = [name for name in self._residents.values() if name]

    def archived(self, reading: Reading) -> Iterator[Change]:
        """Yield the archive's changes, from each entity's first known state."""
        rows, names = reading.rows, self._entity_ids
        entities = [
            replace(e, unit=rows[e.entity_id].unit)
            for e in self._home.entities
            if e.entity_id in rows
        ]
        archive = ArchiveHistory(self._folder / paths.ARCHIVE, entities)
        self._archived_until = archive.end
        for time, key, state in archive:
            if state != "unavailable" or names[key] in self._archived_from:
                if not is_unset_clock(time):
                    self._archived_from.setdefault(names[key], time)
                yield time, names[key], state

    def recorder_limits(self, reading: Reading) -> dict[str, float]:
        """Return up to when the recorder speaks for each entity. Read the archive first."""
        # The archive rounds its times, so its first state can be a tick after the recorder's.
        own = {entity.entity_id: entity for entity in self._home.entities}
        return {
            name: min(
                recorder_limit(self._watched, own.get(name, row.entity())),
                self._archived_from.get(name, math.inf) - 1 / TICKS,
            )
            for name, row in reading.rows.items()
        }

    def labels(self, history: StoredHistory, reading: Reading) -> list[Label]:
        """Return the labels from linked entities, and then the user's, which outrank them."""
        if history.end is None or reading.options.labels:
            return []
        path, names = self._folder / paths.LABELS, self._entity_ids
        until = max(history.end, 0 if history.wrong_days else self._archived_until)
        home = replace(
            self._home, entities=tuple(replace(e, id=e.entity_id) for e in self._home.entities)
        )
        links = [
            replace(link, entity=names[link.entity]) for link in self._links if link.entity in names
        ]
        labels = linked_labels(home, links, history, until)
        labels += for_training(read_labels(path), until)
        for number, label in enumerate(labels, 1):
            if label.resident not in self._residents:
                reading.problems.note(Fault.ORPHAN, path.name, number, label.activity)
        areas = unique_names(self._home.areas)
        return [
            replace(
                label,
                resident=self._residents[label.resident],
                area=areas.get(label.area, label.area),
            )
            for label in labels
            if label.resident in self._residents
        ]
