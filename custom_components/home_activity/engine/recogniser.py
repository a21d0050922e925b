"""Runs a model on changes of state, live or replayed.

The filter moves on whole minutes only. Between them an answer is what the next minute would
give if it came now, so it follows a sensor at once, and asking more often changes nothing.
"""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from .analysis.explain import weigh_evidence
from .features.tracker import Tracker
from .features.vectors import CLOCK_WIDTH, clock_features
from .gating.gates import Gates
from .meaning.states import MISSING
from .model import Model
from .smoothing.filter import MEMORY_MINUTES, raw_odds, remember
from .types.answers import Ailment, Answer, Decision, Explanation
from .types.arrays import Floats
from .types.home import AWAY, HOUR, HOUSEHOLD, MINUTE, OTHER, History
from .types.timeline import combine

_CATCH_UP = 2 * HOUR  # The filter has forgotten anything older, so a leap costs no more than this.
_SET_BACK = 5 * MINUTE  # A time this much too early means that the clock was set.


class _Step(NamedTuple):
    """The filter's state after one moment. A stance is an activity, and its rival's lead."""

    decision: Decision
    memory: Floats | None
    stances: list[tuple[int, float]]
    odds: list[list[float]]


class Recogniser:
    """Takes in states, and says what people are doing."""

    def __init__(self, model: Model) -> None:
        self.model = model
        network = model.network
        self._tracker = Tracker(model.home, model.channels)
        self._gates, self._zone = Gates(network.gates), ZoneInfo(model.home.time_zone)
        self._areas = [gate.area for gate in network.gates]
        weights = network.weights.reshape(len(network.weights), -1)
        self._weights, self._clock_weights = weights[:-CLOCK_WIDTH], weights[-CLOCK_WIDTH:]
        linked = {resident.id: resident.person for resident in model.home.residents}
        self._persons = [linked.get(resident, "") for resident in model.residents]
        self._whereabouts = {e.id: "" for e in model.home.entities if e.domain == "person"}
        self._whereabouts |= {person: "" for person in self._persons if person}
        self._away = model.activities.index(AWAY) if AWAY in model.activities else -1
        self._done = _Step(Decision(-math.inf, {}, ()), None, [(-1, 0.0)] * len(self._persons), [])
        self._draft: _Step | None = None
        self._due = self._clock = -math.inf
        self._stirred = math.inf

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a state. An entity that the model does not use is ignored."""
        if not self._clock <= time <= self._due:
            time = self._advance(time)
        self._clock, self._draft = time, None
        if time < self._stirred:
            self._stirred = time
        if entity in self._whereabouts:
            self._whereabouts[entity] = state
        self._tracker.observe(time, entity, state)

    def decide(self, now: float) -> Decision:
        """Return the answers at `now`."""
        return self._ask(now).decision

    def replay(
        self, history: History, until: float, since: float = -math.inf
    ) -> Iterator[Decision]:
        """Take in a history up to `until`, and yield the decision at each whole minute.

        Changes before `since` only fill the sensors' memories, which is much quicker.
        """
        due = None
        for time, entity, state in chain(history, [(math.inf, "", "")]):
            if time < since and time <= until:
                self._tracker.observe(time, entity, state)
                if entity in self._whereabouts:
                    self._whereabouts[entity] = state
                continue
            if due is None:
                first = time if self._tracker.started is None else max(since, self._clock)
                due = _minute_from(first)
            while due < time and due <= until:
                yield self.decide(due)
                due += MINUTE
            if time > until:
                return
            self.observe(time, entity, state)

    def explain(self, now: float, resident: str = HOUSEHOLD) -> Explanation:
        """Say why the answer at `now` is what it is."""
        step, model = self._ask(now), self.model
        answer = step.decision.answers[resident]
        who = resident
        if who not in model.residents:  # The household's answer is that of one of its residents.
            alike = [
                r for r in model.residents if step.decision.answers[r].activity == answer.activity
            ]
            who = max(alike, key=lambda r: step.decision.answers[r].confidence)
        index = model.residents.index(who)
        odds = zip(model.activities, step.odds[index] if step.odds else [], strict=False)
        rivals = sorted((p for p in odds if p[0] != answer.activity), key=lambda p: -p[1])
        rest = (1 - answer.confidence) / (sum(share for _, share in rivals) or 1)
        seen = self._gates.forward(self._vector(now)[0])[0]
        supporting, opposing = weigh_evidence(
            model,
            self._tracker,
            seen,
            index,
            answer,
            rivals,
            now,
            self._where(index),
        )
        runners_up = tuple((name, share * rest) for name, share in rivals[:3] if share > 1e-9)
        return Explanation(
            resident, answer, runners_up, step.decision.forwarded, supporting, opposing
        )

    def health(self, now: float) -> dict[str, Ailment]:
        """Return the inputs that have been unusable for a day, and are being done without."""
        memory = self._tracker.memory
        found: dict[str, Ailment] = {
            self.model.channels[index].entity: "stuck" if memory.level[index] else "silent"
            for index in np.flatnonzero(memory.frozen(now) & (memory.known > 0))
        }
        for entity in self._tracker.lost(now):
            found[entity] = "unavailable"
        return found

    def distances(self, now: float) -> dict[str, float]:
        """Return each area's distance from its nearest centroid, as a multiple of the usual."""
        x = self._vector(now)[0]
        gap = (x - self._gates.stand_ins(self._gates.groups(x)))[0]
        return {
            gate.area: float(np.linalg.norm(gap[columns])) / max(gate.spread, 1e-3)
            for gate, columns in zip(self.model.network.gates, self._gates.columns, strict=True)
        }

    def _ask(self, now: float) -> _Step:
        self._clock = now = self._advance(now)
        self._draft = self._step(now)
        return self._draft

    def _advance(self, now: float) -> float:
        """Move the filter over the whole minutes before `now`, and return the time to use."""
        if now < self._clock - _SET_BACK:
            self._tracker.shift(now - self._clock)
            answers = self._done.decision.answers
            moved = {
                k: Answer(a.activity, a.confidence, min(a.since, now)) for k, a in answers.items()
            }
            self._done = self._done._replace(decision=Decision(now, moved, ()))
            self._due, self._stirred = _minute_from(now), math.inf
        elif now < self._clock:
            return self._clock
        if self._due == -math.inf:
            self._due = _minute_from(now)
        self._due = max(self._due, _minute_from(now - _CATCH_UP))
        while self._due < now:
            draft = self._draft
            self._done = (
                draft if draft and draft.decision.time == self._due else self._step(self._due)
            )
            self._due, self._draft, self._stirred = self._due + MINUTE, None, math.inf
        return now

    def _vector(self, now: float) -> tuple[Floats, bool]:
        """Return the ungated vector, and whether anything at all can be seen."""
        features = self._tracker.memory.features(now)
        missing = np.isnan(features)
        filled = np.where(missing, self.model.network.means, features)
        return filled.reshape(1, -1), not missing[:, 0].all()

    def _step(self, now: float) -> _Step:
        network, (x, visible) = self.model.network, self._vector(now)
        memory, forwarded, odds = self._done.memory, [], []
        if visible:
            seen, opened = self._gates.forward(x)
            clock = np.array(clock_features(now, self._zone), np.float32) @ self._clock_weights
            scores = (seen @ self._weights + clock).reshape(1, *network.bias.shape) + network.bias
            raw = raw_odds(scores)
            if memory is None:
                memory = raw.repeat(len(MEMORY_MINUTES), axis=0)
            odds = network.filter.odds(scores, raw, memory[:, None])[0].tolist()
            memory = remember(memory, raw)
            forwarded = [a for a, on in zip(self._areas, opened[0].tolist(), strict=True) if on]
        answers, stances = {}, []
        for index, resident in enumerate(self.model.residents):
            stance, activity, confidence = self._answer(index, odds[index] if visible else None)
            stances.append(stance)
            answers[resident] = self._dated(resident, activity, confidence, now)
        if HOUSEHOLD not in answers:
            joint = combine(answers.values())
            answers[HOUSEHOLD] = self._dated(HOUSEHOLD, joint.activity, joint.confidence, now)
        return _Step(Decision(now, answers, tuple(forwarded)), memory, stances, odds)

    def _where(self, index: int) -> str:
        """Return the state of a resident's person, or an empty one where there is none."""
        if self.model.residents[index] == HOUSEHOLD:
            # Not everyone at home need have a person, so these can only tell that someone is in.
            return "home" if "home" in self._whereabouts.values() else ""
        return self._whereabouts.get(self._persons[index], "")

    def _answer(
        self, index: int, odds: list[float] | None
    ) -> tuple[tuple[int, float], str | None, float]:
        """Return a resident's stance, activity and confidence. A linked person has the last word."""
        stance, steadier = self._done.stances[index], self.model.network.filter
        where = self._where(index)
        if where != "home" and where not in MISSING:
            return (-1, 0.0), AWAY, 1.0
        if odds is None:
            return stance, None, 0.0
        if where == "home" and self._away >= 0:
            odds[self._away] = 0.0
            if (total := sum(odds)) < 1e-12:
                return (-1, 0.0), OTHER, 0.5
            odds[:] = [share / total for share in odds]
            if stance[0] == self._away:
                stance = (-1, 0.0)
        stance = steadier.settle(index, odds, *stance)
        return stance, self.model.activities[stance[0]], steadier.confidence(odds[stance[0]])

    def _dated(self, resident: str, activity: str | None, confidence: float, now: float) -> Answer:
        before = self._done.decision.answers.get(resident)
        if before and before.activity == activity:
            return Answer(activity, confidence, before.since)
        return Answer(activity, confidence, min(self._stirred, now))


def _minute_from(time: float) -> float:
    return time if math.isinf(time) else float(math.ceil(time / MINUTE) * MINUTE)
