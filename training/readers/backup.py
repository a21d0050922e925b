"""A Home Assistant backup, encrypted or not."""

import getpass
import gzip
import json
import sys
import tarfile
import tempfile
import zlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path, PurePosixPath
from typing import IO, cast

from ..errors import InputError
from . import recorder
from .files import File, named, on_disk, only
from .limits import MAX_JSON_BYTES, MAX_UNPACKED_BYTES
from .reading import Reading
from .source import Source

# Nothing else is unpacked: a backup also holds logins, tokens and secrets.yaml.
_NEEDED = (
    recorder.DATABASE,
    f"{recorder.DATABASE}-wal",
    "configuration.yaml",
    ".storage/core.config",
    ".storage/core.area_registry",
    ".storage/core.device_registry",
    ".storage/core.entity_registry",
    ".storage/home_activity.*",
    ".storage/home_activity/**",
)


def find(files: Sequence[File]) -> list[File]:
    """Return the tar files."""
    return named(files, r".*\.tar")


def read(files: Sequence[File], reading: Reading) -> Source:
    """Unpack what is needed to a private temporary folder, and read that."""
    # Its ciphers take longer to import than most home folders take to read.
    from nacl.exceptions import CryptoError
    from securetar import InvalidPasswordError, SecureTarError

    path = on_disk(only(find(files) or files, "backup"))
    with tempfile.TemporaryDirectory() as scratch:
        try:
            _unpack(path, Path(scratch), reading)
        except InvalidPasswordError as error:
            raise InputError(
                f"That is not the encryption key of {path.name}. It is in the backup emergency kit."
            ) from error
        except (
            SecureTarError,
            CryptoError,
            tarfile.TarError,
            gzip.BadGzipFile,
            zlib.error,
            EOFError,
            ValueError,
        ) as error:
            raise InputError(
                f"{path.name} is damaged, or is not a Home Assistant backup: {error}."
            ) from error
        return recorder.read_config(Path(scratch), Path(scratch, recorder.DATABASE), reading)


def _unpack(path: Path, folder: Path, reading: Reading) -> None:
    from securetar import SecureTarDecryptStream, SecureTarRootKeyContext

    with tarfile.open(path, "r:") as outer, ExitStack() as stack:
        members = {PurePosixPath(member.name).name: member for member in outer if member.isfile()}
        about, inner = (
            members.get("backup.json"),
            members.get("homeassistant.tar.gz") or members.get("homeassistant.tar"),
        )
        if not about or not inner:
            raise InputError(
                f"{path.name} is not a backup that includes Home Assistant's settings."
            )
        details = json.loads(_contents(outer, about).read(MAX_JSON_BYTES))
        stream = _contents(outer, inner)

        def advance() -> None:
            reading.options.progress(stream.tell() / inner.size)

        plain = stream
        if isinstance(details, dict) and details.get("protected"):
            context = SecureTarRootKeyContext(reading.options.key or _ask_for_key(path))
            decrypting = SecureTarDecryptStream(
                stream, ciphertext_size=inner.size, root_key_context=context
            )
            plain = cast("IO[bytes]", stack.enter_context(decrypting))
        if inner.name.endswith(".gz"):
            plain = cast("IO[bytes]", stack.enter_context(gzip.GzipFile(fileobj=plain, mode="rb")))
        _extract(plain, folder, advance)
        # The checksum is at the very end, and tarfile neither gets there nor checks it.
        while plain.read(2**20):
            pass


def _contents(archive: tarfile.TarFile, member: tarfile.TarInfo) -> IO[bytes]:
    stream = archive.extractfile(member)
    if stream is None:
        raise tarfile.ReadError(f"{member.name} is not a file")
    return stream


def _extract(stream: IO[bytes], folder: Path, advance: Callable[[], None]) -> None:
    room = MAX_UNPACKED_BYTES
    with tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            advance()
            name = PurePosixPath(member.name)
            if (
                member.isfile()
                and ".." not in name.parts
                and any(name.full_match(f"data/{needed}") for needed in _NEEDED)
            ):
                if (room := room - member.size) < 0:
                    raise InputError(
                        f"The backup is too large: the limit is {MAX_UNPACKED_BYTES // 10**9} GB unpacked."
                    )
                archive.extract(
                    member.replace(name=str(name.relative_to("data"))), folder, filter="data"
                )


def _ask_for_key(path: Path) -> str:
    if not sys.stdin.isatty():
        raise InputError(
            f"{path.name} is encrypted. Put its encryption key in a file, and pass --key-file."
        )
    return getpass.getpass(f"Encryption key of {path.name}: ").strip()
