"""The past, in the days of the user's own time zone: today's strip, the timeline, the routine."""

from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo

from homeassistant.helpers import config_validation as cv
from homeassistant.util import dt as dt_util
from probatio import All, Range, Required

from ..common.errors import refusal
from ..engine.analysis.best_known import best_known
from ..engine.analysis.routine import hours_per_day, nights, usual_times
from ..engine.types.home import Label
from ..formats.labels import for_training
from .changes import count_changes
from .command import Caller, Message, command

_MOST_DAYS = 120


async def _async_zone(message: Message) -> tzinfo:
    with suppress(ValueError):
        if zone := await dt_util.async_get_time_zone(message["time_zone"]):
            return zone
    raise refusal("unknown_time_zone", time_zone=message["time_zone"])


def _bounds(day: date, zone: tzinfo) -> tuple[float, float]:
    midnight = datetime.combine(day, time(), zone)
    return midnight.timestamp(), (midnight + timedelta(days=1)).timestamp()


async def _async_stretches(
    caller: Caller, people: list[str], start: float
) -> dict[str, list[Label]]:
    """Return what these people have done from `start` until now."""
    storage, now = caller.coordinator.storage, dt_util.utcnow().timestamp()
    episodes = (await storage.log.async_read(start, now)).episodes
    labels = for_training(storage.labels.between(start, now), now)
    return await caller.hass.async_add_executor_job(
        lambda: {one: best_known(episodes.get(one, ()), labels, one, start, now) for one in people}
    )


@command({Required("time_zone"): str})
async def today(caller: Caller, message: Message) -> Message:
    """Return everyone's day so far."""
    zone = await _async_zone(message)
    start, end = _bounds(dt_util.now(zone).date(), zone)
    stretches = await _async_stretches(caller, caller.people(), start)
    return {"start": start, "end": end, "stretches": stretches}


@command(
    {
        Required("time_zone"): str,
        Required("date"): All(cv.date, Range(min=date(2000, 1, 1), max=date(2100, 1, 1))),
    }
)
async def day(caller: Caller, message: Message) -> Message:
    """Return what was recognised on a day, and what each area's gate and sensors did."""
    coordinator, entities = caller.coordinator, caller.entities()
    start, end = _bounds(message["date"], await _async_zone(message))
    until = max(start, min(end, dt_util.utcnow().timestamp()))
    recognised = await coordinator.storage.log.async_read(start, until)
    history = await coordinator.data.async_history(start, until) if start < until else ()
    counts = await caller.hass.async_add_executor_job(count_changes, history, entities, start, end)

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


@command(
    {
        Required("time_zone"): str,
        Required("resident"): str,
        Required("days"): All(int, Range(min=1, max=_MOST_DAYS)),
    }
)
async def routine(caller: Caller, message: Message) -> Message:
    """Return the hours of each activity on recent days, newest first, and the usual night."""
    resident = caller.coordinator.layout.find_resident(message["resident"])
    caller.coordinator.permissions.ensure_can_read(caller.user, resident)
    zone = await _async_zone(message)
    last = dt_util.now(zone).date()
    dates = [last - timedelta(days=back) for back in range(message["days"])]
    # One day more, for the night that ends on the first day shown.
    start, _ = _bounds(dates[-1] - timedelta(days=1), zone)
    stretches = (await _async_stretches(caller, [resident], start))[resident]
    return await caller.hass.async_add_executor_job(
        _routine, stretches, dates, message["time_zone"]
    )


def _routine(stretches: list[Label], dates: list[date], zone: str) -> Message:
    hours = hours_per_day(stretches, zone)
    slept = {one.day: {"start": one.bed, "end": one.wake} for one in nights(stretches, zone)}
    usual = usual_times(stretches, zone)
    first = min(hours, default=date.max)
    return {
        "days": [
            {"date": one, "hours": hours.get(one, {}), "night": slept.get(one)}
            for one in dates
            if one >= first
        ],
        "usual": usual
        and {
            "bed": 60 * usual.bed.hour + usual.bed.minute,
            "wake": 60 * usual.wake.hour + usual.wake.minute,
            "nights": usual.nights,
        },
    }
