"""Readers of every source. Each has `find(files)`, which recognises its format, and `read`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

from ..errors import InputError
from . import aras, backup, casas, contextact, history_csv, home_folder, ordonez, recorder
from .files import File, listing, named, size, unzipped
from .reading import Reading
from .source import ReadOptions, Source

__all__ = ["FORMATS", "ReadOptions", "Source", "read_source", "source_files"]


class Reader(Protocol):
    """The module that reads one format."""

    def find(self, files: Sequence[File]) -> list[File]:
        """Return the files that mark a source as having this format."""

    def read(self, files: Sequence[File], reading: Reading) -> Source:
        """Read the one home among the files."""


FORMATS: dict[str, Reader] = {
    "recorder": recorder,
    "home": home_folder,
    "backup": backup,
    "aras": aras,
    "ordonez": ordonez,
    "contextact": contextact,
    "history": history_csv,
    "casas": casas,
}
"""In the order in which they are tried."""

_COMPANIONS = r"(entities|labels)\.csv|home\.json|readme(\.txt)?|.*adls\.txt|.*\.(xlsx|db|db-wal)"


def read_source(path: Path, options: ReadOptions = ReadOptions()) -> Source:  # noqa: B008
    """Read a file, a folder or a zip archive, in the format that is named or recognised."""
    with unzipped(path) as root:
        files = listing(root)
        name = options.format or next(
            (name for name, reader in FORMATS.items() if reader.find(files)), None
        )
        if not root.is_dir() and not size(root):
            raise InputError(f"{path} is empty.")
        if name is None and not root.is_dir() and root.suffix.lower() == ".csv":
            name = "history"  # Its reader can say what is wrong with the file.
        if name is None:
            raise InputError(
                f"The format of {path} is not recognised. A home folder has history.csv and entities.csv. "
                f"To see what another reader makes of it, pass --format with one of {', '.join(FORMATS)}."
            )
        return FORMATS[name].read(files, Reading(path, name, options))


def source_files(path: Path) -> list[Path]:
    """Return the files on disk that reading a source may open."""
    files = listing(path) if path.is_dir() else listing(path.parent, 0) if path.is_file() else []
    found = named(files, _COMPANIONS)
    if path.is_dir():
        found += next(filter(None, (reader.find(files) for reader in FORMATS.values())), [])
        found += path.glob(".storage/**/*")
    # One of the parents may be the zip archive that holds it.
    return [path, *path.parents, *(file for file in found if isinstance(file, Path))]
