"""The mode of the home, which follows the household's being out, asleep or up."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..parameters import decoder as params
from ..types.answers import AT_HOME, HOLIDAY, NIGHT, Answer
from ..types.home import AWAY, DAY, OTHER, SLEEPING
from .evidence import Evidence


@dataclass(slots=True)
class ModeState:
    """All that the mode remembers. It is saved over a restart."""

    mode: str = AT_HOME
    since: float = 0.0
    household: str = OTHER
    """`away`, `sleeping`, or `other` for anything else."""
    household_since: float = 0.0
    asleep: float = 0.0
    """The minutes of sleep so far, which a short break does not take back."""
    awake: float = 0.0
    """The minutes that someone has been up in the night, which more sleep takes back."""
    told: float = 0.0
    """When the user set the mode, until the household has come round to it or moved on."""


class Mode:
    """`sleep` is how usual sleep is in each hour of the day."""

    def __init__(self, sleep: Sequence[float]) -> None:
        self.state, self._sleep = ModeState(), list(sleep)

    def tell(self, mode: str | None, now: float) -> None:
        """Take the user's word. With `None`, go by the household again."""
        state = self.state
        if mode is None and not state.told:
            return
        state.told, state.asleep, state.awake = now if mode else 0.0, 0.0, 0.0
        if mode != state.mode:
            state.mode, state.since = mode or AT_HOME, now

    def follow(
        self,
        activity: str | None,
        confidence: float,
        evidence: Evidence,
        price: float,
        minutes: float,
    ) -> Answer:
        """Return the mode, given the household's activity and the `price` of a false night."""
        state, now = self.state, evidence.time
        if activity is not None:  # The mode stands while nothing can be seen.
            household = activity if activity in (AWAY, SLEEPING) else OTHER
            changed = household != state.household
            if changed or not 0 < state.household_since <= now:
                state.household, state.household_since = household, now
            if household == SLEEPING:
                state.asleep += minutes
                state.awake *= params.FORGETTING**minutes
            else:
                state.asleep *= params.FORGETTING**minutes
                state.awake += minutes
            if state.told and not self._word_holds(changed, now):
                state.told = 0.0
            mode = state.mode if state.told else self._by_household(now, evidence.hour, price)
            if mode != state.mode or not 0 < state.since <= now:
                state.mode, state.since, state.awake = mode, now, 0.0
        agrees = (state.household == SLEEPING) == (state.mode == NIGHT)
        sure = (
            round(min(confidence, params.MOST_CONFIDENCE), 2)
            if agrees and activity
            else params.TOSS_UP
        )
        return Answer(state.mode, 1.0 if state.told else sure, state.since)

    def _word_holds(self, changed: bool, now: float) -> bool:
        """Say whether the household has yet to come round to the user's word, and still may."""
        state = self.state
        if state.mode == AT_HOME:  # It was said of this sleep, or of this absence.
            return not changed and state.household != OTHER
        if state.household == (SLEEPING if state.mode == NIGHT else AWAY):
            return state.mode == AWAY and now - state.told < DAY and not changed
        state.awake = 0.0
        return now - state.told < params.WORD_TIMES[state.mode] and (
            state.household_since <= state.told or state.mode == HOLIDAY
        )

    def _by_household(self, now: float, hour: float, price: float) -> str:
        state = self.state
        if state.household == AWAY:
            is_long = state.mode == HOLIDAY or now - state.household_since > DAY
            return HOLIDAY if is_long else AWAY
        if state.mode == NIGHT:
            shortest, longest = params.BREAK_MINUTES
            may_last = (
                shortest
                + (longest - shortest)
                * self._usual(hour, params.MORNING_AHEAD) ** params.BREAK_POWER
            )
            return AT_HOME if state.household != SLEEPING and state.awake >= may_last else NIGHT
        # Sleep at an unusual hour is a nap, until it has gone on for too long to be one.
        nap = params.NAP_MINUTES * (1 - self._usual(hour, params.NIGHT_AHEAD)) ** params.NAP_POWER
        return NIGHT if state.household == SLEEPING and state.asleep >= nap + price else AT_HOME

    def _usual(self, hour: float, ahead: Sequence[float]) -> float:
        """Return how usual sleep is, on average, some hours ahead."""
        total = 0.0
        for hours in ahead:
            first, part = divmod(hour + hours - 0.5, 1)
            earlier, later = (self._sleep[int(first + step) % 24] for step in (0, 1))
            total += earlier + part * (later - earlier)
        return total / len(ahead)
