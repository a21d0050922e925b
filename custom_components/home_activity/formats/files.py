"""Versioned files that are written whole or not at all."""

import json
import lzma
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import IO, Any

DRAFT_SUFFIX = ".draft"

_EPOCH = date(1970, 1, 1)
_PARSING_ERRORS = (AttributeError, EOFError, LookupError, TypeError, ValueError, lzma.LZMAError)


class FormatError(Exception):
    """A file is damaged, or of another version. The message is fit to show to a user."""


@contextmanager
def replacing(path: Path, mode: str = "w") -> Iterator[IO[Any]]:
    """Yield a file that takes the place of `path`, on the disk itself, if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}{DRAFT_SUFFIX}")
    encoding, newline = (None, None) if "b" in mode else ("utf-8", "")
    try:
        with draft.open(mode, encoding=encoding, newline=newline) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    if os.name == "posix":
        # The new name survives a power cut only once the folder is on disk too.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def parsing(path: Path) -> Iterator[None]:
    """Turn any parsing error in the block into a `FormatError` that names `path`."""
    try:
        yield
    except _PARSING_ERRORS as error:
        raise FormatError(f"{path} is damaged.") from error


def parse_document(text: bytes, version: int, path: Path) -> dict[str, Any]:
    """Return a JSON object of the given version. Call it while `parsing`."""
    document: dict[str, Any] = json.loads(text)
    if (found := int(document["version"])) != version:
        raise FormatError(
            f"{path} has format version {found}, and this Home Activity reads version {version}."
        )
    return document


def write_document(path: Path, version: int, **content: object) -> None:
    """Store a versioned JSON object."""
    with replacing(path) as file:
        json.dump({"version": version, **content}, file, separators=(",", ":"), allow_nan=False)


def set_aside(path: Path) -> None:
    """Keep a damaged file under a name that nothing will write to."""
    if path.exists():
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        path.rename(next(name for name in names if not name.exists()))


def day_path(folder: Path, day: int, suffix: str) -> Path:
    """Return the file for a UTC day, counted from the epoch."""
    return folder / f"{_EPOCH + timedelta(days=day)}{suffix}"


def stored_days(folder: Path, suffix: str) -> list[int]:
    """Return the days that have a file, oldest first."""
    days = []
    for path in folder.glob(f"????-??-??{suffix}"):
        with suppress(ValueError):
            days.append((date.fromisoformat(path.stem) - _EPOCH).days)
    return sorted(days)


def iso_time(time: float) -> str:
    """Return a time in ISO 8601, in UTC."""
    return datetime.fromtimestamp(time, UTC).isoformat()
