"""A first look through the history, to find each entity's channels and their scales."""

import math
from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from ..meaning.states import MISSING, Kind, is_on, kind_of, marks_movement, number
from ..types.home import DAY, MINUTE, Entity, History, Home
from ..types.report import Reason
from .channels import Channel

MOST_TEXT_STATES = 12
_FREE_TEXT = 200  # More distinct states than this are not counted: it is a title or a message.
_KEPT_READINGS = 512
_DRIFTING = frozenset({"temperature", "humidity", "pressure", "atmospheric_pressure"})
_DRIFTING_UNITS = frozenset({"°C", "°F", "K", "hPa", "mbar", "inHg"})
_SKEWED = frozenset({"power", "apparent_power", "illuminance"})
_SKEWED_UNITS = frozenset({"W", "VA", "lx"})


@dataclass(slots=True)
class _Tally:
    """What one entity did, in bounded space."""

    entity: Entity
    kind: Kind
    last: str = ""
    changes: int = 0
    numbers: int = 0
    falls: int = 0
    reading: float | None = None
    stride: int = 1
    readings: list[tuple[float, float]] = field(default_factory=list)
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
                self.readings.append((value, step))
                if len(self.readings) == 2 * _KEPT_READINGS:
                    # An odd stride, so that a value that alternates is seen on both sides.
                    del self.readings[::2]
                    self.stride = 2 * self.stride + 1
        elif len(self.texts) < _FREE_TEXT or state in self.texts:
            self.texts[state] += 1


@dataclass(frozen=True, slots=True)
class Survey:
    """The usable channels, grouped by area, and the span of the history."""

    channels: tuple[Channel, ...]
    ignored: dict[str, Reason]
    start: float
    end: float


def survey(home: Home, history: History) -> Survey | None:
    """Find a home's channels, or return `None` if none of its inputs has a known state."""
    # Ordered by entity id alone, so that an exported home gives the same model.
    areas = {area.id for area in home.areas}
    inputs = sorted((e for e in home.entities if e.area in areas), key=lambda e: e.entity_id)
    order = list(dict.fromkeys(entity.area for entity in inputs))
    inputs.sort(key=lambda entity: order.index(entity.area))
    tallies = {e.id: _Tally(e, kind) for e in inputs if (kind := kind_of(e))}
    movers = {e.id for e in inputs if marks_movement(e)}
    start, end, busy, last_busy = math.inf, -math.inf, 0, -1.0
    for time, entity, state in history:
        tally = tallies.get(entity)
        if tally is None or state in MISSING:
            continue
        start, end = min(start, time), time
        if state != tally.last:
            tally.add(time, state)
            if entity in movers and time // MINUTE != last_busy:
                busy, last_busy = busy + 1, time // MINUTE
    if start > end:
        return None

    days = len({day for tally in tallies.values() for day in tally.days})
    channels: list[Channel] = []
    ignored: dict[str, Reason] = {e.id: "uninformative" for e in inputs if e.id not in tallies}
    for key, tally in tallies.items():
        regular = key in movers and days >= 4 and len(tally.days) >= 0.8 * days
        found = _channels(tally, math.ceil(2 * busy / days) if regular else 0)
        channels += found
        if not found:
            ignored[key] = "constant" if tally.changes else "no_data"
    return Survey(tuple(channels), ignored, start, end)


def _channels(tally: _Tally, patience: int) -> list[Channel]:
    entity, kind = tally.entity, tally.kind
    if tally.changes < 2:
        return []
    if kind in {Kind.BINARY, Kind.EVENT}:
        return [Channel(entity.id, kind, patience=patience)]
    if kind is Kind.TEXT and 2 * tally.numbers <= tally.changes:
        usual = sorted(state for state, _ in tally.texts.most_common(MOST_TEXT_STATES))
        if len(usual) == 2:  # One is the other's opposite, so keep the busy one.
            usual = [max(usual, key=lambda state: bool(is_on(entity, state)))]
        return [Channel(entity.id, kind, value=state) for state in usual]
    if tally.numbers < 2:
        return []
    values, steps = np.array(tally.readings).clip(-1e15, 1e15).T
    only_rises = tally.numbers > 50 and tally.falls < 0.03 * tally.numbers
    if kind is Kind.COUNTER or (kind is Kind.TEXT and only_rises):
        rises = steps[steps > 0]
        span = float(np.quantile(rises, 0.9)) if len(rises) else 0.0
        return [Channel(entity.id, Kind.COUNTER, span=span)] if span else []
    return _numeric(entity, values, steps)


def _numeric(entity: Entity, values: np.ndarray, steps: np.ndarray) -> list[Channel]:
    skewed = entity.device_class in _SKEWED or entity.unit in _SKEWED_UNITS
    before = values - steps
    if skewed:
        values, before = (np.sign(v) * np.sqrt(np.abs(v)) for v in (values, before))
    low, high = np.quantile(values, [0.02, 0.98])
    if high == low:
        low, high = values.min(), values.max()
    if high == low:
        return []
    span = float(high - low)
    swing = np.clip(3 * np.quantile(np.abs(values - before), 0.95) / span, 0.15, 1)
    drifting = entity.device_class in _DRIFTING or entity.unit in _DRIFTING_UNITS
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
