"""Channels: the signals that entities are turned into, each about 0 at rest and 1 in use."""

import math
from dataclasses import dataclass

from ..meaning.states import Kind
from ..parameters.features import LARGEST_READING


@dataclass(frozen=True, slots=True)
class Channel:
    """One signal. A text entity has a channel for each of its usual states, `value`.

    A number maps `low` to 0 and `low + span` to 1, on a square-root scale if it is `skewed`, and
    `swing` is a large short-term move on that scale. A counter's `span` is a large step.
    A `drifting` level follows the seasons, so only its moves count.
    A channel that changes nearly every day has a `patience`: the minutes of movement
    elsewhere in the home after which its silence means that it is dead.
    """

    entity: str
    kind: Kind
    value: str = ""
    low: float = 0.0
    span: float = 1.0
    swing: float = 1.0
    skewed: bool = False
    drifting: bool = False
    patience: int = 0

    def scaled(self, reading: float) -> float:
        """Put a number on this channel's scale, where one wild reading cannot run away."""
        if self.skewed:
            reading = math.copysign(math.sqrt(abs(reading)), reading)
        level = (reading - self.low) / self.span
        is_wild = not -LARGEST_READING <= level <= LARGEST_READING
        return math.copysign(LARGEST_READING, level) if is_wild else level
