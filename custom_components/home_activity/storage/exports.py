"""Write a home folder under `home_activity_exports`."""

import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

from homeassistant.util import dt as dt_util

from ..engine.types.home import History, Home, Label
from ..formats.files import make_private_folder
from ..formats.home_folder import write_home_folder


def export_name() -> str:
    """Return the name of an export that is made now."""
    return dt_util.now().strftime("%Y-%m-%d_%H-%M-%S")


def write_export(
    wanted: Path, home: Home, history: History, labels: Iterable[Label]
) -> tuple[Path, int]:
    """Write a new folder, numbered if need be, and return it and the number of changes.

    This blocks. If it fails, nothing is left behind.
    """
    make_private_folder(wanted.parent)
    folder, numbers = wanted, count(2)
    while True:
        try:
            folder.mkdir(0o700)
            break
        except FileExistsError:
            folder = wanted.with_name(f"{wanted.name}_{next(numbers)}")
    try:
        return folder, write_home_folder(folder, home, history, labels)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
