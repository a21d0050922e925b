"""The hours asleep in the last night that is over.

The recorder adds a night's hours to the statistics whenever the night that is shown changes, and
any later difference to the day on which it appears. So an earlier night is never shown again,
and a night is revised only on its own day.
"""

from dataclasses import dataclass, replace

from ..parameters import routine as params
from ..types.home import MINUTE
from .diary import DAY_MINUTES, HOUR_MINUTES, Diary
from .sleep_habit import main_sleeps, middle_of_night


@dataclass(frozen=True, slots=True)
class LastNight:
    """The hours asleep between `bed` and `wake`. `day` counts from the start of 1970."""

    day: int
    hours: float
    bed: float
    wake: float

    def is_shown(self, now: float) -> bool:
        """Say whether the night is recent enough to be called last night."""
        return 0 <= now - self.wake <= params.LAST_NIGHT_SHOWN * MINUTE


def last_night(diary: Diary, before: LastNight | None) -> LastNight | None:
    """Return the latest night that was seen whole, given what this returned `before`."""
    nights = main_sleeps(diary, middle_of_night(diary))
    today = int(diary.wall[-1]) // DAY_MINUTES
    if before and before.wake > diary.now:  # The clock has been set back.
        before = None
    for day, night in reversed(nights.items()):
        if before and day <= before.day and not day == before.day >= today:
            break
        is_over = len(diary) - night.last > params.LONGEST_WAKING
        if is_over and night.bed is not None and night.wake is not None:
            hours = night.asleep / HOUR_MINUTES
            return LastNight(day, hours, diary.time(night.first), diary.time(night.last))
    if before and before.day >= today and before.day not in nights:
        return replace(before, hours=0.0, bed=before.wake)  # Labels say that it was no sleep.
    return before
