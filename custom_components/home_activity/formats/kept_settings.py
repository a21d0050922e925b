"""The settings that lie beside the export that is kept when the integration is removed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .files import parse_document, parsing, write_document

VERSION = 1
KEPT_SETTINGS = "settings.json"


@dataclass(frozen=True, slots=True)
class KeptExport:
    """An export's folder, when it was made, and how many labels and days it has.

    `options` and `subentries` are the config entry's. `keys` has each entity id's registry id.
    """

    folder: Path
    time: float
    labels: int
    days: int
    options: dict[str, Any]
    subentries: list[dict[str, Any]]
    keys: dict[str, str]


def write_kept_settings(kept: KeptExport) -> None:
    """Store the settings in their folder."""
    write_document(
        kept.folder / KEPT_SETTINGS,
        VERSION,
        time=kept.time,
        labels=kept.labels,
        days=kept.days,
        options=kept.options,
        subentries=kept.subentries,
        keys=kept.keys,
    )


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
        counts = float(found["time"]), int(found["labels"]), int(found["days"])
        return KeptExport(folder, *counts, dict(found["options"]), subentries, dict(found["keys"]))
