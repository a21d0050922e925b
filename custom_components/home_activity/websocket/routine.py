"""The Routine page: the days and weeks that were, and the day to come."""

from datetime import date, datetime, time, timedelta

from homeassistant.util import dt as dt_util
from probatio import All, Range, Required

from ..engine.routine.days import hours_per_day, nights, weekly_means
from ..engine.routine.diary import DAY_MINUTES, Diary
from ..engine.routine.next_times import KINDS
from ..engine.routine.sleep_habit import sleep_habit
from ..engine.types.home import Label
from ..labels.past import async_stretches
from .command import Caller, Message, command
from .days import async_zone

_MOST_DAYS = 120
_TREND_WEEKS = 8


def _resident(caller: Caller, message: Message) -> str:
    resident = caller.resident(message)
    caller.coordinator.permissions.ensure_can_read(caller.user, resident)
    return resident


@command(
    {
        Required("time_zone"): str,
        Required("resident"): str,
        Required("days"): All(int, Range(min=1, max=_MOST_DAYS)),
    }
)
async def routine(caller: Caller, message: Message) -> Message:
    """Return each activity's hours on recent days and weeks, newest first, and the usual night."""
    coordinator, resident = caller.coordinator, _resident(caller, message)
    zone = await async_zone(message)
    now = dt_util.now(zone)
    dates = [now.date() - timedelta(days=back) for back in range(message["days"])]
    monday = now.date() - timedelta(weeks=_TREND_WEEKS - 1, days=now.weekday())
    # From the noon before, for the night that ends on the first day shown.
    shown = datetime.combine(dates[-1] - timedelta(days=1), time(12), zone).timestamp()
    start = min(shown, datetime.combine(monday, time(), zone).timestamp())
    past = await async_stretches(
        coordinator.storage, coordinator.layout, start, now.timestamp(), caller.people()
    )
    return await coordinator.storage.worker.async_run(
        _routine, past[resident], shown, now.timestamp(), dates, message["time_zone"]
    )


def _routine(
    stretches: list[Label], shown: float, now: float, dates: list[date], zone: str
) -> Message:
    hours, slept = hours_per_day(stretches, zone), nights(stretches, zone)
    habit = sleep_habit(Diary.of(stretches, shown, now, zone))
    weeks = weekly_means({day: spent for day, spent in hours.items() if day < dates[0]})
    first = min(hours, default=date.max)
    return {
        "days": [
            {
                "date": day,
                "hours": hours.get(day, {}),
                "nights": [{"start": one.bed, "end": one.wake} for one in slept if one.day == day],
            }
            for day in dates
            if day >= first
        ],
        "weeks": weeks[::-1][:_TREND_WEEKS],
        "usual": habit
        and {
            "bed": round(habit.bed.usual.on_most_days) % DAY_MINUTES,
            "wake": round(habit.wake.usual.on_most_days) % DAY_MINUTES,
            "nights": len(habit.wake.usual.errors),
        },
    }


@command({Required("resident"): str})
async def forecast(caller: Caller, message: Message) -> Message:
    """Return each activity's probability in the next 24 hours, and the next times."""
    routines, resident = caller.coordinator.routines, _resident(caller, message)
    made = await routines.async_forecast(resident)
    return {
        "forecast": made
        and {
            "start": made.start,
            "end": made.time(len(made.probabilities)),
            "steps": made.by_activity(),
        },
        "next": {kind: routines.expected(resident, kind) for kind in KINDS},
    }
