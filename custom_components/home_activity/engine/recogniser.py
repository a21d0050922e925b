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

from .answering.ongoing import Ongoing
from .answering.people import NO_LEAD, Lead, answer_head, answer_others
from .features.tracker import Tracker
from .features.vectors import clock_features
from .gating.gates import Gates
from .model import Model
from .occupancy.belief import Belief, LiveOccupancy
from .occupancy.priors import prior_occupancy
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
from .types.home import HOUSEHOLD, MINUTE, History


class _Step(NamedTuple):
    """The filter's state after one moment."""

    decision: Decision
    memory: Floats | None
    leads: list[Lead]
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
        self._observed = self._occupancy.observer.entities
        self._read = self._observed.union(self._tracker.inputs, self._tracker.vacuums)
        self._beside: tuple[Belief, float, Floats, Floats] | None = None
        self._done = _Step(Decision(-math.inf, {}, ()), None, [NO_LEAD] * len(self._heads), [])
        self._pending: _Step | None = None
        self._due = self._clock = -math.inf
        self._first_change = math.inf

    def reads(self, entity: str) -> bool:
        """Say whether an entity's states can bear on an answer."""
        return entity in self._read

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a state. An entity that the model does not use is ignored."""
        if not self._clock <= time <= self._due:
            time = self._advance(time)
        self._clock, self._pending = time, None
        if time < self._first_change and entity in self._read:
            self._first_change = time
        if entity in self._observed:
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
            if drafts and self.reads(entity):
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
        elif self._clock > -math.inf and now - self._clock > params.SET_FORWARD:
            self._occupancy.shift(now - self._clock)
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
        history = self._tracker.history
        x, missing = history.last_known_features(now).copy(), history.missing(now)
        if count := np.count_nonzero(missing):
            np.copyto(x, self.model.network.means, where=missing[:, None])
        return x.reshape(1, -1), bool(count < len(missing))

    def _step(self, now: float) -> _Step:
        network, (x, visible) = self.model.network, self._vector(now)
        belief = self._occupancy.at(now)
        memory, forwarded, probabilities = self._done.memory, [], []
        if visible:
            forwarded = self._gates.forward_one(x[0])
            support, rest = self._beside_gates(belief, now)
            scores = self._perceptron.scores(x, rest)
            raw = raw_probabilities(scores)
            if memory is None:
                memory = raw.repeat(len(MEMORY_MINUTES), axis=0)
            probabilities = network.filter.probabilities(scores, raw, memory[:, None], support)[
                0
            ].tolist()
            memory = remember(memory, raw)
        answers, leads = {}, []
        for index, (head, lead) in enumerate(zip(self._heads, self._done.leads, strict=True)):
            own = probabilities[index] if visible else None
            lead, answers[head] = answer_head(self.model, index, own, lead, belief, now)
            leads.append(lead)
        others = None
        if self._people:
            is_in = self._occupancy.observer.trackers.stranger_is_home
            others = answer_others(answers.pop(HOUSEHOLD, None), answers, belief, is_in, now)
            answers[HOUSEHOLD] = combine([*answers.values(), *filter(None, [others])])
        answers = {who: self._dated(who, answer, now) for who, answer in answers.items()}
        ongoing, areas = self._ongoing.find(belief, answers)
        decision = Decision(now, answers, tuple(forwarded), ongoing, areas, others)
        return _Step(decision, memory, leads, probabilities)

    def _beside_gates(self, belief: Belief, now: float) -> tuple[Floats, Floats]:
        """Return what the filter and the perceptron get of the belief and the time of day."""
        if (
            self._beside is None
            or self._beside[0] is not belief
            or self._beside[1] != now // MINUTE
        ):
            beliefs = belief.doings.people[:, self._believed]
            rest = np.array([*clock_features(now, self._zone), *beliefs.flat], np.float32)
            self._beside = belief, now // MINUTE, support_from(beliefs, self._support), rest
        return self._beside[2:]

    def _dated(self, who: str, answer: Answer, now: float) -> Answer:
        before = self._done.decision.answers.get(who)
        same = before and before.activity == answer.activity
        since = before.since if before and same else min(self._first_change, now)
        return Answer(answer.activity, answer.confidence, since, answer.tracked)


def _minute_from(time: float) -> float:
    return time if math.isinf(time) else float(math.ceil(time / MINUTE) * MINUTE)
