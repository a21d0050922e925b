"""Files in a folder or in a zip archive, and their lines."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

from ..errors import InputError
from .limits import MAX_JSON_BYTES, MAX_LINE, MAX_UNPACKED_BYTES

type File = Path | zipfile.Path

_DEPTH = 3


@contextmanager
def unzipped(path: Path) -> Iterator[File]:
    """Yield the path, which may name a zip archive or something inside one. Nothing is unpacked."""
    outer = next(
        (
            part
            for part in (path, *path.parents)
            if part.suffix.lower() == ".zip" and part.is_file()
        ),
        None,
    )
    if outer is None:
        path.stat()
        yield path
        return
    try:
        with zipfile.ZipFile(outer) as archive:
            if any(member.flag_bits & 1 for member in archive.infolist()):
                raise InputError(f"{outer.name} has a password. Unpack it first.")
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise InputError(
                    f"{outer.name} is too large: the limit is {MAX_UNPACKED_BYTES // 10**9} GB unpacked."
                )
            inner = zipfile.Path(archive)
            if path != outer:
                inner /= path.relative_to(outer).as_posix()
                if not inner.exists():
                    raise InputError(f"{outer.name} holds no {inner.at}.")
            yield inner
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise InputError(f"{outer.name} is not a zip archive that can be read: {error}.") from error


def listing(root: File, depth: int = _DEPTH) -> list[File]:
    """Return a file itself, or those in and a little below a folder, without hidden ones."""
    if not root.is_dir():
        return [root]
    children: list[File] = [
        child for child in root.iterdir() if not child.name.startswith((".", "__MACOSX", "~$"))
    ]
    children.sort(key=lambda child: (child.is_dir(), child.name))
    return [
        file
        for child in children
        if depth or not child.is_dir()
        for file in listing(child, depth - 1)
    ]


def named(files: Sequence[File], pattern: str) -> list[File]:
    """Return the files whose whole name matches, in any letter case."""
    return [file for file in files if re.fullmatch(pattern, file.name, re.IGNORECASE)]


def folder_of(file: File) -> File:
    """Return the folder that a file is in."""
    return cast("File", file.parent)


def beside(file: File, pattern: str) -> File | None:
    """Return the first file in the same folder whose name matches."""
    return next(iter(named(listing(folder_of(file), 0), pattern)), None)


def only(files: Sequence[File], what: str) -> File:
    """Return the one file, and refuse to choose among several."""
    if not files:
        raise InputError(f"The source has no {what}.")
    if len(files) > 1:
        raise InputError(
            f"The source holds more than one home: {', '.join(map(str, files[:4]))}. Name one of these as the source."
        )
    return files[0]


def on_disk(file: File) -> Path:
    """Return the file's path, for a reader that cannot work inside a zip archive."""
    if not isinstance(file, Path):
        raise InputError(f"{file.name} is in a zip archive. Unpack it first.")
    return file


def size(file: File) -> int:
    """Return a file's length in bytes, unpacked."""
    return file.stat().st_size if isinstance(file, Path) else file.root.getinfo(file.at).file_size


def open_bytes(file: File) -> IO[bytes]:
    """Open a file for reading."""
    return file.open("rb")


def head(file: File) -> bytes:
    """Return enough of a file's start to tell its format by."""
    with open_bytes(file) as stream:
        return stream.read(4096)


def lines(
    file: File, encoding: str = "utf-8-sig", progress: Callable[[float], None] = lambda _: None
) -> Iterator[str]:
    """Yield each line, whatever ends it."""
    total = size(file) or 1
    with open_bytes(file) as stream, io.TextIOWrapper(stream, encoding) as text:
        number = 0
        try:
            while line := text.readline(MAX_LINE):
                number += 1
                if len(line) == MAX_LINE:
                    raise InputError(
                        f"{file.name}:{number}: the line is too long. The limit is {MAX_LINE:,} characters."
                    )
                if not number % 20_000:
                    progress(stream.tell() / total)
                yield line
        except UnicodeDecodeError as error:
            line_number = number + error.object.count(b"\n", 0, error.start) + 1
            raise InputError(
                f'{file.name}:{line_number}: this is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in a spreadsheet).'
            ) from error


def read_text(file: File) -> str:
    """Return a small file's text."""
    if size(file) > MAX_JSON_BYTES:
        raise InputError(f"{file.name} is too large: the limit is {MAX_JSON_BYTES // 10**6} MB.")
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(f"{file.name} is not UTF-8 text.") from error


def read_json(file: File) -> dict[str, Any]:
    """Return the object in a JSON file."""
    try:
        content = json.loads(read_text(file))
    except (ValueError, RecursionError) as error:
        raise InputError(f"{file.name} is not valid JSON: {error}.") from error
    if not isinstance(content, dict):
        raise InputError(f"{file.name} does not hold a JSON object.")
    return content
