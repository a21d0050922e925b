"""Versioned files that are written whole or not at all."""

import json
import lzma
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path
from typing import IO, Any

from ..engine.errors import ReasonedError

DRAFT_SUFFIX = ".draft"

_PRIVATE_FILE, _PRIVATE_FOLDER = 0o600, 0o700
_EPOCH = date(1970, 1, 1)
_PARSING_ERRORS = (AttributeError, EOFError, LookupError, TypeError, ValueError, lzma.LZMAError)


class FormatError(ReasonedError):
    """A file is damaged, or of another version. The message is fit to show to a user."""


class NewerFormatError(FormatError):
    """A later release wrote the file."""


def make_private_folder(folder: Path) -> None:
    """Create a folder that only its owner can open, and any that are missing above it."""
    if not folder.is_dir():
        make_private_folder(folder.parent)
        folder.mkdir(_PRIVATE_FOLDER, exist_ok=True)


def private_opener(path: str, flags: int) -> int:
    """Open a file for `open`, such that only its owner can read a new one."""
    return os.open(path, flags, _PRIVATE_FILE)


def make_private(folder: Path) -> None:
    """Take away the others' access to a folder and all in it. Links are not followed."""
    for path in (folder, *folder.rglob("*")):
        # A missing folder, or a file system without permissions.
        with suppress(OSError):
            if not path.is_symlink() and (mode := path.stat().st_mode) & 0o077:
                path.chmod(mode & _PRIVATE_FOLDER)


def sync_folder(folder: Path) -> None:
    """Put a folder on the disk, without which a new name in it may not survive a power cut."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def replacing(path: Path, mode: str = "w") -> Iterator[IO[Any]]:
    """Yield a private file that takes the place of `path`, on the disk, if the block succeeds."""
    make_private_folder(path.parent)
    draft = path.with_name(f".{path.name}.{os.getpid()}{DRAFT_SUFFIX}")
    encoding, newline = (None, None) if "b" in mode else ("utf-8", "")
    try:
        with open(draft, mode, encoding=encoding, newline=newline, opener=private_opener) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


@contextmanager
def parsing(path: Path) -> Iterator[None]:
    """Turn any parsing error in the block into a `FormatError` that names `path`."""
    try:
        yield
    except _PARSING_ERRORS as error:
        raise FormatError(f"{path} is damaged.", file=path.name) from error


def parse_document(text: bytes, version: int, path: Path) -> dict[str, Any]:
    """Return a JSON object of a version up to the given one. Call it while `parsing`."""
    # The C parser lets other threads run only while it calls Python, so it is given some to call.
    document: dict[str, Any] = json.loads(text, parse_float=_float, parse_int=_int)
    return checked_version(document, version, path)


def _float(text: str) -> float:
    return float(text)


def _int(text: str) -> int:
    return int(text)


def checked_version(document: dict[str, Any], version: int, path: Path) -> dict[str, Any]:
    """Return a JSON object if its version is up to the given one. Call it while `parsing`."""
    if not 1 <= (found := int(document["version"])) <= version:
        raise (NewerFormatError if found > version else FormatError)(
            f"{path} has format version {found}, and this Home Activity reads version {version}.",
            reason="version",
            file=path.name,
        )
    return document


def write_document(path: Path, version: int, **content: object) -> None:
    """Store a versioned JSON object."""
    with replacing(path) as file:
        json.dump({"version": version, **content}, file, separators=(",", ":"), allow_nan=False)


def set_aside(path: Path) -> None:
    """Keep a damaged file under a name that nothing will write to, dated now."""
    if path.exists():
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        kept = path.rename(next(name for name in names if not name.exists()))
        os.utime(kept, (time.time(),) * 2)


def day_path(folder: Path, day: int, suffix: str) -> Path:
    """Return the file for a UTC day, counted from the epoch."""
    return folder / f"{_EPOCH + timedelta(days=day)}{suffix}"


def stored_days(folder: Path, *suffixes: str) -> list[int]:
    """Return the days that have a file with one of the suffixes, oldest first."""
    days = set()
    for path in folder.glob("????-??-??.*"):
        with suppress(ValueError):
            if path.suffix in suffixes:
                days.add((date.fromisoformat(path.stem) - _EPOCH).days)
    return sorted(days)


def rounded_time(timestamp: float) -> float:
    """Return a time to the microsecond, which `iso_time` writes without loss."""
    return round(timestamp, 6)


def iso_time(timestamp: float) -> str:
    """Return a time in ISO 8601, in UTC."""
    return datetime.fromtimestamp(timestamp, UTC).isoformat()
