"""The past, in the days of the user's own time zone: today's strip and the timeline."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.typing import VolDictType
from homeassistant.util import dt as dt_util
from probatio import All, Range, Required

from ..common.errors import refusal
from ..engine.types.home import Label
from ..labels.past import async_stretches, async_told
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


def bounds(day: date, zone: tzinfo) -> tuple[float, float]:
    """Return when a day starts and ends."""
    midnight = datetime.combine(day, time(), zone)
    return midnight.timestamp(), (midnight + timedelta(days=1)).timestamp()


@command({Required("time_zone"): str})
async def today(caller: Caller, message: Message) -> Message:
    """Return everyone's day so far."""
    zone = await async_zone(message)
    start, end = bounds(dt_util.now(zone).date(), zone)
    coordinator, now = caller.coordinator, dt_util.utcnow().timestamp()
    stretches = await async_stretches(
        coordinator.storage, coordinator.layout, start, now, caller.people()
    )
    return {"start": start, "end": end, "stretches": stretches}


@command(_DAY)
async def day(caller: Caller, message: Message) -> Message:
    """Return what was recognised on a day, and what each area's gate and sensors did."""
    coordinator, entities = caller.coordinator, caller.entities()
    start, end = bounds(message["date"], await async_zone(message))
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
async def told(caller: Caller, message: Message) -> dict[str, list[Message]]:
    """Return what counts of a day's labels for each person, with the id of the label behind it."""
    coordinator = caller.coordinator
    start, end = bounds(message["date"], await async_zone(message))
    labels = coordinator.storage.labels.words(start, end)
    lanes = await async_told(
        coordinator.storage, coordinator.layout, labels, start, end, caller.people()
    )
    ids: dict[Label | None, str] = {label.word(): label.id for label in labels}
    return {
        one: [
            {
                "start": x.start,
                "end": x.end,
                "activity": x.activity,
                "label": ids.get(x.word),
                "held": bool(x.word and not x.word.weight),
            }
            for x in lane
        ]
        for one, lane in lanes.items()
    }
