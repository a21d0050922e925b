"""Label a history by what is generally true of homes."""

import numpy as np

from ...meaning.roles import ROOMS_OF, Role
from ...meaning.sensors import Sensor
from ...types.arrays import Mask
from ...types.home import AWAY, HOUSEHOLD, MINUTE, OTHER, SLEEPING, History, Home, Label
from .absence import find_absence
from .sleep import find_sleep, in_bed
from .spans import spans
from .trace import OFF
from .traces import Traces
from .waking import find_bathroom, find_cooking, find_pastime, find_showers, find_work

_DOUBTFUL = ""

type _Layers = list[tuple[str, Mask]]
"""Activities and their minutes. A later layer covers an earlier one."""


def weak_labels(home: Home, history: History, start: float, end: float) -> list[Label]:
    """Return the household's labels from `start` up to `end`, then each resident's own."""
    traces = Traces(home, history, start, end)
    if not traces.length:
        return []
    layers = _household(traces)
    labels = _labels(traces, layers, HOUSEHOLD)
    for resident in home.residents:
        labels += _labels(traces, _own(traces, dict(layers), resident.id), resident.id)
    return labels


def _household(traces: Traces) -> _Layers:
    seen = traces.any(~trace.reads(None) for trace in traces.of(*set(Role) - {Role.VACUUM}))
    absence = find_absence(traces)
    cooking, kitchen = find_cooking(traces)
    return [
        (OTHER, seen),
        ("working", find_work(traces)),
        ("watching_tv", find_pastime(traces, Role.TV)),
        (SLEEPING, find_sleep(traces, seen & ~absence.away & ~absence.doubtful)),
        (_DOUBTFUL, kitchen),
        ("cooking", cooking),
        ("bathroom", find_bathroom(traces)),
        ("showering", find_showers(traces)),
        (AWAY, absence.away),
        (_DOUBTFUL, ~seen | (absence.doubtful & ~absence.away)),
    ]


def _own(traces: Traces, household: dict[str, Mask], resident: str) -> _Layers:
    """Return what a resident's own entities say. The rest of the time, the household's holds."""

    def own(sensor: Sensor) -> bool:
        return sensor.resident == resident

    layers: _Layers = []
    # A phone that was left behind, or is charging in the kitchen overnight, says nothing.
    up = ~(household[AWAY] | household[SLEEPING] | household[_DOUBTFUL])
    for tracker in traces.of(Role.WHEREABOUTS, where=own):
        layers.append((OTHER, up & ~tracker.reads(None) & ~tracker.reads("bedroom")))
        for activity, rooms in ROOMS_OF.items():
            if activity not in (OTHER, SLEEPING):
                there = traces.any(map(tracker.reads, rooms))
                layers.append((activity, up & there & household[activity]))
    return [
        *layers,
        ("working", up & find_pastime(traces, Role.DESK, own)),
        (SLEEPING, traces.any(map(in_bed, traces.of(Role.BED, where=own)))),
        (AWAY, traces.any(trace.reads(OFF) for trace in traces.of(Role.PERSON, where=own))),
    ]


def _labels(traces: Traces, layers: _Layers, resident: str) -> list[Label]:
    labels, covered = [], np.zeros(traces.length, dtype=bool)
    for activity, mask in reversed(layers):
        if activity != _DOUBTFUL:
            labels += [
                Label(
                    traces.start + start * MINUTE,
                    traces.start + end * MINUTE,
                    activity,
                    resident,
                )
                for start, end in spans(mask & ~covered)
            ]
        covered |= mask
    return sorted(labels, key=lambda label: label.start)
