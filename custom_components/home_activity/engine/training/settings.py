"""What can be set about training. The defaults are what users get."""

from dataclasses import dataclass

from ..parameters.gating import OPEN_SHARE


@dataclass(frozen=True, slots=True)
class Settings:
    """How to train. What is `None` is chosen on held-out days.

    `groups` fixes k, which otherwise grows until every activity reaches `match_rate`.
    A class counts as its labelled minutes to the power `-class_weight`.
    `open_share` is the most of the entity-minutes in training that the gates may forward.
    `weak` fills unlabelled time with weak labels.
    """

    seed: int = 0
    gated: bool = True
    match_rate: float | None = None
    groups: int | None = None
    class_weight: float | None = None
    open_share: float = OPEN_SHARE
    weak: bool = True
