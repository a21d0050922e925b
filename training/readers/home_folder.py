"""A home folder: history.csv, entities.csv, and optionally labels.csv and home.json."""

from collections.abc import Sequence

from custom_components.home_activity.formats.home_folder import VERSION

from ..errors import InputError
from .device_classes import with_device_classes
from .entities import has_device_classes
from .files import File, beside, named, only, read_json
from .history_csv import read_history
from .names import tidy
from .reading import Reading
from .source import Source

HOME_FILES = ("history.csv", "entities.csv", "labels.csv", "home.json")


def find(files: Sequence[File]) -> list[File]:
    """Return the history file of each home folder. One that is named on its own is an export."""
    return named(files, r"history\.csv") if len(files) > 1 else []


def read(files: Sequence[File], reading: Reading) -> Source:
    """Read one home folder."""
    file = only(named(files, r"history\.csv"), "history.csv")
    residents = (
        _read_settings(settings, reading) if (settings := beside(file, r"home\.json")) else []
    )
    if entities := beside(file, r"entities\.csv"):
        reading.use_entities(entities)
    labels = None if reading.options.labels else beside(file, r"labels\.csv")
    if not labels and not reading.options.labels and (other := beside(file, r"labels\..*")):
        raise InputError(f"{other.name} would not be read. Save it as labels.csv.")
    found = reading.labels(labels) if labels else []
    history = read_history(file, reading)
    listing = reading.options.entities or entities
    if not (listing and has_device_classes(listing)):
        reading.rows = with_device_classes(reading.rows, history)
    return reading.finish(history, found, residents)


def _read_settings(file: File, reading: Reading) -> list[str]:
    settings = read_json(file)
    if str(settings.get("version", VERSION)) != str(VERSION):
        raise InputError(
            f"{file.name} has version {settings['version']!r}, and this command reads version {VERSION}."
        )
    if unknown := settings.keys() - {"version", "time_zone", "residents"}:
        raise InputError(
            f"{file.name} has an unknown key, {min(unknown)!r}. It takes version, time_zone and residents."
        )
    zone, residents = settings.get("time_zone", ""), settings.get("residents", [])
    if not isinstance(residents, list) or not all(
        isinstance(text, str) for text in (zone, *residents)
    ):
        raise InputError(f"In {file.name}, time_zone must be a name and residents a list of names.")
    reading.zone = reading.zone or zone.strip()
    return [tidy(name) for name in residents]
