"""Run a model on changes of state, live or replayed.

The filter moves on whole minutes only. Between them an answer is what the next minute would
give if it came now, so it follows a sensor at once, and asking more often changes nothing.
"""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np

from .features.tracker import Tracker
from .features.vectors import clock_features
from .gating.gates import Gates
from .meaning.states import HOME, is_out
from .model import Model
from .parameters import recogniser as params
from .parameters.gating import LEAST_SPREAD
from .smoothing.filter import MEMORY_MINUTES, raw_probabilities, remember
from .types.answers import Ailment, Answer, Decision, combine
from .types.arrays import Floats
from .types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, History


class _Step(NamedTuple):
    """The filter's state after one moment. `leads` holds each answer and its rival's lead."""

    decision: Decision
    memory: Floats | None
    leads: list[tuple[int, float]]
    probabilities: list[list[float]]


class Inspection(NamedTuple):
    """A decision, and what went into it.

    `probabilities` and `person_states` are by resident. `seen` is what the gates let through.
    """

    decision: Decision
    probabilities: list[list[float]]
    seen: Floats
    person_states: list[str]
    tracker: Tracker


class Recogniser:
    """Takes in states, and says what people are doing."""

    def __init__(self, model: Model) -> None:
        self.model = model
        network = model.network
        self._tracker = Tracker(model.home, model.channels)
        self._gates, self._zone = Gates(network.gates), ZoneInfo(model.home.time_zone)
        self._areas = [gate.area for gate in network.gates]
        self._perceptron = network.perceptron
        linked = {resident.id: resident.person for resident in model.home.residents}
        self._persons = [linked.get(resident, "") for resident in model.residents]
        self._person_states = {e.id: "" for e in model.home.entities if e.domain == "person"}
        self._person_states |= {person: "" for person in self._persons if person}
        self._away = model.activities.index(AWAY) if AWAY in model.activities else -1
        self._done = _Step(Decision(-math.inf, {}, ()), None, [(-1, 0.0)] * len(self._persons), [])
        self._pending: _Step | None = None
        self._due = self._clock = -math.inf
        self._first_change = math.inf

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a state. An entity that the model does not use is ignored."""
        if not self._clock <= time <= self._due:
            time = self._advance(time)
        self._clock, self._pending = time, None
        if time < self._first_change:
            self._first_change = time
        if entity in self._person_states:
            self._person_states[entity] = state
        self._tracker.observe(time, entity, state)

    def decide(self, now: float) -> Decision:
        """Return the answers at `now`."""
        return self._ask(now).decision

    def replay(
        self, history: History, until: float, since: float = -math.inf
    ) -> Iterator[Decision]:
        """Take in a history up to `until`, and yield the decision at each whole minute.

        Changes before `since` only fill the channels' history, which is much quicker.
        """
        due = None
        for time, entity, state in chain(history, [(math.inf, "", "")]):
            if time < since and time <= until:
                self._tracker.observe(time, entity, state)
                if entity in self._person_states:
                    self._person_states[entity] = state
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

    def inspect(self, now: float) -> Inspection:
        """Return the decision at `now`, with what went into it."""
        step = self._ask(now)
        seen = self._gates.forward(self._vector(now)[0])[0]
        states = [self._person_state(index) for index in range(len(self._persons))]
        return Inspection(step.decision, step.probabilities, seen, states, self._tracker)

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
        x = self._vector(now)[0]
        gap = (x - self._gates.stand_ins(self._gates.groups(x)))[0]
        return {
            gate.area: float(np.linalg.norm(gap[columns])) / max(gate.spread, LEAST_SPREAD)
            for gate, columns in zip(self.model.network.gates, self._gates.columns, strict=True)
        }

    def _ask(self, now: float) -> _Step:
        self._clock = now = self._advance(now)
        self._pending = self._step(now)
        return self._pending

    def _advance(self, now: float) -> float:
        """Move the filter over the whole minutes before `now`, and return the time to use."""
        if now < self._clock - params.SET_BACK:
            self._tracker.shift(now - self._clock)
            answers = self._done.decision.answers
            moved = {
                k: Answer(a.activity, a.confidence, min(a.since, now)) for k, a in answers.items()
            }
            self._done = self._done._replace(decision=Decision(now, moved, ()))
            self._due, self._first_change = _minute_from(now), math.inf
        elif now < self._clock:
            return self._clock
        if self._due == -math.inf:
            self._due = _minute_from(now)
        self._due = max(self._due, _minute_from(now - params.CATCH_UP))
        while self._due < now:
            pending = self._pending
            self._done = (
                pending if pending and pending.decision.time == self._due else self._step(self._due)
            )
            self._due, self._pending, self._first_change = self._due + MINUTE, None, math.inf
        return now

    def _vector(self, now: float) -> tuple[Floats, bool]:
        """Return the ungated vector, and whether anything at all can be seen."""
        features = self._tracker.history.features(now)
        missing = np.isnan(features)
        filled = np.where(missing, self.model.network.means, features)
        return filled.reshape(1, -1), not missing[:, 0].all()

    def _step(self, now: float) -> _Step:
        network, (x, visible) = self.model.network, self._vector(now)
        memory, forwarded, probabilities = self._done.memory, [], []
        if visible:
            seen, opened = self._gates.forward(x)
            clock = np.array(clock_features(now, self._zone), np.float32)
            scores = self._perceptron.scores(seen, clock)
            raw = raw_probabilities(scores)
            if memory is None:
                memory = raw.repeat(len(MEMORY_MINUTES), axis=0)
            probabilities = network.filter.probabilities(scores, raw, memory[:, None])[0].tolist()
            memory = remember(memory, raw)
            forwarded = [a for a, on in zip(self._areas, opened[0].tolist(), strict=True) if on]
        answers, leads = {}, []
        for index, resident in enumerate(self.model.residents):
            lead, activity, confidence = self._answer(
                index, probabilities[index] if visible else None
            )
            leads.append(lead)
            answers[resident] = self._dated(resident, activity, confidence, now)
        if HOUSEHOLD not in answers:
            joint = combine(answers.values())
            answers[HOUSEHOLD] = self._dated(HOUSEHOLD, joint.activity, joint.confidence, now)
        return _Step(Decision(now, answers, tuple(forwarded)), memory, leads, probabilities)

    def _person_state(self, index: int) -> str:
        """Return the state of a resident's person, or an empty one where there is none."""
        if self.model.residents[index] == HOUSEHOLD:
            # Not everyone at home need have a person, so these can only tell that someone is in.
            return HOME if HOME in self._person_states.values() else ""
        return self._person_states.get(self._persons[index], "")

    def _answer(
        self, index: int, probabilities: list[float] | None
    ) -> tuple[tuple[int, float], str | None, float]:
        """Return a resident's filter state, activity and confidence. A linked person decides `away`."""
        lead, smoother = self._done.leads[index], self.model.network.filter
        where = self._person_state(index)
        if is_out(where):
            return (-1, 0.0), AWAY, 1.0
        if probabilities is None:
            return lead, None, 0.0
        if where == HOME and self._away >= 0:
            probabilities[self._away] = 0.0
            if (total := sum(probabilities)) < 1e-12:
                return (-1, 0.0), OTHER, params.FALLBACK_CONFIDENCE
            probabilities[:] = [share / total for share in probabilities]
            if lead[0] == self._away:
                lead = (-1, 0.0)
        lead = smoother.settle(index, probabilities, *lead)
        return lead, self.model.activities[lead[0]], smoother.confidence(probabilities[lead[0]])

    def _dated(self, resident: str, activity: str | None, confidence: float, now: float) -> Answer:
        before = self._done.decision.answers.get(resident)
        if before and before.activity == activity:
            return Answer(activity, confidence, before.since)
        return Answer(activity, confidence, min(self._first_change, now))


def _minute_from(time: float) -> float:
    return time if math.isinf(time) else float(math.ceil(time / MINUTE) * MINUTE)
