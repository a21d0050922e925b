"""Run a model on changes of state, live or replayed.

It decides on every whole minute, and at once after each change that is news. The live sensors,
`predict` and the preview of an automation all get their snapshots here.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np

from .decoder.caution import Caution
from .decoder.decoder import Decoder
from .decoder.evidence import Evidence
from .evidence import Gatherer
from .model import Model
from .parameters.gating import LEAST_SPREAD
from .types.answers import Ailment, Snapshot
from .types.home import DAY, HOUR, MINUTE, History, Label

_CATCH_UP = 2 * HOUR
"""A leap in time costs no more decisions than this."""

_SET_BACK = 5 * MINUTE
"""A time this much too early means that the clock was set. Less is a state that came late."""

_SET_FORWARD = DAY
"""So does a leap this long, which must not pass for days of quiet in an empty home."""


class Recogniser:
    """Takes in states, and says what people are doing.

    `words` are the user's labels of the present. `evidence` is that of the latest decision.
    """

    def __init__(self, model: Model, caution: Caution = Caution()) -> None:  # noqa: B008
        self.model, self.gatherer, self.decoder = model, Gatherer(model), Decoder(model, caution)
        self.words: Sequence[Label] = ()
        self.evidence: Evidence | None = None
        self._tracker, self._occupancy = self.gatherer.tracker, self.gatherer.occupancy
        self._observed = self._occupancy.observer.entities
        self._due = self._clock = -math.inf

    def observe(self, time: float, entity: str, state: str) -> bool:
        """Take in a state, and say whether it calls for a decision. Most numbers do not."""
        if not self._clock <= time <= self._due:
            time = self._advance(time)
        self._clock = time
        is_news = entity in self._observed and self._occupancy.observe(time, entity, state)
        return self._tracker.observe(time, entity, state) or is_news

    def decide(self, now: float) -> Snapshot:
        """Return the snapshot at `now`."""
        self._clock = now = self._advance(now)
        return self._decide(now)

    def replay(
        self, history: History, until: float, since: float = -math.inf, *, between: bool = False
    ) -> Iterator[Snapshot]:
        """Take in a history up to `until`, and yield the snapshot of each whole minute.

        Changes before `since` give no snapshots, which is much quicker. Only `between` the minutes
        too does it decide just as the live sensors do.
        """
        due = None
        for time, entity, state in chain(history, [(math.inf, "", "")]):
            if time < since and time <= until:
                self._tracker.observe(time, entity, state)
                if entity in self._observed:
                    self._occupancy.observe(time, entity, state)
                continue
            if due is None:
                due = _minute_from(
                    time if self._tracker.started is None else max(since, self._clock)
                )
            while due < time and due <= until:
                yield self.decide(due)
                due += MINUTE
            if time > until:
                return
            if self.observe(time, entity, state) and between:
                yield self.decide(time)

    def health(self, now: float) -> dict[str, Ailment]:
        """Return the inputs that have been unusable for a day, and are being done without."""
        history = self._tracker.history
        found: dict[str, Ailment] = {
            self.model.channels[index].entity: "stuck" if history.level[index] else "silent"
            for index in np.flatnonzero(history.frozen(now) & (history.known > 0))
        }
        for entity in self._tracker.lost(now):
            found[entity] = "unavailable"
        return found

    def distances(self, now: float) -> dict[str, float]:
        """Return each area's distance from its nearest centroid, as a multiple of the usual."""
        x, gates = self.gatherer.vector(now)[0], self.gatherer.gates
        gap = (x - gates.stand_ins(gates.groups(x)))[0]
        return {
            gate.area: float(np.linalg.norm(gap[columns])) / max(gate.spread, LEAST_SPREAD)
            for gate, columns in zip(self.model.network.gates, gates.columns, strict=True)
        }

    def _decide(self, now: float) -> Snapshot:
        self.evidence = self.gatherer.gather(now)
        return self.decoder.decide(self.evidence, self.words)

    def _advance(self, now: float) -> float:
        """Decide on the whole minutes before `now` that nobody asked for. Return the time to use."""
        if now < self._clock - _SET_BACK:
            self._tracker.shift(now - self._clock)
            self._occupancy.shift(now - self._clock)
            self._due = -math.inf
        elif now < self._clock:
            return self._clock
        elif self._clock > -math.inf and now - self._clock > _SET_FORWARD:
            self._occupancy.shift(now - self._clock)
            self.decoder.mode.state.household_since += now - self._clock
        self._due = max(self._due, _minute_from(now if self._due == -math.inf else now - _CATCH_UP))
        while self._due < now:
            if self.evidence is None or self.evidence.time != self._due:
                self._decide(self._due)
            self._due += MINUTE
        return now


def _minute_from(time: float) -> float:
    return time if math.isinf(time) else float(math.ceil(time / MINUTE) * MINUTE)
