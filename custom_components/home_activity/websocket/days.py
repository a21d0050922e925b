"""The past, in the days of the user's own time zone: today's strip and the timeline."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util
from probatio import All, Range, Required

from ..common.errors import refusal
from ..engine.types.home import Label
from ..learning.past import async_stretches
from .changes import count_changes
from .command import Caller, Message, command

_DAY: VolDictType = {
    Required("time_zone"): str,
    Required("date"): All(cv.date, Range(min=date(2000, 1, 1), max=date(2100, 1, 1))),
}


async def async_zone(message: Message) -> tzinfo:
    """Return the time zone that a command names."""
    with suppress(ValueError):
        if zone := await dt_util.async_get_time_zone(message["time_zone"]):
            return zone
    raise refusal("unknown_time_zone", time_zone=message["time_zone"])


def _bounds(day: date, zone: tzinfo) -> tuple[float, float]:
    midnight = datetime.combine(day, time(), zone)
    return midnight.timestamp(), (midnight + timedelta(days=1)).timestamp()


async def _async_stretches(
    caller: Caller, start: float, end: float, *, only_told: bool = False
) -> dict[str, list[Label]]:
    """Return what the people whom the caller may see have done in a period, up to now."""
    coordinator, until = caller.coordinator, max(start, min(end, dt_util.utcnow().timestamp()))
    past = await async_stretches(
        coordinator.storage, coordinator.layout, start, until, only_told=only_told
    )
    return {one: past.get(one, []) for one in caller.people()}


@command({Required("time_zone"): str})
async def today(caller: Caller, message: Message) -> Message:
    """Return everyone's day so far."""
    zone = await async_zone(message)
    start, end = _bounds(dt_util.now(zone).date(), zone)
    stretches = await _async_stretches(caller, start, end)
    return {"start": start, "end": end, "stretches": stretches}


@command(_DAY)
async def day(caller: Caller, message: Message) -> Message:
    """Return what was recognised on a day, and what each area's gate and sensors did."""
    coordinator, entities = caller.coordinator, caller.entities()
    start, end = _bounds(message["date"], await async_zone(message))
    until = max(start, min(end, dt_util.utcnow().timestamp()))
    recognised = await coordinator.storage.log.async_read(start, until)
    history = await coordinator.data.async_history(start, until) if start < until else ()
    counts = await coordinator.storage.worker.async_run(
        count_changes, history, entities, start, end
    )

    def area_day(area: str) -> Message:
        own = {key: bins for key, bins in counts.items() if entities[key].area == area}
        return {
            "id": area,
            "open": [{"start": a, "end": b} for a, b in recognised.gates.get(area, ())],
            "changes": [sum(column) for column in zip(*own.values(), strict=True)],
            "entities": [
                {"name": entities[key].title, "changes": own[key]}
                for key in sorted(own, key=lambda key: entities[key].title)
            ],
        }

    return {
        "date": message["date"],
        "start": start,
        "end": end,
        "episodes": {one: recognised.episodes.get(one, []) for one in caller.people()},
        "areas": [area_day(area) for area in caller.areas()],
    }


@command(_DAY)
async def told(caller: Caller, message: Message) -> dict[str, list[Label]]:
    """Return what all of a day's labels together say of each person."""
    start, end = _bounds(message["date"], await async_zone(message))
    return await _async_stretches(caller, start, end, only_told=True)
