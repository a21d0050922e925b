"""The current and the previous model, in one file so that they change places in one step."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..engine.errors import EngineError
from ..engine.model import Model
from .files import parse_document, parsing, write_document
from .model_json import dumps, loads

VERSION = 1


@dataclass(frozen=True, slots=True)
class StoredModel:
    """A model, when it was trained or imported, and which of the two."""

    model: Model
    saved: float
    imported: bool = False


def read_models(path: Path) -> list[StoredModel | None]:
    """Return the stored models, newest first, with `None` for one that is damaged."""
    models: list[StoredModel | None] = []
    with parsing(path):
        for row in parse_document(path.read_bytes(), VERSION, path)["models"]:
            try:
                model = loads(row["model"])
            except EngineError:
                models.append(None)
            else:
                models.append(StoredModel(model, float(row["saved"]), bool(row["imported"])))
    return models


def write_models(path: Path, models: Sequence[StoredModel]) -> None:
    """Store models, newest first."""
    rows = [{"saved": x.saved, "imported": x.imported, "model": dumps(x.model)} for x in models]
    write_document(path, VERSION, models=rows)
