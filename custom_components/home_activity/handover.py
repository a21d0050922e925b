"""Bridge a restart with the answers from before it, until the model has found its feet."""

from .engine.answers import Answer, Decision
from .engine.home import HOUR, MINUTE
from .memory import Facts

# After a longer stop, the old answer says little about the home.
_STALE_AFTER = HOUR
_LONGEST_HOLD = 5 * MINUTE


class Handover:
    """Holds each old answer until the model agrees with it, has news, or has had its time."""

    def __init__(self, facts: Facts, now: float) -> None:
        # A board without a clock wakes up in the past.
        fresh = now - facts.answered_at < _STALE_AFTER
        self._held = {
            resident: answer
            for resident, answer in facts.answers.items()
            if fresh and answer.activity
        }
        self._first: dict[str, str] = {}
        self._began: float | None = None

    def bridge(self, decision: Decision, *, started: bool) -> tuple[dict[str, Answer], set[str]]:
        """Return the answers to give, and whose changed only because the hold ran out."""
        if not self._held or not started:
            return decision.answers | self._held, set()
        if self._began is None:
            self._began = decision.time
        if abs(decision.time - self._began) >= _LONGEST_HOLD:
            expired, self._held = set(self._held), {}
            return decision.answers, expired
        for resident, answer in decision.answers.items():
            if answer.activity and (held := self._held.get(resident)):
                first = self._first.setdefault(resident, answer.activity)
                if answer.activity == held.activity or answer.activity != first:
                    del self._held[resident]
        return decision.answers | self._held, set()
