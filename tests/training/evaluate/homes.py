"""A tiny simulated home whose right answers are plain: each activity has its own sensor."""

from datetime import UTC, datetime

from custom_components.home_activity.engine.types.home import DAY, HOUR, Area, Entity, Home, Label
from training.readers import Source
from training.readers.changes import StoredHistory
from training.readers.problems import Problems

START = datetime(2026, 3, 2, tzinfo=UTC).timestamp()
BED, STOVE, DOOR = "binary_sensor.bed", "binary_sensor.stove", "binary_sensor.door"
ROOMS = {BED: "Bedroom", STOVE: "Kitchen", DOOR: "Kitchen"}
ROUTINE = [
    (0, 8, "sleeping", BED),
    (8, 12, "other", ""),
    (12, 14, "cooking", STOVE),
    (14, 24, "other", ""),
]


def source_of(changes, labels, rooms=ROOMS, zone="UTC"):
    entities = tuple(Entity(name, name, area) for name, area in rooms.items())
    areas = tuple(Area(name, name) for name in dict.fromkeys(rooms.values()))
    return Source(
        "home", Home(entities, areas, (), zone), StoredHistory(changes), labels, Problems()
    )


def routine(days):
    changes, labels = [(START, entity, "off") for entity in ROOMS], []
    for day in range(days):
        for first, last, activity, sensor in ROUTINE:
            start, end = (START + day * DAY + hour * HOUR for hour in (first, last))
            labels.append(Label(start, end, activity))
            if sensor:
                changes += [(start, sensor, "on"), (end, sensor, "off")]
    return [*changes, (START + days * DAY - 60, DOOR, "off")], labels


def routine_source(days):
    return source_of(*routine(days))


def write_routine(folder, days, kitchen="Kitchen", cooking="cooking"):
    def iso(time):
        return datetime.fromtimestamp(time, UTC).isoformat()

    changes, labels = routine(days)
    files = {
        "entities": [
            "entity_id,area",
            *(f"{e},{a.replace('Kitchen', kitchen)}" for e, a in ROOMS.items()),
        ],
        "history": ["entity_id,state,last_changed", *(f"{e},{s},{iso(t)}" for t, e, s in changes)],
        "labels": [
            "start,end,activity,resident",
            *(
                f"{iso(x.start)},{iso(x.end)},{x.activity.replace('cooking', cooking)},"
                for x in labels
            ),
        ],
    }
    folder.mkdir(exist_ok=True)
    for name, lines in files.items():
        (folder / f"{name}.csv").write_text("\n".join(lines) + "\n")
    return str(folder)
