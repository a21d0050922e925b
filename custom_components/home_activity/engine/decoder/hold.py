"""The one rule by which an answer changes.

A rival takes over once keeping the old answer has cost more than a mistake is expected to:

    sum over the minutes of (P(rival) - P(answer))  >=  price(rival) * (1 - P(rival) + doubt)

The price is in minutes of being wrong, and the sum includes the coming minute. So a cheap change
that is clear shows at once, and a costly one waits for as long as it is in doubt.

>>> hold, prices = Hold(0), [1.0, 20.0]
>>> [hold.follow([0.1, 0.9], prices, minutes=1) for _ in range(3)]
[0, 0, 1]
"""

from collections.abc import Sequence
from dataclasses import dataclass

from ..parameters import decoder as params


@dataclass(slots=True)
class Hold:
    """The index of the `answer`, or -1 before the first, and what keeping it has cost so far."""

    answer: int = -1
    rival: int = -1
    cost: float = 0.0
    lead: float = 0.0

    def follow(self, chances: Sequence[float], prices: Sequence[float], minutes: float) -> int:
        """Return the answer, `minutes` after the last call. One with no chance gives way at once."""
        rival = chances.index(best := max(chances))
        if self.answer in (-1, rival) or not chances[self.answer]:
            return self.set(rival)
        self.cost = self.cost + self.lead * minutes if rival == self.rival else 0.0
        total = sum(chances)
        self.rival, self.lead = rival, (best - chances[self.answer]) / total
        if self.cost + self.lead >= prices[rival] * (1 - best / total + params.DOUBT):
            self.set(rival)
        return self.answer

    def set(self, answer: int) -> int:
        """Take an answer with no wait."""
        self.answer, self.rival, self.cost = answer, -1, 0.0
        return answer
