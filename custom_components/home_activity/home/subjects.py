"""Which subjects a home has, and the end of the unique id of each one's entities."""

from ..engine.subjects import Part, Subject
from ..engine.types.home import AWAY, OTHER, PEOPLE, Area
from .layout import Layout


def rooms(layout: Layout) -> list[Area]:
    """Return the areas that are places, and not someone's own entities."""
    return [area for area in layout.home.areas if not area.resident and area.id != PEOPLE]


def floors(layout: Layout) -> dict[str, list[str]]:
    """Return the ids of the rooms on each floor."""
    found: dict[str, list[str]] = {}
    for area in rooms(layout):
        if area.floor:
            found.setdefault(area.floor, []).append(area.id)
    return found


def shared_activities(layout: Layout) -> list[str]:
    """Return the activities of which it makes sense to ask whether anyone is doing them."""
    return [activity for activity in layout.activities if activity not in {AWAY, OTHER}]


def key_of(subject: Subject) -> str:
    """Return the key of the entity that shows a subject."""
    name = "activity" if subject.part is Part.PERSON else subject.part
    return "_".join(filter(None, (subject.id, name)))


def occupied_key(area: str) -> str:
    """Return the key of the entity that shows whether an area is occupied."""
    return f"{area}_occupied"


def subjects_by_key(layout: Layout) -> dict[str, Subject]:
    """Return the subject of each entity that an automation can target."""
    subjects = [
        Subject(Part.MODE),
        Subject(Part.ANYONE_HOME),
        *(Subject(Part.PERSON, one) for one in layout.everyone),
        *(Subject(Part.AREA, area.id) for area in rooms(layout)),
        *(Subject(Part.FLOOR, floor) for floor in floors(layout)),
        *(Subject(Part.ANYONE, activity) for activity in shared_activities(layout)),
    ]
    occupied = {occupied_key(area.id): Subject(Part.AREA, area.id) for area in rooms(layout)}
    return occupied | {key_of(subject): subject for subject in subjects}
