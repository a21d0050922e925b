"""Which entities counted most for and against an answer, in words that a user knows."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from ..features.history import NEVER
from ..meaning.states import Kind, is_out, number
from ..meaning.traits import state_in_words
from ..model import Model
from ..parameters import explain as params
from ..recogniser import Inspection, Recogniser
from ..types.answers import Answer, Evidence, Explanation
from ..types.home import AWAY, DAY, HOUR, HOUSEHOLD, MINUTE, Entity


def explain(recogniser: Recogniser, now: float, resident: str = HOUSEHOLD) -> Explanation:
    """Say why the answer at `now` is what it is."""
    found, model = recogniser.inspect(now), recogniser.model
    answers = found.decision.answers
    answer, who = answers[resident], resident
    if who not in model.residents:  # The household's answer is that of one of its residents.
        alike = [r for r in model.residents if answers[r].activity == answer.activity]
        who = max(alike, key=lambda r: answers[r].confidence)
    index = model.residents.index(who)
    own = found.probabilities[index] if found.probabilities else []
    pairs = zip(model.activities, own, strict=False)
    rivals = sorted((p for p in pairs if p[0] != answer.activity), key=lambda p: -p[1])
    rest = (1 - answer.confidence) / (sum(share for _, share in rivals) or 1)
    runners_up = tuple(
        (name, share * rest) for name, share in rivals[: params.MOST_RUNNERS_UP] if share > 1e-9
    )
    supporting, opposing = _weigh_evidence(model, found, index, answer, rivals, now)
    return Explanation(resident, answer, runners_up, found.decision.forwarded, supporting, opposing)


def _weigh_evidence(
    model: Model,
    inspection: Inspection,
    resident: int,
    answer: Answer,
    rivals: Sequence[tuple[str, float]],
    now: float,
) -> tuple[tuple[Evidence, ...], tuple[Evidence, ...]]:
    """Return the evidence for and against an answer.

    An entity's weight is how far what the gates let through of it moves the answer's score ahead
    of its rivals', compared with an average minute.
    """
    tracker, whereabouts = inspection.tracker, inspection.person_states[resident]
    if answer.activity == AWAY and is_out(whereabouts):
        who = next(r for r in model.home.residents if r.id == model.residents[resident])
        text = f"{who.name} not at home"
        return (Evidence(who.person, whereabouts, now - answer.since, 1.0, text),), ()
    if answer.activity not in model.activities:
        return (), ()
    shares, network = dict(rivals), model.network
    contrast = -np.array([shares.get(name, 0.0) for name in model.activities])
    contrast /= -contrast.sum() or 1
    contrast[model.activities.index(answer.activity)] = 1
    deviation = inspection.seen.reshape(network.means.shape) - network.means
    pulls = network.perceptron.contributions(deviation, resident, contrast)
    totals: defaultdict[str, float] = defaultdict(float)
    for channel, pull in zip(model.channels, pulls.tolist(), strict=True):
        totals[channel.entity] += pull
    found = []
    for key, weight in sorted(totals.items(), key=lambda pair: -abs(pair[1])):
        item = tracker.inputs[key]
        if item.known and abs(weight) >= params.FAINTEST_EVIDENCE:
            seconds = max(now - item.since, 0.0)
            pressed = tracker.history.moved[item.first]
            ago = now - pressed if pressed > NEVER / 2 else None
            text = describe(item.entity, item.kind, item.state, seconds, ago)
            found.append(Evidence(key, item.state, seconds, weight, text))
    return (
        tuple(item for item in found if item.weight > 0)[: params.MOST_EVIDENCE],
        tuple(item for item in found if item.weight < 0)[: params.MOST_EVIDENCE],
    )


def describe(entity: Entity, kind: Kind, state: str, seconds: float, ago: float | None) -> str:
    """Put a state that has held for `seconds`, and last moved `ago`, into words."""
    if kind in {Kind.EVENT, Kind.COUNTER}:
        verb = "used" if kind is Kind.EVENT else "rose"
        return f"{entity.title} " + ("idle" if ago is None else f"{verb} {_span(ago)} ago")
    if kind is Kind.NUMERIC:
        return f"{entity.title} at {round(number(state) or 0, 2):g} {entity.unit}".rstrip()
    return f"{entity.title} {state_in_words(entity, state)} for {_span(seconds)}"


def _span(seconds: float) -> str:
    for size, unit, least in ((DAY, "days", 2), (HOUR, "h", 2), (MINUTE, "min", 1)):
        if seconds >= least * size:
            return f"{seconds // size:.0f} {unit}"
    return f"{seconds:.0f} s"
