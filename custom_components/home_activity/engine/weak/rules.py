"""Label a history by what is generally true of homes."""

import numpy as np

from ..home import AWAY, HOUSEHOLD, MINUTE, OTHER, SLEEPING, History, Home, Label
from .absence import find_absence
from .roles import Role
from .sleep import find_sleep, in_bed
from .spans import Mask, spans
from .traces import OFF, Traces
from .waking import find_bathroom, find_cooking, find_pastime, find_showers

_DOUBTFUL = ""

type _Layers = list[tuple[str, Mask]]
"""Activities and their minutes. A later layer covers an earlier one."""


def weak_labels(home: Home, history: History, start: float, end: float) -> list[Label]:
    """Return the household's labels from `start` up to `end`, then each resident's own."""
    traces = Traces(home, history, start, end)
    if not traces.length:
        return []
    labels = _labels(traces, _household(traces), HOUSEHOLD)
    for resident in home.residents:
        labels += _labels(traces, _own(traces, resident.id), resident.id)
    return labels


def _household(traces: Traces) -> _Layers:
    seen = traces.known(*set(Role) - {Role.PERSON, Role.VACUUM})
    absence = find_absence(traces)
    cooking, kitchen = find_cooking(traces)
    return [
        (OTHER, seen),
        ("working", find_pastime(traces, Role.DESK)),
        ("watching_tv", find_pastime(traces, Role.TV)),
        (SLEEPING, find_sleep(traces, seen & ~absence.away & ~absence.doubtful)),
        (_DOUBTFUL, kitchen),
        ("cooking", cooking),
        ("bathroom", find_bathroom(traces)),
        ("showering", find_showers(traces)),
        (_DOUBTFUL, absence.doubtful),
        (AWAY, absence.away),
        (_DOUBTFUL, ~seen),
    ]


def _own(traces: Traces, resident: str) -> _Layers:
    layers: _Layers = []
    layers += [
        (SLEEPING, in_bed(t)) for t in traces.of(Role.BED) if t.cue.resident == resident
    ]
    layers += [
        (AWAY, t.reads(OFF))
        for t in traces.of(Role.PERSON)
        if t.cue.resident == resident
    ]
    return layers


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
