"""Count what is called unusual in a home as it was, and with a case put into it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.routine.diary import DAY_MINUTES, Diary
from custom_components.home_activity.engine.routine.limits import Limits, learn_limits
from custom_components.home_activity.engine.routine.signs_of_life import SignsOfLife
from custom_components.home_activity.engine.routine.sleep_habit import sleep_habit
from custom_components.home_activity.engine.routine.unusual import (
    Unusual,
    failed_sensors,
    find_unusual,
    news,
)
from custom_components.home_activity.engine.types.home import DAY, HOUR, HOUSEHOLD, MINUTE, Change
from custom_components.home_activity.engine.types.timeline import episodes

from .cases import Case, Cases
from .replay import Replay, diary_of

_CHECK_EVERY, _LEARN_EVERY = 5, DAY_MINUTES // 4
_WARM_UP = HOUR


@dataclass(frozen=True, slots=True)
class Outcome:
    """The minutes until a case was reported as what it is, and as anything, if it was."""

    name: str
    named: float | None
    noticed: float | None


class Alerts:
    """Checks a replayed home every five minutes, as the integration does."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._life = self._life_of(replay.history)
        self._limits = cache(self._learn)
        starts = range(replay.since, len(replay.diary), _CHECK_EVERY)
        known = (x for x in starts if self._limits(x // _LEARN_EVERY, frozenset()).is_known)
        self._first = next(known, starts.stop)

    @property
    def days(self) -> float:
        """For how long the home was checked."""
        return (len(self._replay.diary) - self._first) / DAY_MINUTES

    def unchanged(self) -> list[Unusual]:
        """Return what is reported of the home as it was."""
        return [one for _, one in self._reports(self._replay.diary, self._life, self._first)]

    def cases(self, every: int = 1) -> Iterator[Outcome]:
        """Put each case into the home, one at a time, on one night in `every`."""
        replay = self._replay
        cases = Cases(
            replay.model.home, replay.history, replay.truth, self._life.during(replay.diary)
        )
        return map(self._try, cases.after(self._first, every))

    def _recognised(self, case: Case, history: list[Change]) -> Diary:
        model, since = self._replay.model, case.start - DAY
        states = {entity: state for time, entity, state in history if time < since}
        recent = [(since, *x) for x in states.items()] + [x for x in history if x[0] >= since]
        decisions = Recogniser(model).replay(recent, case.end, case.start - _WARM_UP)
        changed = episodes(x for x in decisions if x.time >= case.start).get(HOUSEHOLD, [])
        before = [x for x in self._replay.recognised if x.start < case.start]
        return diary_of(before + changed, self._replay.diary.start, case.end, model.home.time_zone)

    def _try(self, case: Case) -> Outcome:
        history = [x for x in self._replay.history if x[0] < case.start] + case.changes
        diary, start = self._recognised(case, history), self._replay.diary.start
        first, noticed = int((case.start - start) // MINUTE), None
        for index, one in self._reports(diary, self._life_of(history), first, first):
            if index > first:  # What was unusual already is not the case's doing.
                delay = index - first - case.ordinary
                noticed = delay if noticed is None else noticed
                if one.kind == case.kind:
                    return Outcome(case.name, delay, noticed)
        return Outcome(case.name, None, noticed)

    def _reports(
        self, diary: Diary, life: SignsOfLife, first: int, learnt: int | None = None
    ) -> Iterator[tuple[int, Unusual]]:
        seen: dict[str, float] = {}
        for index in range(first, len(diary), _CHECK_EVERY):
            now = diary.time(index)
            limits = self._limits((learnt or index) // _LEARN_EVERY, failed_sensors(life, now))
            found = find_unusual(diary.part(0, index + 1), life, limits, {})
            yield from ((index, one) for one in news(found, seen, now))

    def _learn(self, period: int, failed: frozenset[str]) -> Limits:
        past = self._replay.diary.part(0, period * _LEARN_EVERY + 1)
        return learn_limits(past, self._life, sleep_habit(past), failed)

    def _life_of(self, history: Iterable[Change]) -> SignsOfLife:
        life = SignsOfLife(self._replay.model.home)
        for change in history:
            life.observe(*change)
        return life
