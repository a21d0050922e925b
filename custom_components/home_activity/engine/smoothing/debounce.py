"""React within a second, without flickering.

The model settles on whole minutes. In between it gives drafts, which follow every sensor and
change about four times as often. A draft is shown at once, but it stays until the next whole
minute, and each one that this minute does not bear out is paid for from a daily allowance.
Once that is spent, changes wait for the whole minute.
"""

from collections import defaultdict
from dataclasses import replace

from ..parameters.smoothing import DRAFT_BURST, FALSE_DRAFTS
from ..rate_limit import TokenBucket
from ..types.answers import Answer, Decision, combine
from ..types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING


class Debounce:
    """Chooses, for each resident, between a draft and what is being shown."""

    def __init__(self) -> None:
        self._settled: dict[str, str | None] = {}
        self._shown: dict[str, Answer] = {}
        self._budgets: defaultdict[str, TokenBucket] = defaultdict(lambda: TokenBucket(DRAFT_BURST))

    def apply(self, decision: Decision, final: bool) -> Decision:
        """Keep back the changes of a draft that would flicker."""
        if not decision.answers:
            return decision
        return self.settle(decision) if final or not self._shown else self.draft(decision)

    def settle(self, decision: Decision) -> Decision:
        """Take a decision that is final: a whole minute's, or a new model's first."""
        for resident, answer in decision.answers.items():
            shown = self._shown.get(resident)
            if shown and self._settled[resident] != shown.activity == answer.activity:
                self._budgets[resident].give_back()
        self._shown = decision.answers
        self._settled = {resident: answer.activity for resident, answer in self._shown.items()}
        return decision

    def draft(self, decision: Decision) -> Decision:
        """Return what to show of a decision made between two minutes."""
        residents = [one for one in decision.answers if one != HOUSEHOLD] or [HOUSEHOLD]
        answers = {}
        for resident in residents:
            new, old = decision.answers[resident], self._shown[resident]
            follows = (
                new.activity == old.activity
                or _is_fact(new)
                or _is_fact(old)
                or (
                    new.activity != self._settled[resident]
                    and self._budgets[resident].take(decision.time, FALSE_DRAFTS / len(residents))
                )
            )
            answers[resident] = new if follows else old
        if HOUSEHOLD not in answers:
            # Which of two busy residents is the surer is not worth a change within the minute.
            lead = self._shown[HOUSEHOLD].activity
            busy = [one for one in answers.values() if one.activity == lead]
            keep = busy and lead not in {None, AWAY, SLEEPING, OTHER}
            answers[HOUSEHOLD] = combine(busy) if keep else decision.household(answers.values())
        self._shown = answers
        return replace(decision, answers=answers)


def _is_fact(answer: Answer) -> bool:
    """Say whether an answer is more than a guess: nothing can be seen, or a tracker bears it out."""
    return answer.activity is None or answer.tracked
