"""What the two simulated residents do, day by day."""

from datetime import date, datetime, time, tzinfo
from random import Random

from custom_components.home_activity.engine.types.home import AWAY, MINUTE, OTHER, SLEEPING

type Plan = list[tuple[float, str]]
"""When each activity begins. It lasts until the next one does."""


class _Day:
    """One resident's day, written from morning to night."""

    def __init__(self, midnight: float, rng: Random) -> None:
        self.plan: Plan = []
        self._midnight, self._rng, self._minute = midnight, rng, 0

    def spend(self, activity: str, minutes: float) -> None:
        """Do something for about so long."""
        self._begin(activity, self._minute + max(3, minutes * self._rng.uniform(0.7, 1.3)))

    def until(self, activity: str, hour: float) -> None:
        """Do something up to an hour of the day, unless that has passed."""
        if hour * 60 >= self._minute + 1:
            self._begin(activity, hour * 60)

    def _begin(self, activity: str, end: float) -> None:
        self.plan.append((self._midnight + self._minute * MINUTE, activity))
        self._minute = round(end)


def plan_day(day: date, zone: tzinfo, rng: Random) -> tuple[Plan, Plan]:
    """Plan a day. Resident 1 mostly works at home, and Resident 2 goes out to work."""
    # Counted back from noon, so that a change of the clocks does not move the day.
    midnight = datetime.combine(day, time(12), zone).timestamp() - 12 * 60 * MINUTE
    weekend = day.weekday() >= 5
    lunch, dinner = rng.gauss(12.6, 0.2), rng.gauss(19.2, 0.25)
    cook, film = rng.randrange(2), rng.random() < 0.75
    days = _Day(midnight, rng), _Day(midnight, rng)
    for index, one in enumerate(days):
        one.until(SLEEPING, (7.4, 6.5)[index] + 1.2 * weekend + rng.gauss(0, 0.15))
        one.spend("bathroom", 6)
        one.spend("showering", 10)
        one.spend(OTHER, 8)
        one.spend("cooking", 8)
        one.spend("eating", 15)
        if weekend:
            one.until("relaxing", lunch - 2)
            one.until(AWAY, lunch + 3)
            one.spend("bathroom", 5)
            one.spend("relaxing", 60)
        elif index == 0:
            one.until("working", lunch)
            one.spend("cooking", 15)
            one.spend("eating", 20)
            one.spend(AWAY, 45)
            one.spend("bathroom", 5)
            one.until("working", rng.gauss(17.2, 0.3))
        else:
            one.spend(OTHER, 10)
            one.until(AWAY, rng.gauss(17.5, 0.3))
            one.spend("bathroom", 5)
        one.until(OTHER, dinner - 0.7)
        one.until("cooking" if index == cook else "relaxing", dinner)
        one.until("eating", dinner + 0.5)
        one.spend("relaxing" if index == cook else "washing_dishes", 15)
        one.until("watching_tv" if film else "relaxing", rng.gauss((22.9, 22.4)[index], 0.15))
        one.spend("bathroom", 8)
        one.spend(SLEEPING, 1)
    return days[0].plan, days[1].plan
