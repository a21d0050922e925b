"""What can be read off a home's history before any learning."""

from dataclasses import replace

import numpy as np

from ..parameters import learning as params
from ..types.arrays import Floats, Ints
from .model import ACTIVE, IDLE, LONG, ON, OUTCOMES, Occupancy, Signal
from .rows import Rows


def measure_rows(occupancy: Occupancy, rows: Rows) -> Occupancy:
    """Find each signal's false alarms, and the signals that repeat others or are left on."""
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
    return replace(occupancy, signals=tuple(signals))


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
