"""What the pipeline hands from each stage to the next."""

from collections.abc import Callable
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
    answers: dict[str, Answer] = field(default_factory=dict)
    guesses: dict[str, Answer] = field(default_factory=dict)
    """The answers before the user's word was applied."""
    told: frozenset[str] = frozenset()
    """The residents whose answer is the user's own word."""
    quiet: set[str] = field(default_factory=set)
    """The residents whose change of answer is no news about the home, and triggers nothing."""

    @property
    def changed(self) -> bool:
        """Whether anyone's activity differs from the last run's."""
        return any(
            (before := self.previous.get(resident)) is None or before.activity != answer.activity
            for resident, answer in self.answers.items()
        )


type Stage = Callable[[PipelineRun], None]
