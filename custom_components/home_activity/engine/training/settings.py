"""What can be set about training. The defaults are what users get."""

from dataclasses import dataclass

from ..parameters.classifier import CLASS_WEIGHT
from ..parameters.gating import OPEN_SHARE


@dataclass(frozen=True, slots=True)
class Settings:
    """How to train.

    `groups` fixes k, which otherwise grows until every activity reaches `match_rate`. At the
    default of 1 it is the largest at once.
    A class counts as its labelled minutes to the power `-class_weight`.
    `open_share` is the most of the entity-minutes in training that the gates may forward.
    `weak` fills unlabelled time with weak labels, and `self_taught` fills what is left with the
    perceptron's own confident answers.
    """

    seed: int = 0
    gated: bool = True
    match_rate: float = 1.0
    groups: int | None = None
    class_weight: float = CLASS_WEIGHT
    open_share: float = OPEN_SHARE
    weak: bool = True
    self_taught: bool = False
