"""A first look through the history, to find each entity's channels and their scales."""

import math
from array import array
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ..meaning.groups import spanning_groups
from ..meaning.relevance import unrelated_entities
from ..meaning.states import MISSING, Kind, effective_state, is_on, kind_of, number
from ..meaning.traits import drifts, is_skewed, marks_movement
from ..parameters import features as params
from ..types.arrays import Floats, Mask
from ..types.home import DAY, MINUTE, Entity, History, Home
from ..types.report import Reason
from .channels import Channel


@dataclass(slots=True)
class _Statistics:
    """What one entity did, in bounded space."""

    entity: Entity
    kind: Kind
    last: str = ""
    changes: int = 0
    numbers: int = 0
    falls: int = 0
    reading: float | None = None
    stride: int = 1
    values: array[float] = field(default_factory=lambda: array("d"))
    steps: array[float] = field(default_factory=lambda: array("d"))
    texts: Counter[str] = field(default_factory=Counter)
    days: set[int] = field(default_factory=set)

    def add(self, time: float, state: str) -> None:
        self.last = state
        self.changes += 1
        if self.kind is Kind.BINARY or self.kind is Kind.EVENT:
            self.days.add(int(time // DAY))
        elif (value := number(state)) is not None:
            step = 0.0 if self.reading is None else value - self.reading
            self.reading = value
            self.falls += step < 0
            self.numbers += 1
            if self.numbers % self.stride == 0:
                self.values.append(value)
                self.steps.append(step)
                if len(self.values) == 2 * params.KEPT_READINGS:
                    # An odd stride, so that a value that alternates is seen on both sides.
                    del self.values[::2], self.steps[::2]
                    self.stride = 2 * self.stride + 1
        elif len(self.texts) < params.FREE_TEXT_STATES or state in self.texts:
            self.texts[state] += 1


@dataclass(frozen=True, slots=True)
class FoundChannels:
    """The usable channels, grouped by area, and the span of the history."""

    channels: tuple[Channel, ...]
    ignored: dict[str, Reason]
    start: float
    end: float


class ChannelSurvey:
    """Takes in a history's changes, and then gives the home's channels."""

    def __init__(self, home: Home) -> None:
        # Ordered by entity id alone, so that an exported home gives the same model.
        areas = {area.id for area in home.areas}
        inputs = sorted((e for e in home.entities if e.area in areas), key=lambda e: e.entity_id)
        order = list(dict.fromkeys(entity.area for entity in inputs))
        self._inputs = sorted(inputs, key=lambda entity: order.index(entity.area))
        # Passing traffic, or a car's doors, would count as the last movement in the home.
        outside = unrelated_entities(home.entities, home.areas)
        groups = spanning_groups(home)
        usable = (
            e
            for e in self._inputs
            if not (e.id in outside and marks_movement(e)) and e.id not in groups
        )
        self._statistics = {
            e.id: _Statistics(e, kind)
            for e in usable
            if (kind := kind_of(e)) and kind is not Kind.TIME
        }
        self._movers = {e.id for e in inputs if marks_movement(e)}
        self._known: set[str] = set()
        self._edges: list[float] = []
        self._end, self._busy, self._last_busy = 0.0, 0, -1.0

    def observe(self, time: float, entity: str, state: str) -> None:
        """Take in a change."""
        if (stats := self._statistics.get(entity)) is None:
            return
        is_missing = state in MISSING
        (self._known.discard if is_missing else self._known.add)(entity)
        if bool(self._known) != len(self._edges) % 2:
            self._edges.append(time)
        if not is_missing:
            self._end = time
        elif (state := effective_state(stats.entity, state)) in MISSING:
            return
        if state != stats.last:
            stats.add(time, state)
            if entity in self._movers and time // MINUTE != self._last_busy:
                self._busy, self._last_busy = self._busy + 1, time // MINUTE

    def recorded(self, times: Floats) -> Mask:
        """Mark the times at which any input was known."""
        found: Mask = np.searchsorted(self._edges, times, "right") % 2 == 1
        return found

    def result(self) -> FoundChannels:
        """Return the channels of the entities that have changed."""
        statistics = self._statistics
        days = len({day for stats in statistics.values() for day in stats.days})
        channels: list[Channel] = []
        ignored: dict[str, Reason] = {
            entity.id: "uninformative" for entity in self._inputs if entity.id not in statistics
        }
        for key, stats in statistics.items():
            daily = days >= params.DAILY_DAYS and len(stats.days) >= params.DAILY_SHARE * days
            patience = (
                params.PATIENCE_DAYS * self._busy / days if daily and key in self._movers else 0
            )
            channels += (found := _channels(stats, math.ceil(patience)))
            if not found:
                ignored[key] = "constant" if stats.changes else "no_data"
        return FoundChannels(
            tuple(channels), ignored, min(self._edges, default=math.inf), self._end
        )


def find_channels(home: Home, history: History) -> FoundChannels:
    """Survey a whole history."""
    survey = ChannelSurvey(home)
    for change in history:
        survey.observe(*change)
    return survey.result()


def _channels(stats: _Statistics, patience: int) -> list[Channel]:
    entity, kind = stats.entity, stats.kind
    if stats.changes < 2:
        return []
    if kind in {Kind.BINARY, Kind.EVENT}:
        return [Channel(entity.id, kind, patience=patience)]
    if kind is Kind.TEXT and 2 * stats.numbers <= stats.changes:
        usual = sorted(state for state, _ in stats.texts.most_common(params.MOST_TEXT_STATES))
        if len(usual) == 2:  # One is the other's opposite, so keep the busy one.
            usual = [max(usual, key=lambda state: bool(is_on(entity, state)))]
        return [Channel(entity.id, kind, value=state) for state in usual]
    if stats.numbers < 2:
        return []
    values, steps = np.clip([stats.values, stats.steps], -1e15, 1e15)
    only_rises = (
        stats.numbers > params.COUNTER_READINGS
        and stats.falls < params.COUNTER_FALLS * stats.numbers
    )
    if kind is Kind.COUNTER or (kind is Kind.TEXT and only_rises):
        rises = steps[steps > 0]
        span = float(np.quantile(rises, params.LARGE_STEP_QUANTILE)) if len(rises) else 0.0
        return [Channel(entity.id, Kind.COUNTER, span=span)] if span else []
    return _numeric(entity, values, steps)


def _numeric(entity: Entity, values: np.ndarray, steps: np.ndarray) -> list[Channel]:
    skewed = is_skewed(entity)
    before = values - steps
    if skewed:
        values, before = (np.sign(v) * np.sqrt(np.abs(v)) for v in (values, before))
    low, high = np.quantile(values, params.RANGE_QUANTILES)
    if high == low:
        low, high = values.min(), values.max()
    if high == low:
        return []
    span = float(high - low)
    step = np.quantile(np.abs(values - before), params.SWING_QUANTILE)
    swing = np.clip(params.SWING_STEPS * step / span, params.LEAST_SWING, 1)
    drifting = drifts(entity)
    return [
        Channel(
            entity.id,
            Kind.NUMERIC,
            "",
            float(low),
            span,
            float(swing),
            skewed,
            drifting,
        )
    ]
