"""WSU CASAS: begin and end marks, two residents tagged on each event, and the current CSV."""

import re
from collections.abc import Iterator, Sequence
from itertools import batched

from custom_components.home_activity.engine.types.home import HOUSEHOLD, Change

from ..errors import InputError
from .casas_lines import sensor_event, split
from .changes import StoredHistory
from .files import File, head, lines, named, only
from .labels import LabelList
from .limits import MAX_TAGGED_EVENTS
from .names import dataset_activity
from .problems import Fault
from .reading import Reading
from .source import Recording, Source, TaggedEvent

_START = rb'(?:^|[\r\n]|\xef\xbb\xbf)"?(?:\d{1,4}[-./ ]\w{1,9}[-./ ]\d{1,4}|[A-Za-z]{3,9} \d\d?, \d{4}|\d{5})[ \t,;"]+\d\d?:\d\d:\d\d(?:[.,]\d+)?(?: [AaPp][Mm]\b)?[ \t,;"]+[A-Za-z][\w-]*[ \t,;"]+[\w.-]+'
_RESIDENT_TASK = rb'[ \t,;"]+\d[ \t,;"]+\d'
_OF_RESIDENT = re.compile(r"(r\d+)[_.](.+)", re.IGNORECASE)

type Event = tuple[int, float, str, str, list[str]]
"""Line number, time, entity, state and annotation. An entity that is left out is empty."""


def find(files: Sequence[File]) -> list[File]:
    """Return the files that hold sensor events."""
    return [
        file
        for file in files
        if not file.name.lower().startswith("readme") and re.search(_START, head(file))
    ]


def read(files: Sequence[File], reading: Reading) -> Source:
    """Read one home: its one file of all events, or else each participant's recording."""
    found = find(files) or list(files)
    found = named(found, r"data(\.txt)?") or found
    if len({str(file.parent) for file in found}) != 1 or found != named(found, r"p\d+\.\w+"):
        found = [only(found, "CASAS file")]
    labels = LabelList(reading.problems)
    recordings: list[Recording] = []
    history = StoredHistory(_changes(found, reading, labels, recordings))
    recordings.sort(key=lambda recording: recording.start)
    return reading.finish(history, labels.in_time_order(), recordings=recordings)


def _changes(
    files: Sequence[File], reading: Reading, labels: LabelList, recordings: list[Recording]
) -> Iterator[Change]:
    spans = []
    for file in files:
        tagged: list[TaggedEvent] | None = (
            [] if re.search(_START + _RESIDENT_TASK, head(file)) else None
        )
        room = MAX_TAGGED_EVENTS - sum(len(recording.events) for recording in recordings)
        start, end = float("inf"), 0.0
        for line, time, entity, state, note in _events(file, files, reading):
            start, end = min(start, time), max(end, time)
            if tagged is None:
                _mark(note, time, labels, reading, file.name, line)
            elif entity:
                tagged.append(
                    TaggedEvent(time, entity, state, _tasks(note, reading, file.name, line))
                )
                if len(tagged) > room:
                    raise InputError(
                        f"Too many events with a resident and a task: the limit is {MAX_TAGGED_EVENTS:,}."
                    )
            if entity:
                yield time, entity, state
        if tagged:
            tagged.sort(key=lambda event: event.time)
            recordings.append(Recording(file.stem, start, end, tuple(tagged)))
            for event in tagged:
                for resident, task in event.tasks:
                    labels.switch(event.time, task, resident)
        labels.stop(end)
        if end:
            spans.append((start, end))
    yield from _rests(sorted(spans), reading)


def _rests(spans: Sequence[tuple[float, float]], reading: Reading) -> Iterator[Change]:
    """Begin each sitting with its sensors at rest, so that their first events are movement."""
    binary = [entity for entity in reading.rows if entity.startswith("binary_sensor.")]
    stopped = 0.0
    for start, end in spans:
        if start - 1 > stopped + 1:
            if stopped:
                yield from reading.gap(stopped + 1)
            yield from ((start - 1, entity, "off") for entity in binary)
        stopped = max(stopped, end)


def _events(file: File, files: Sequence[File], reading: Reading) -> Iterator[Event]:
    name = file.name
    clock = reading.clock(name, lambda: (word for line in lines(file) for word in split(line)[:1]))
    for line, text in reading.lines(file, files):
        if not (words := split(text)):
            continue
        try:
            if len(words) < 4:
                raise ValueError(f"not a date, a time, a sensor and a value: {text}")
            time = clock.seconds(f"{words[0]} {words[1]}", line)
        except ValueError as error:
            reading.problems.note(Fault.DAMAGED, name, line, str(error))
            continue
        reading.check_order(name, time, name, line)
        try:
            row, state = sensor_event(words[2], words[3])
            entity = row.entity_id if reading.admit(row, name, line) else ""
        except ValueError as error:
            # The annotation beside a damaged value still counts.
            reading.problems.note(Fault.DAMAGED, name, line, str(error))
            entity = state = ""
        yield line, time, entity, state, words[4:]


def _tasks(note: list[str], reading: Reading, file: str, line: int) -> tuple[tuple[str, str], ...]:
    """Return an event's (resident, task) pairs."""
    if len(note) in (2, 4) and all(word.isdecimal() and len(word) < 3 for word in note):
        pairs = (
            (f"r{int(resident)}", f"task_{int(task)}")
            for resident, task in batched(note, 2, strict=True)
        )
        return tuple(dict.fromkeys(pairs))
    reading.problems.note(
        Fault.TAG, file, line, f"{' '.join(note)!r} is not one or two pairs of resident and task"
    )
    return ()


def _mark(
    note: list[str], time: float, labels: LabelList, reading: Reading, file: str, line: int
) -> None:
    """Take `Cook begin`, `R1_Cook end`, or an activity alone, which lasts until the next event."""
    edge = note[-1].lower() if len(note) > 1 else ""
    name, resident = " ".join(note[:-1] if edge else note), HOUSEHOLD
    if match := _OF_RESIDENT.fullmatch(name):
        resident, name = match[1].lower(), match[2]
    activity = dataset_activity(name) if name else ""
    if activity and edge in ("begin", "end"):
        (labels.begin if edge == "begin" else labels.end)(time, activity, resident, file, line)
        activity = ""
    elif edge or (note and (not activity or activity in ("begin", "end") or activity.isdecimal())):
        reading.problems.note(
            Fault.TAG, file, line, f"{' '.join(note)!r} is not an activity with begin or end"
        )
        activity = ""
    labels.switch(time, "" if labels.is_open(activity, resident) else activity, resident)
