"""Give a home a past, and go on living in it through its sensors."""

import time
from itertools import groupby
from pathlib import Path

from homeassistant.core import callback
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from custom_components.home_activity.engine.types.answers import Answer, Snapshot
from custom_components.home_activity.engine.types.home import DAY, HOUR
from custom_components.home_activity.formats.archive import extend_day
from custom_components.home_activity.formats.paths import ARCHIVE, DATA_FOLDER
from custom_components.home_activity.formats.span import Span, to_tick
from custom_components.home_activity.learning.replay import SIGNAL_REPLAYED
from tests.integration.helpers import NOON, key, settle

EVENT = "event.home_activity_unusual"
BED = "binary_sensor.bed"
LIVING_ROOM, KITCHEN, BATHROOM = (
    f"binary_sensor.{room}_motion" for room in ("living_room", "kitchen", "bathroom")
)
USUAL_DAY = (
    (-1, 7, "sleeping", BED),
    (7, 7.5, "bathroom", BATHROOM),
    (7.5, 9, "cooking", KITCHEN),
    (9, 12, "working", LIVING_ROOM),
    (12, 23, "other", LIVING_ROOM),
)


def at(hours):
    """So many hours after the midnight, UTC, that began the day of the tests."""
    return NOON.timestamp() + round((hours - 12) * HOUR)


def iso(hours):
    return dt_util.utc_from_timestamp(at(hours)).isoformat()


def state(hass, name):
    return hass.states.get(f"sensor.home_activity_{name}").state


async def log(coordinator, plan):
    """Log that everyone did these things, each from one hour of the test's day to another."""
    snapshots = []
    for start, end, activity, *_ in plan:
        answers = dict.fromkeys(coordinator.layout.everyone, Answer(activity, 0.75, at(start)))
        snapshots += [Snapshot(time, answers) for time in range(int(at(start)), int(at(end)), 60)]
    await coordinator.storage.log.async_fill(snapshots)


async def give_past(coordinator):
    """Store ten usual days up to noon, as recognised and as the sensors saw them."""
    hass = coordinator.hass
    plan = [(24 * n + a, 24 * n + b, *rest) for n in range(-9, 1) for a, b, *rest in USUAL_DAY][:-1]
    await log(coordinator, plan)
    changes = []
    for start, end, _, sensor in plan:
        length = at(end) - at(start) if sensor == BED else 600
        for first in range(int(at(start)), int(at(end)), int(length)):
            last = first + (length - 1 if sensor == BED else 30)
            changes += [(first, key(hass, sensor), "on"), (last, key(hass, sensor), "off")]
    folder = Path(hass.config.path(DATA_FOLDER, ARCHIVE))
    await hass.async_add_executor_job(_archive, folder, changes)
    async_dispatcher_send(hass, SIGNAL_REPLAYED)
    await settle(hass)
    # A retrain takes seconds, and has no part in the routine.
    coordinator.trainer.request = lambda **_: None
    coordinator.trainer.retrain_soon = lambda: None
    return coordinator


def _archive(folder, changes):
    states = {sensor: "off" for _, sensor, _ in changes}
    for day, of_day in groupby(changes, key=lambda change: int(change[0] // DAY)):
        times, sensors, new = map(list, zip(*of_day, strict=True))
        ends = to_tick(day * DAY), to_tick(min((day + 1) * DAY, at(12)))
        ticks = list(map(to_tick, times))
        extend_day(
            folder, day, [Span(*ends, dict.fromkeys(states, ""), states, ticks, sensors, new)]
        )
        states = states | dict(zip(sensors, new, strict=True))


async def live(hass, freezer, until, sensor=None, step=10):
    """Pass the time until an hour: in bed, moving now and then in a sensor's room, or still.

    A `step` of over 15 minutes leaves gaps in the log, as if Home Assistant had been off.
    """
    if hass.states.get(BED).state != "unavailable":
        hass.states.async_set(BED, "on" if sensor == BED else "off")
    while (now := time.time()) < at(until):
        if sensor not in (None, BED):
            hass.states.async_set(sensor, "on")
            freezer.tick(30)
            hass.states.async_set(sensor, "off")
        freezer.move_to(dt_util.utc_from_timestamp((now // (60 * step) + 1) * 60 * step + 1))
        async_fire_time_changed(hass)
        await settle(hass)


def reports(hass):
    """Return a list that gets the time of day and the attributes of each unusual event."""
    found, seen = [], {"unknown", "unavailable"}

    @callback
    def note(event):
        new = event.data["new_state"]
        if event.data["entity_id"] == EVENT and new and new.state not in seen:
            seen.add(new.state)
            found.append({"at": new.state[11:16], **new.attributes})

    hass.bus.async_listen("state_changed", note)
    return found


async def set_limits(hass, coordinator, **limits):
    """Fill in the form of limits, and return it as it was shown."""
    flows = hass.config_entries.options
    menu = await flows.async_init(coordinator.entry.entry_id)
    form = await flows.async_configure(menu["flow_id"], {"next_step_id": "limits"})
    await flows.async_configure(form["flow_id"], limits)
    await settle(hass)
    return form
