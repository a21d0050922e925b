"""ARAS: a file for each day, and in it a line for each second, with 20 sensors and two residents."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from custom_components.home_activity.engine.types.home import DAY, Change

from ..errors import InputError
from .changes import StoredHistory
from .entities import EntityRow
from .files import File, beside, folder_of, lines, named, only
from .labels import LabelList
from .names import dataset_activity, slug
from .problems import Fault
from .reading import Reading
from .source import Source

FIRST_DAY = date(2013, 1, 7)
"""The dataset has no dates, so its days are counted from an arbitrary Monday."""

_SENSORS = 20
_ACTIVITIES = {
    str(number): dataset_activity(name)
    for number, name in enumerate(
        "other going_out preparing_breakfast having_breakfast preparing_lunch having_lunch "  # noqa: SIM905
        "preparing_dinner having_dinner washing_dishes having_snack sleeping watching_tv studying "
        "having_shower toileting napping using_internet reading_book laundry shaving brushing_teeth "
        "talking_on_the_phone listening_to_music cleaning having_conversation having_guest changing_clothes".split(),
        1,
    )
}
_CLASSES = {
    "ph": "opening",
    "co": "door",
    "fo": "occupancy",
    "pr": "occupancy",
    "di": "occupancy",
    "so": "motion",
    "te": "heat",
}
_DESCRIBED = re.compile(r"(\d+)\s+([A-Za-z]{2}\d+)\s.*\t\s*(\S.*)")


def find(files: Sequence[File]) -> list[File]:
    """Return the days' files, in order."""
    return sorted(named(files, r"day_\d{1,4}\.txt"), key=_day)


def _day(file: File) -> int:
    return int(file.stem[4:])


def read(files: Sequence[File], reading: Reading) -> Source:
    """Read one house."""
    days = find(files)
    only(
        list({str(file.parent): folder_of(file) for file in days}.values()), "file called DAY_1.txt"
    )
    labels = LabelList(reading.problems)
    history = StoredHistory(_changes(days, reading, labels))
    return reading.finish(history, labels.in_time_order())


def _sensors(readme: File | None) -> list[EntityRow]:
    """Return each column's entity, named as the house's README names it."""
    rows = [EntityRow(f"binary_sensor.column_{column + 1}") for column in range(_SENSORS)]
    for line in lines(readme) if readme else ():
        if (match := _DESCRIBED.fullmatch(line.strip())) and 1 <= int(match[1]) <= _SENSORS:
            code = slug(match[2])
            rows[int(match[1]) - 1] = EntityRow(
                f"binary_sensor.{code}", device_class=_CLASSES.get(code[:2], ""), name=match[3]
            )
    return rows


def _changes(days: Sequence[File], reading: Reading, labels: LabelList) -> Iterator[Change]:
    rows = _sensors(beside(days[0], r"readme(\.txt)?"))
    entities = [row.entity_id if reading.admit(row, days[0].name, 1) else "" for row in rows]
    end = 0.0
    for file in days:
        name = file.name
        start = reading.clock(name).seconds(str(FIRST_DAY + timedelta(_day(file) - 1)))
        if end and start > end:
            labels.stop(end)
            yield from reading.gap(end)
        previous, states = "", [""] * _SENSORS
        second = line = 0
        for second, (line, text) in enumerate(reading.lines(file, days), 1):
            if second > DAY:
                raise InputError(
                    f"{name}:{line}: a day has {DAY:,} lines, one for each second, and this file has more."
                )
            if text == previous:
                continue
            words = re.split(r"[\s,;]+", text)
            if (
                len(words) != _SENSORS + 2
                or set(words[:_SENSORS]) - {"0", "1"}
                or set(words[_SENSORS:]) - _ACTIVITIES.keys()
            ):
                reading.problems.note(
                    Fault.DAMAGED, name, line, f"not 20 sensors and two activities: {text}"
                )
                continue
            time = start + second - 1
            for entity, old, new in zip(entities, states, words, strict=False):
                if entity and old != new:
                    yield time, entity, "on" if new == "1" else "off"
            labels.switch(time, _ACTIVITIES[words[-2]], "r1")
            labels.switch(time, _ACTIVITIES[words[-1]], "r2")
            previous, states = text, words
        if second < DAY:
            reading.problems.note(Fault.SHORT, name, line, f"{second:,} of {DAY:,} seconds")
        end = start + second
    labels.stop(end)
