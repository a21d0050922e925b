"""Bridge a restart with the answers from before it, until the model has found its feet."""

from collections.abc import Callable

from ..engine.meaning.states import MISSING, number
from ..engine.types.answers import Answer, Decision
from ..engine.types.home import HOUR, MINUTE
from ..storage.state_store import Facts

# After a longer stop, the old answer says little about the home.
_STALE_AFTER = HOUR
_LONGEST_HOLD = 3 * MINUTE


class Handover:
    """Holds each old answer while devices come back, unless someone does something."""

    def __init__(self, facts: Facts, now: float, states: Callable[[], dict[str, str]]) -> None:
        # A board without a clock wakes up in the past, which counts as fresh.
        fresh = now - facts.answered_at < _STALE_AFTER
        self._held = {key: old for key, old in facts.answers.items() if fresh and old.activity}
        self._read_states = states
        self._states: dict[str, str] = {}
        self._at_rest: dict[str, str | None] = {}
        self._began: float | None = None
        self._stirred = self._over = False

    def bridge(self, decision: Decision) -> tuple[dict[str, Answer], set[str]]:
        """Return the answers to give, and for whom a change would be the restart's doing."""
        answers = decision.answers
        if self._over:
            return answers, set()
        if not answers:
            return self._held, set()
        if self._began is None:
            self._began = decision.time
        self._watch_for_movement()
        if not self._stirred:
            self._at_rest = {resident: answer.activity for resident, answer in answers.items()}
        else:
            self._held = {
                resident: old
                for resident, old in self._held.items()
                if resident in answers
                and old.activity != answers[resident].activity == self._at_rest.get(resident)
            }
        unsettled = set(self._held if self._stirred else answers)
        self._over = abs(decision.time - self._began) >= _LONGEST_HOLD
        return answers if self._over else answers | self._held, unsettled

    def _watch_for_movement(self) -> None:
        before, self._states = self._states, self._read_states()
        self._stirred |= any(
            state != old and not MISSING & {state, old} and number(state) is None
            for key, state in self._states.items()
            for old in [before.get(key, state)]
        )
