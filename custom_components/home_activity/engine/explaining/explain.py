"""What else the model considered, and which entities moved its score."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from ..model import Model
from ..parameters import explain as params
from ..recogniser import Recogniser
from ..types.answers import Answer
from ..types.arrays import Floats
from ..types.home import HOUSEHOLD


@dataclass(frozen=True, slots=True)
class Explanation:
    """An answer, and its runners-up with the likeliest first.

    An entity's pull is how far what the gates let through of it moves the answer's score ahead
    of its rivals', compared with an average minute.
    """

    answer: Answer
    runners_up: tuple[tuple[str, float], ...]
    forwarded: tuple[str, ...]
    pulls: dict[str, float]


def explain(
    recogniser: Recogniser, now: float, resident: str = HOUSEHOLD, answer: Answer | None = None
) -> Explanation:
    """Weigh up an answer, by default the model's own latest."""
    model, gatherer = recogniser.model, recogniser.gatherer
    if (evidence := recogniser.evidence) is None:
        return Explanation(answer or Answer(None, 0.0, now), (), (), {})
    guesses = recogniser.decoder.guesses
    answer = answer or guesses[resident]
    # The household's answer is that of its surest resident who does the same, if there is one.
    alike = [one for one in model.residents if guesses[one].activity == answer.activity]
    if resident == HOUSEHOLD and alike:
        resident = max(alike, key=lambda one: guesses[one].confidence)
    head = model.heads.index(resident)
    pairs = zip(model.activities, evidence.chances[head] if evidence.seen else (), strict=False)
    rivals = sorted((p for p in pairs if p[0] != answer.activity), key=lambda p: -p[1])
    rest = (1 - answer.confidence) / (sum(share for _, share in rivals) or 1)
    runners_up = tuple(
        (name, min(share * rest, answer.confidence))
        for name, share in rivals[: params.MOST_RUNNERS_UP]
        if share > 1e-9
    )
    seen = gatherer.gates.forward(gatherer.vector(now)[0])[0] if model.channels else np.zeros(0)
    pulls = _pulls(model, seen, head, answer.activity, dict(rivals))
    return Explanation(answer, runners_up, evidence.forwarded, pulls)


def _pulls(
    model: Model, seen: Floats, resident: int, activity: str | None, rivals: dict[str, float]
) -> dict[str, float]:
    if activity not in model.activities or not model.channels:
        return {}
    network = model.network
    contrast = -np.array([rivals.get(name, 0.0) for name in model.activities])
    contrast /= -contrast.sum() or 1
    contrast[model.activities.index(activity)] = 1
    deviation = seen.reshape(network.means.shape) - network.means
    pulls = network.perceptron.contributions(deviation, resident, contrast)
    totals: defaultdict[str, float] = defaultdict(float)
    for channel, pull in zip(model.channels, pulls.tolist(), strict=True):
        totals[channel.entity] += pull
    return dict(totals)
