"""Which entities counted most for and against an answer, in words that a user knows."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..features.history import NEVER
from ..features.tracker import Tracker
from ..features.vectors import CLOCK_WIDTH
from ..meaning.states import MISSING, Kind, number, senses_presence
from ..model import Model
from ..types.answers import Answer, Evidence
from ..types.arrays import Floats
from ..types.home import AWAY, DAY, HOUR, MINUTE, Entity

_MOST = 4
_FAINT = 0.05
_OPENINGS = frozenset({"door", "garage_door", "opening", "window"})


def weigh_evidence(
    model: Model,
    tracker: Tracker,
    seen: Floats,
    resident: int,
    answer: Answer,
    rivals: Sequence[tuple[str, float]],
    now: float,
    whereabouts: str,
) -> tuple[tuple[Evidence, ...], tuple[Evidence, ...]]:
    """Return the evidence for and against an answer.

    An entity's weight is how far what the gates let through of it, `seen`, moves the answer's
    score ahead of its rivals', compared with an average minute.
    """
    if answer.activity == AWAY and whereabouts != "home" and whereabouts not in MISSING:
        who = next(r for r in model.home.residents if r.id == model.residents[resident])
        text = f"{who.name} not at home"
        return (Evidence(who.person, whereabouts, now - answer.since, 1.0, text),), ()
    if answer.activity not in model.activities:
        return (), ()
    shares, network = dict(rivals), model.network
    contrast = -np.array([shares.get(name, 0.0) for name in model.activities])
    contrast /= -contrast.sum() or 1
    contrast[model.activities.index(answer.activity)] = 1
    line = (network.weights[:-CLOCK_WIDTH, resident] @ contrast).reshape(network.means.shape)
    pulls = ((seen.reshape(line.shape) - network.means) * line).sum(axis=1)
    totals: defaultdict[str, float] = defaultdict(float)
    for channel, pull in zip(model.channels, pulls.tolist(), strict=True):
        totals[channel.entity] += pull
    found = []
    for key, weight in sorted(totals.items(), key=lambda pair: -abs(pair[1])):
        item = tracker.inputs[key]
        if item.known and abs(weight) >= _FAINT:
            seconds = max(now - item.since, 0.0)
            pressed = tracker.memory.moved[item.first]
            ago = now - pressed if pressed > NEVER / 2 else None
            text = describe(item.entity, item.kind, item.state, seconds, ago)
            found.append(Evidence(key, item.state, seconds, weight, text))
    return (
        tuple(item for item in found if item.weight > 0)[:_MOST],
        tuple(item for item in found if item.weight < 0)[:_MOST],
    )


def describe(entity: Entity, kind: Kind, state: str, seconds: float, ago: float | None) -> str:
    """Put a state that has held for `seconds`, and last moved `ago`, into words."""
    if kind in {Kind.EVENT, Kind.COUNTER}:
        verb = "used" if kind is Kind.EVENT else "rose"
        return f"{entity.title} " + ("idle" if ago is None else f"{verb} {_span(ago)} ago")
    if kind is Kind.NUMERIC:
        return f"{entity.title} at {round(number(state) or 0, 2):g} {entity.unit}".rstrip()
    if entity.device_class in _OPENINGS:
        state = {"on": "open", "off": "closed"}.get(state, state)
    elif senses_presence(entity):
        on = "detected" if entity.device_class == "motion" else "occupied"
        state = {"on": on, "off": "clear"}.get(state, state)
    return f"{entity.title} {state.replace('_', ' ')} for {_span(seconds)}"


def _span(seconds: float) -> str:
    for size, unit, least in ((DAY, "days", 2), (HOUR, "h", 2), (MINUTE, "min", 1)):
        if seconds >= least * size:
            return f"{seconds // size:.0f} {unit}"
    return f"{seconds:.0f} s"
