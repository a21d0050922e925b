"""The current and the previous model, in one file so that they change places in one step.

`set_aside` is an earlier such pair, which waits for the home to fit it again. It may be absent.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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


def read_model_file(path: Path) -> tuple[list[StoredModel | None], list[StoredModel]]:
    """Return the models, newest first and with `None` for a damaged one, and those set aside."""
    with parsing(path):
        document = parse_document(path.read_bytes(), VERSION, path)
        set_aside = filter(None, map(_parse, document.get("set_aside", ())))
        return [_parse(row) for row in document["models"]], list(set_aside)


def _parse(row: dict[str, Any]) -> StoredModel | None:
    try:
        return StoredModel(loads(row["model"]), float(row["saved"]), bool(row["imported"]))
    except EngineError:
        return None


def write_models(
    path: Path, models: Sequence[StoredModel], set_aside: Sequence[StoredModel] = ()
) -> None:
    """Store models, newest first."""
    waiting = {"set_aside": _rows(set_aside)} if set_aside else {}
    write_document(path, VERSION, models=_rows(models), **waiting)


def _rows(models: Sequence[StoredModel]) -> list[dict[str, object]]:
    return [{"saved": x.saved, "imported": x.imported, "model": dumps(x.model)} for x in models]
