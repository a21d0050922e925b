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
from .model import Model
from .occupancy.belief import Belief, LiveOccupancy
from .occupancy.model import ACTIVITIES
from .occupancy.priors import prior_occupancy
from .occupancy.trackers import HOME, UNKNOWN
from .ongoing import Ongoing
from .parameters import recogniser as params
from .parameters.gating import LEAST_SPREAD
from .smoothing.filter import (
    MEMORY_MINUTES,
    raw_probabilities,
    remember,
    support_from,
    support_table,
)
from .types.answers import Ailment, Answer, Decision, combine
from .types.arrays import Floats
from .types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, SLEEPING, History


class _Step(NamedTuple):
    """The filter's state after one moment. `leads` holds each answer and its rival's lead."""

    decision: Decision
    memory: Floats | None
    leads: list[tuple[int, float]]
    probabilities: list[list[float]]


class Inspection(NamedTuple):
    """A decision, and what went into it.

    `probabilities` is by head. `seen` is what the gates let through.
    """

    decision: Decision
    probabilities: list[list[float]]
    seen: Floats


class Recogniser:
    """Takes in states, and says what people are doing."""

    def __init__(self, model: Model) -> None:
        self.model = model
        network = model.network
        self._tracker = Tracker(model.home, model.channels)
        self._gates, self._zone = Gates(network.gates), ZoneInfo(model.home.time_zone)
        self._areas = [gate.area for gate in network.gates]
        self._perceptron = network.perceptron
        occupancy = model.occupancy or prior_occupancy(model.home)
        self._heads = model.heads
        self._people = [resident for resident in model.residents if resident != HOUSEHOLD]
        self._occupancy = LiveOccupancy(model.home, occupancy, self._people)
        # Someone who lives alone, with no head for the household, is believed to be that.
        self._believed = slice(None) if len(self._heads) > len(self._people) else slice(-1)
        if len(self._heads) == 1:
            self._believed = slice(-1, None)
        self._support, self._ongoing = support_table(model.activities), Ongoing(model, occupancy)
        self._away = model.activities.index(AWAY) if AWAY in model.activities else -1
        self._done = _Step(Decision(-math.inf, {}, ()), None, [(-1, 0.0)] * len(self._heads), [])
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
        self._occupancy.observe(time, entity, state)
        self._tracker.observe(time, entity, state)

    def decide(self, now: float) -> Decision:
        """Return the answers at `now`."""
        return self._ask(now).decision

    def replay(
        self, history: History, until: float, since: float = -math.inf, *, drafts: bool = False
    ) -> Iterator[Decision]:
        """Take in a history up to `until`, and yield the decision at each whole minute.

        Changes before `since` give no decisions, which is much quicker. With `drafts`, a change
        to an input is followed by one too, at most every few seconds.
        """
        due, draft, drafted = None, math.inf, -math.inf
        for time, entity, state in chain(history, [(math.inf, "", "")]):
            if time < since and time <= until:
                self._tracker.observe(time, entity, state)
                self._occupancy.observe(time, entity, state)
                continue
            if due is None:
                first = time if self._tracker.started is None else max(since, self._clock)
                due = _minute_from(first)
            while (now := min(due, draft)) < time and now <= until:
                yield self.decide(now)
                due, draft, drafted = due + MINUTE * (now == due), math.inf, now
            if time > until:
                return
            self.observe(time, entity, state)
            if drafts and (
                entity in self._tracker.inputs or self._occupancy.observer.reads(entity)
            ):
                draft = min(draft, max(math.ceil(time), drafted + params.DRAFT_SPACING))

    def inspect(self, now: float) -> Inspection:
        """Return the decision at `now`, with what went into it."""
        step = self._ask(now)
        seen = self._gates.forward(self._vector(now)[0])[0]
        return Inspection(step.decision, step.probabilities, seen)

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
            self._occupancy.shift(now - self._clock)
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
        belief = self._occupancy.at(now)
        memory, forwarded, probabilities = self._done.memory, [], []
        if visible:
            seen, opened = self._gates.forward(x)
            beliefs = belief.doings.people[:, self._believed]
            rest = np.array(
                [*clock_features(now, self._zone), *beliefs.ravel().tolist()], np.float32
            )
            scores = self._perceptron.scores(seen, rest)
            raw = raw_probabilities(scores)
            if memory is None:
                memory = raw.repeat(len(MEMORY_MINUTES), axis=0)
            support = support_from(beliefs, self._support)
            probabilities = network.filter.probabilities(scores, raw, memory[:, None], support)[
                0
            ].tolist()
            memory = remember(memory, raw)
            forwarded = [a for a, on in zip(self._areas, opened[0].tolist(), strict=True) if on]
        answers, leads = {}, []
        for index, head in enumerate(self._heads):
            lead, answer = self._answer(
                index, probabilities[index] if visible else None, belief, now
            )
            leads.append(lead)
            answers[head] = answer
        others = None
        if self._people:
            others = self._others(answers.pop(HOUSEHOLD, None), answers, belief, now)
            answers[HOUSEHOLD] = combine(
                [*answers.values(), others] if others else answers.values()
            )
        answers = {who: self._dated(who, answer, now) for who, answer in answers.items()}
        said = [answer.activity for answer in answers.values()]
        ongoing, areas = self._ongoing.find(belief.doings, answers[HOUSEHOLD].activity, said)
        decision = Decision(now, answers, tuple(forwarded), ongoing, areas, others)
        return _Step(decision, memory, leads, probabilities)

    def _answer(
        self, index: int, probabilities: list[float] | None, belief: Belief, now: float
    ) -> tuple[tuple[int, float], Answer]:
        """Return a head's filter state and answer. The occupancy model weighs the trackers."""
        lead, smoother = self._done.leads[index], self.model.network.filter
        head, rows = self._heads[index], belief.rows
        is_resident = head != HOUSEHOLD and rows.own_trackers[0, index] != UNKNOWN
        believed = belief.doings.people[0, index if head != HOUSEHOLD else -1].tolist()
        if is_resident and believed[0] > params.OCCUPIED:
            return (-1, 0.0), Answer(
                AWAY, min(believed[0], params.MOST_CONFIDENCE), now, tracked=True
            )
        if probabilities is None:
            return lead, Answer(None, 0.0, now)
        is_all = head == HOUSEHOLD or len(self._heads) == 1
        if self._away >= 0 and (is_resident or (is_all and rows.trackers[0] == HOME)):
            probabilities[self._away] = 0.0
            if (total := sum(probabilities)) < 1e-12:
                return (-1, 0.0), Answer(OTHER, params.FALLBACK_CONFIDENCE, now)
            probabilities[:] = [share / total for share in probabilities]
            if lead[0] == self._away:
                lead = (-1, 0.0)
        lead = smoother.settle(index, probabilities, *lead)
        activity = self.model.activities[lead[0]]
        confidence = min(smoother.confidence(probabilities[lead[0]]), params.MOST_CONFIDENCE)
        if head in self.model.untaught:  # The classifier knows no more than its teacher who it is.
            known = ACTIVITIES.index(activity if activity in ACTIVITIES else OTHER)
            confidence = min(confidence, max(believed[known], params.LEAST_CONFIDENCE))
        return lead, Answer(activity, confidence, now)

    def _others(
        self, household: Answer | None, residents: dict[str, Answer], belief: Belief, now: float
    ) -> Answer | None:
        """Return the answer for whoever else is at home, if anyone is."""
        said = {answer.activity for answer in residents.values()}
        if household is None and any(answer.tracked for answer in residents.values()):
            # A model without a head for the household still must not take a phone's word for it.
            away, asleep = belief.doings.people[0, -1, :2].tolist()
            chance, activity = max((away, AWAY), (asleep, SLEEPING), (1 - away - asleep, OTHER))
            household = Answer(activity, min(chance, params.MOST_CONFIDENCE), now)
        is_in = self._occupancy.observer.trackers.stranger_is_home
        if household is None or household.activity is None:
            return (
                Answer(OTHER, params.FALLBACK_CONFIDENCE, now) if is_in and said == {AWAY} else None
            )
        if household.activity not in said:
            return household
        if is_in:
            return (
                household
                if household.activity == SLEEPING
                else Answer(OTHER, params.FALLBACK_CONFIDENCE, now)
            )
        return None

    def _dated(self, who: str, answer: Answer, now: float) -> Answer:
        before = self._done.decision.answers.get(who)
        same = before and before.activity == answer.activity
        since = before.since if before and same else min(self._first_change, now)
        return Answer(answer.activity, answer.confidence, since, answer.tracked)


def _minute_from(time: float) -> float:
    return time if math.isinf(time) else float(math.ceil(time / MINUTE) * MINUTE)
