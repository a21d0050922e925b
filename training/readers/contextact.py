"""ContextAct@A4H: one log of every variable, and a workbook that says where each one is."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import replace

from custom_components.home_activity.engine.meaning.states import number
from custom_components.home_activity.engine.types.home import HOUSEHOLD, Change

from ..errors import InputError
from .changes import StoredHistory
from .entities import EntityRow
from .files import File, beside, folder_of, head, named, only, size
from .labels import LabelList
from .limits import MAX_WORKBOOK_BYTES
from .names import dataset_activity, fold, slug, tidy
from .problems import Fault
from .reading import Reading
from .source import Source

_LINE = re.compile(rb'"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d,\d+";"')
_WORKBOOK = r"variables?.description.*\.xlsx"
_ANNOTATIONS = {"current_people", "current_position"}
_BINARY = {"on": "on", "open": "on", "true": "on", "off": "off", "closed": "off", "false": "off"}
_MISSING = {"", "null", "undef", "undefined", "uninitialized"}
_BINARY_CLASSES = {
    "presence": "motion",
    "motion": "motion",
    "door": "door",
    "window": "window",
    "contact": "opening",
}
_NUMERIC_CLASSES = {
    word: word for word in ("temperature", "humidity", "power", "energy", "voltage", "current")
} | {
    "co2": "carbon_dioxide",
    "luminosity": "illuminance",
    "noise": "sound_pressure",
}

type Description = dict[str, dict[str, str]]
"""The workbook's cells, by variable and column."""


def find(files: Sequence[File]) -> list[File]:
    """Return the logs. Of the whole download, that is November's."""
    return named(files, r"november_all_change\.csv\.log") or [
        file for file in named(files, r".*\.(log|csv)") if _LINE.match(head(file))
    ]


def read(files: Sequence[File], reading: Reading) -> Source:
    """Read the log, with the workbook from the same folder or the one above."""
    log = only(find(files) or files, "ContextAct log")
    workbook = next(iter(named(files, _WORKBOOK)), None) or beside(log, _WORKBOOK)
    if not workbook and folder_of(log).name.lower() == "sensor measurements":
        workbook = beside(folder_of(log), _WORKBOOK)
    reading.zone = reading.zone or "Europe/Paris"
    labels = LabelList(reading.problems)
    history = StoredHistory(_changes(log, _describe(workbook) if workbook else {}, reading, labels))
    return reading.finish(history, labels.in_time_order())


def _describe(file: File) -> Description:
    # Importing this takes longer than reading most home folders.
    import openpyxl

    if size(file) > MAX_WORKBOOK_BYTES:
        raise InputError(
            f"{file.name} is too large: the limit is {MAX_WORKBOOK_BYTES // 10**6} MB."
        )
    found: Description = {}
    try:
        for sheet in openpyxl.load_workbook(
            io.BytesIO(file.read_bytes()), read_only=True, data_only=True
        ):
            header: list[str] = []
            for values in sheet.iter_rows(values_only=True):
                cells = ["" if value is None else tidy(str(value)) for value in values]
                if {"sensor_id_in_dataset", "sensor_location"} <= set(map(fold, cells)):
                    header = [fold(cell) for cell in cells]
                elif variable := (row := dict(zip(header, cells, strict=False))).get(
                    "sensor_id_in_dataset"
                ):
                    found[slug(variable)] = row
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError) as error:
        raise InputError(f"{file.name} is not a workbook that can be read: {error}.") from error
    if not found:
        raise InputError(
            f"{file.name} has no rows under the columns Sensor Id in Dataset and Sensor Location."
        )
    return found


def _entity(name: str, about: dict[str, str], binary: bool) -> EntityRow:
    words = slug(f"{about.get('measured_property', '')} {about.get('sensor_type', '')}").split("_")
    classes = _BINARY_CLASSES if binary else _NUMERIC_CLASSES
    row = EntityRow(
        f"binary_sensor.{name}",
        about.get("sensor_location", ""),
        next((classes[word] for word in words if word in classes), ""),
    )
    return (
        row
        if binary
        else replace(row, entity_id=f"sensor.{name}", unit=about.get("measure_unit", ""))
    )


def _changes(
    log: File, description: Description, reading: Reading, labels: LabelList
) -> Iterator[Change]:
    file, problems = log.name, reading.problems
    clock = reading.clock(file)
    met: dict[str, dict[bool, EntityRow]] = {}
    time = 0.0
    for line, text in reading.lines(log, encoding="latin-1"):
        cells = [
            cell.strip()
            for cell in next(
                csv.reader([text.rstrip(";")], delimiter=";", skipinitialspace=True), []
            )
        ]
        try:
            if len(cells) != 3 or not (name := slug(cells[1])):
                raise ValueError(f"not a time, a variable and a value: {text}")
            time = clock.seconds(cells[0], line)
        except ValueError as error:
            problems.note(Fault.DAMAGED, file, line, str(error))
            continue
        reading.check_order(file, time, file, line)
        value = cells[2]
        if name == "current_activity":
            _mark(value, time, labels, reading, file, line)
        elif name in _ANNOTATIONS:
            continue
        elif value.lower() in _MISSING:
            yield from (
                (time, row.entity_id, "unknown")
                for row in met.get(name, {}).values()
                if row.entity_id in reading.rows
            )
        else:
            if description and name not in description and name not in met:
                problems.note(Fault.UNDESCRIBED, file, line, cells[1])
            rows, binary = met.setdefault(name, {}), value.lower() in _BINARY
            if binary not in rows:
                rows[binary] = _entity(name, description.get(name, {}), binary)
            if reading.admit(rows[binary], file, line):
                decimal = value.replace(",", ".")
                yield (
                    time,
                    rows[binary].entity_id,
                    _BINARY.get(value.lower()) or (value if number(decimal) is None else decimal),
                )
    labels.stop(time)


def _mark(
    value: str, time: float, labels: LabelList, reading: Reading, file: str, line: int
) -> None:
    name, _, edge = slug(value).rpartition("_")
    if name and edge in ("start", "end", "stop"):
        (labels.begin if edge == "start" else labels.end)(
            time, dataset_activity(name), HOUSEHOLD, file, line
        )
    else:
        reading.problems.note(
            Fault.DAMAGED, file, line, f"{value!r} is not an activity with _Start, _End or _Stop"
        )
