"""What the pipeline hands from each stage to the next."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from ..engine.types.answers import Answer, Decision


@dataclass(slots=True)
class PipelineRun:
    """One decision on its way from the model to the sensors. Each stage changes it in place."""

    now: float
    decision: Decision
    """The model's decision, which has no answers while there is no model."""
    previous: dict[str, Answer]
    """The answers that the last run ended with."""
    final: bool
    """False for a draft, which is a decision between two whole minutes."""
    all_quiet: bool
    """True if the run follows a start, a new model or a change of the home's set-up."""
    undamped: dict[str, Answer] = field(default_factory=dict)
    """The model's answers as they came, which its `ongoing` and `areas` go with."""
    answers: dict[str, Answer] = field(default_factory=dict)
    guesses: dict[str, Answer] = field(default_factory=dict)
    """The answers before the user's word was applied."""
    told: dict[str, str] = field(default_factory=dict)
    """For each answer that is the user's own word, whom that word was said of."""
    summaries: dict[str, Answer] = field(default_factory=dict)
    """What is going on in each area, and whether anyone is doing each activity."""
    quiet: set[str] = field(default_factory=set)
    """The answers and summaries whose change is no news about the home, and triggers nothing."""
    settling: bool = False
    """True while devices are coming back after a start."""

    @property
    def changed(self) -> set[str]:
        """Those whose activity differs from the last run's."""
        return changed(self.previous, self.answers)


type Stage = Callable[[PipelineRun], None]


def changed(before: Mapping[str, Answer], after: Mapping[str, Answer]) -> set[str]:
    """Return the keys whose activity is new or different."""
    return {
        key
        for key, answer in after.items()
        if key not in before or before[key].activity != answer.activity
    }
