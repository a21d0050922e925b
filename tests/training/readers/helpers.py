"""A tiny home folder, and plain views of what was read."""

from datetime import UTC, datetime

from training.readers import ReadOptions, read_source

ENTITIES = """entity_id,area,device_class,unit
binary_sensor.stove,Kitchen,heat,
sensor.power,Kitchen,power,W
binary_sensor.bed,Bedroom,occupancy,
"""
HISTORY = """entity_id,state,last_changed
binary_sensor.stove,on,2026-03-14T08:00:00.000Z
binary_sensor.stove,off,2026-03-14T08:20:00.000Z
sensor.power,1250.5,2026-03-14T08:01:00.000Z
binary_sensor.bed,on,2026-03-14T22:00:00.000Z
"""
LABELS = """start,end,activity,resident
2026-03-14T08:00:00.000Z,2026-03-14T08:20:00.000Z,cooking,Resident 1
2026-03-14T22:00:00.000Z,2026-03-15T06:00:00.000Z,sleeping,
"""


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def home_folder(folder, entities=ENTITIES, history=HISTORY, labels=LABELS):
    return write(folder, {"entities.csv": entities, "history.csv": history, "labels.csv": labels})


def read(path, **options):
    return read_source(path, ReadOptions(**options))


def problems(source):
    """Each problem's kind, file and line."""
    found = source.problems.examples.values()
    return sorted((p.fault.name, p.file, p.line) for examples in found for p in examples)


def spans(source, origin=0):
    return [(x.start - origin, x.end - origin, x.activity, x.resident) for x in source.given_labels]


def states(source, entity, origin=0):
    return [
        (round(time - origin, 3), state) for time, name, state in source.history if name == entity
    ]
