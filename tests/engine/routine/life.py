"""A simulated life of whole days, with a motion sensor in each room."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from custom_components.home_activity.engine.routine.diary import Diary
from custom_components.home_activity.engine.routine.signs_of_life import SignsOfLife
from custom_components.home_activity.engine.types.home import Area, Entity, Home, Label

ZONE = "Europe/Berlin"
MONDAY = datetime(2026, 3, 2, tzinfo=ZoneInfo(ZONE))
"""Day 0. The clocks go forward on day 27."""
ROOMS = {"bathroom": "Bathroom", "cooking": "Kitchen", "other": "Living room"}
HOME = Home(
    (
        *(Entity(x, f"binary_sensor.motion_{x}", x, device_class="motion") for x in ROOMS),
        Entity("door", "binary_sensor.front_door", "other", device_class="door"),
        Entity("guests", "switch.guests", "", role="guests"),
    ),
    tuple(Area(*room) for room in ROOMS.items()),
    time_zone=ZONE,
)


def at(day, hour):
    return (MONDAY + timedelta(days=day, hours=hour)).timestamp()


def usual_day(day):
    """Return the hour at which each activity starts. Weekdays are spent at work."""
    up = 7 if day % 7 < 5 else 9
    work = {8: "away", 17: "other"} if day % 7 < 5 else {10: "other"}
    morning = {0: "sleeping", up: "bathroom", up + 0.25: "cooking"}
    return morning | work | {18: "cooking", 19: "other", 22.75: "bathroom", 23: "sleeping"}


def life(days, changed=None):
    """Return the stretches of so many days, of which some are `changed`. `None` is a gap."""
    plans = {day: usual_day(day) for day in range(days)} | (changed or {})
    starts = [(at(day, h), x) for day, plan in plans.items() for h, x in sorted(plan.items())]
    ends = [start for start, _ in starts[1:]] + [at(days, 0)]
    return [Label(start, end, x) for (start, x), end in zip(starts, ends, strict=True) if x]


def diary(stretches, now):
    return Diary.of(stretches, stretches[0].start, now, ZONE)


def changes(stretches, extra=(), silent=lambda time, sensor: False):
    """Return the changes of someone who moves every five minutes, unless a sensor is `silent`."""
    found = [(stretches[0].start - 1, room, "off") for room in (*ROOMS, "door")] + list(extra)
    for one in stretches:
        for time in range(int(one.start), int(one.end), 300):
            if one.activity in ROOMS and not silent(time, one.activity):
                found += [(time, one.activity, "on"), (time + 30, one.activity, "off")]
    return sorted(found)


def signs(*arguments, **keywords):
    """Return the signs of life in those changes."""
    found = SignsOfLife(HOME)
    for change in changes(*arguments, **keywords):
        found.observe(*change)
    return found
