"""What can be read off a home's history before any learning."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ..meaning.roles import WASHROOMS
from ..parameters import occupancy as params
from ..progress import Progress
from ..types.arrays import Floats, Ints
from ..types.home import History, Home
from .chains import HomeChains
from .doors import USED
from .forward_backward import smooth_household
from .model import ACTIVE, IDLE, LONG, ON, OUTCOMES, Occupancy, Signal
from .observer import Observer
from .priors import prior_occupancy
from .rows import Rows
from .transitions import ASLEEP


def measure_signals(home: Home, history: History, drop_unused: bool) -> Occupancy:
    """Return the prior model with each signal's hold time, and without those that never start."""
    occupancy = prior_occupancy(home)
    observer = Observer(home, occupancy, ())
    for change in history:
        observer.observe(*change)
    lengths = {signal.stored.entities: signal.lengths for signal in observer.signals}
    if drop_unused:
        unused = {key for keys, own in lengths.items() if not own for key in keys}
        occupancy = prior_occupancy(home, unused, _resting_positions(occupancy, history))

    def with_hold(signal: Signal) -> Signal:
        own = lengths[signal.entities]
        if signal.role != "motion" or len(own) < params.HOLD_SAMPLES[0]:
            return signal
        hold = min(float(np.quantile(own, params.HOLD_QUANTILE)), params.LONGEST_HOLD)
        return replace(signal, hold=round(hold))

    return replace(occupancy, signals=tuple(map(with_hold, occupancy.signals)))


def _resting_positions(occupancy: Occupancy, history: History) -> dict[str, bool]:
    """Return the washrooms' doors that are nearly always one way, and whether that is open."""
    washrooms = {room.area for room in occupancy.rooms if room.kind in WASHROOMS}
    doors = (s for s in occupancy.signals if s.role == "door" and s.area in washrooms)
    seconds = {signal.entities[0]: Counter[str]() for signal in doors}
    last: dict[str, tuple[float, str]] = {}
    for time, key, state in history if seconds else ():
        if key in seconds:
            since, before = last.get(key, (time, ""))
            seconds[key][before] += round(time - since)
            last[key] = time, state
    return {
        key: own["on"] > own["off"]
        for key, own in seconds.items()
        if min(own["on"], own["off"]) < params.SELDOM * (own["on"] + own["off"])
    }


def measure_rows(occupancy: Occupancy, rows: Rows, progress: Progress) -> Occupancy:
    """Find each signal's false alarms, those that repeat others or are left on, and other exits."""
    starts = (rows.symbols < ON * OUTCOMES) & (rows.symbols % OUTCOMES > 0)
    nights = rows.symbols[np.isin(rows.hours, params.SMALL_HOURS) & rows.counted]
    left_on = (nights >= LONG * OUTCOMES).sum(axis=0) > params.LEFT_ON * len(nights)
    signals = []
    for index, signal in enumerate(occupancy.signals):
        peers = starts[:, [_repeats(signal, other) for other in occupancy.signals]]
        together = (peers & starts[:, index, None]).sum(axis=0)
        overlap = together**2 / np.maximum(peers.sum(axis=0) * starts[:, index].sum(), 1)
        weight = round(min(1 / max(float(overlap.sum()), 1), signal.weight), 3)
        rates = _with_background(signal.rates, rows.symbols[:, index])
        signals.append(replace(signal, rates=rates, weight=weight, left_on=bool(left_on[index])))
    occupancy = replace(occupancy, signals=tuple(signals))
    return replace(occupancy, other_exits=_has_other_exits(occupancy, rows, progress))


def _with_background(rates: Floats, symbols: Ints) -> Floats:
    """Add the false alarms that a signal gives even in its quietest hours to every situation."""
    off = symbols[symbols < ON * OUTCOMES]
    size = params.BACKGROUND_MINUTES
    if len(off) < params.LEAST_BACKGROUNDS * size:
        return rates
    started = off[: len(off) // size * size].reshape(-1, size) % OUTCOMES > 0
    background = np.quantile(started.mean(axis=1), params.BACKGROUND_QUANTILE)
    if background < params.LEAST_BACKGROUND:
        return rates
    rates = rates.copy()
    rates[:, :ON, ACTIVE] += background * rates[:, :ON, IDLE]
    rates[:, :ON, IDLE] *= 1 - background
    return rates


def _repeats(signal: Signal, other: Signal) -> bool:
    """Say whether a signal may only repeat another, as a light does that motion turns on."""
    follows = other.role == "motion" and signal.role != "exit"
    return other.area == signal.area and (other.role == signal.role or follows)


def _has_other_exits(occupancy: Occupancy, rows: Rows, progress: Progress) -> bool:
    """Say whether most long absences by day, judged by the quiet alone, ended with no door being used."""
    sees_lounge = any(room.watched and room.kind == "living_room" for room in occupancy.rooms)
    if not (occupancy.doors and sees_lounge and occupancy.sees_sleep):
        return False  # Quiet would not show that the home is empty.
    chains = HomeChains(replace(occupancy, other_exits=True), ())
    states = smooth_household(chains, rows, chains.start.household, progress).states
    away = (states[:, 0, :ASLEEP].sum(axis=1) > 0.5) & rows.seen
    spans = np.flatnonzero(np.diff(away, prepend=False, append=False)).reshape(-1, 2).tolist()
    slack, by_day = params.ABSENCE_SLACK, np.array(params.SLEEP)[rows.hours] == 0
    used = [
        bool((rows.doors[end - slack : end + slack] == USED).any())
        for start, end in spans
        if by_day[start:end].sum() >= max(params.LONG_ABSENCE, (end - start) / 2)
        and end < len(away)
        and rows.seen[end]
    ]
    return used.count(False) > max(used.count(True), 1)
