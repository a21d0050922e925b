"""The settings that lie beside the export that is kept when the integration is removed.

Version 1 ends with `keys`.
"""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from .decode import decode
from .files import parse_document, parsing, write_document
from .labels import StoredLabel

VERSION = 2
KEPT_SETTINGS = "settings.json"


@dataclass(frozen=True, slots=True)
class KeptEntity:
    """One of our entities, and what the user had made of it. `id` is the registry's."""

    id: str
    entity_id: str
    unique_id: str
    name: str | None
    icon: str | None
    area: str | None
    labels: list[str]
    aliases: list[str | None]
    """`None` stands for the entity's own name."""
    hidden_by: str | None
    disabled_by: str | None
    exposed: dict[str, bool]


@dataclass(frozen=True, slots=True)
class KeptDevice:
    """One of our devices, and what the user had made of it. `id` is the registry's."""

    id: str
    identifier: str
    name: str | None
    area: str | None
    labels: list[str]


@dataclass(frozen=True, slots=True)
class KeptExport:
    """An export's folder, when it was made, and how many labels and days it has.

    `options` and `subentries` are the config entry's. `keys` has each entity id's registry id.
    `id_prefix` is what our unique ids began with. `running` has what labels.csv cannot hold: the
    labels that had not ended, and the holds of corrections.
    """

    folder: Path
    time: float
    labels: int
    days: int
    options: dict[str, Any]
    subentries: list[dict[str, Any]]
    keys: dict[str, str]
    id_prefix: str = ""
    entities: list[KeptEntity] = field(default_factory=list)
    devices: list[KeptDevice] = field(default_factory=list)
    running: list[StoredLabel] = field(default_factory=list)


def write_kept_settings(kept: KeptExport) -> None:
    """Store the settings in their folder."""
    content = asdict(kept)
    write_document(content.pop("folder") / KEPT_SETTINGS, VERSION, **content)


def read_kept_settings(folder: Path) -> KeptExport:
    """Return the settings in a folder, or raise `FormatError`."""
    path = folder / KEPT_SETTINGS
    with parsing(path):
        found = parse_document(path.read_bytes(), VERSION, path)
        subentries = [
            {key: str(each[key]) for key in ("subentry_id", "subentry_type", "title")}
            | {"data": dict(each["data"]), "unique_id": None}
            for each in found["subentries"]
        ]
        return KeptExport(
            folder,
            float(found["time"]),
            int(found["labels"]),
            int(found["days"]),
            dict(found["options"]),
            subentries,
            dict(found["keys"]),
            str(found.get("id_prefix", "")),
            decode(list[KeptEntity], found.get("entities", [])),
            decode(list[KeptDevice], found.get("devices", [])),
            decode(list[StoredLabel], found.get("running", [])),
        )
