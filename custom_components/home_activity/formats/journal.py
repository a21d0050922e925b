"""A journal: a file that only grows, by a line of JSON at a time.

Adding a line writes a few blocks, where replacing a file writes all of it, which wears an SD
card. Each journal is folded into the file beside it from time to time, and then deleted.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .files import checked_version, make_private_folder, private_opener, sync_folder

JOURNAL = ".jsonl"


def append_record(path: Path, version: int, **content: object) -> None:
    """Add a record, on the disk itself. If that fails, the journal is as it was."""
    record = json.dumps({"version": version, **content}, separators=(",", ":"), allow_nan=False)
    make_private_folder(path.parent)
    with open(path, "a+b", buffering=0, opener=private_opener) as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 1, 0))
        if size and file.read(1) != b"\n":
            size = file.truncate(path.read_bytes().rfind(b"\n") + 1)
        try:
            rest = f"{record}\n".encode()
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
            if not size:
                sync_folder(path.parent)
        except OSError:
            file.truncate(size)
            raise


def read_lines(path: Path) -> list[bytes]:
    """Return a journal's lines. One that a power cut left unfinished was never acknowledged."""
    try:
        return path.read_bytes().split(b"\n")[:-1]
    except FileNotFoundError:
        return []


def records(lines: list[bytes], version: int, path: Path) -> Iterator[dict[str, Any]]:
    """Yield the record on each line. Call it while `parsing`."""
    return (checked_version(json.loads(line), version, path) for line in lines)
