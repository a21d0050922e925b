"""Write a file whole or not at all."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from custom_components.home_activity.formats import files

from .errors import InputError


@contextmanager
def replacing(path: Path) -> Iterator[IO[str]]:
    """Yield a text file that takes the place of `path` once the block has succeeded."""
    if path.is_dir():
        raise InputError(f"{path} is a folder. Name a file to write.")
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout, must be written to and not replaced.
        with path.open("w", encoding="utf-8", newline="") as file:
            yield file
        return
    with files.replacing(path.resolve()) as file:
        yield file
