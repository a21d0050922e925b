"""Which summaries a home has: one for each room, one for each activity, and "anyone home".

A summary's key is also the end of its entity's unique id.
"""

from ..const import PEOPLE
from ..engine.types.home import AWAY, OTHER, Area
from .layout import Layout

ANYONE_HOME = "anyone_home"

AT_HOME = "home"
"""What the summary `ANYONE_HOME` says while someone is."""

NOBODY = "_nobody"
"""What a summary about anyone says while it is off. No activity's id can start like this."""


def rooms(layout: Layout) -> list[Area]:
    """Return the areas that are places, and not someone's own entities."""
    return [area for area in layout.home.areas if not area.resident and area.id != PEOPLE]


def shared_activities(layout: Layout) -> list[str]:
    """Return the activities of which it makes sense to ask whether anyone is doing them."""
    return [activity for activity in layout.activities if activity not in {AWAY, OTHER}]


def area_key(area: str) -> str:
    """Return the key of what is being done in an area."""
    return f"{area}_area"


def anyone_key(activity: str) -> str:
    """Return the key of whether anyone is doing an activity."""
    return f"{activity}_anyone"


def summary_keys(layout: Layout) -> set[str]:
    """Return the key of every summary."""
    areas = (area_key(area.id) for area in rooms(layout))
    return {ANYONE_HOME, *areas, *map(anyone_key, shared_activities(layout))}
