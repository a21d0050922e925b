"""What training found out, kept with the model so that the user can be told."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, Self

type Reason = Literal["no_data", "constant", "uninformative"]
"""Why an entity is ignored."""


@dataclass(frozen=True, slots=True)
class ActivityScore:
    """How well one activity was recognised."""

    minutes: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, slots=True)
class Score:
    """One resident's results on labelled minutes that the model did not train on.

    `confusion[truth][guess]` counts minutes.
    """

    minutes: int
    accuracy: float
    macro_f1: float
    activities: dict[str, ActivityScore]
    confusion: dict[str, dict[str, int]]


@dataclass(frozen=True, slots=True)
class GateReport:
    """The share of time that a gate is closed, what opens it, and each entity's share of its say."""

    held_back: float
    opened_by: tuple[str, ...]
    importance: dict[str, float]


@dataclass(frozen=True, slots=True)
class Report:
    """What training found out.

    `scores` is by resident, and empty with too few labelled days to hold some out.
    `examples[resident][activity]` counts the user's labelled episodes.
    """

    scores: dict[str, Score]
    examples: dict[str, dict[str, int]]
    gates: dict[str, GateReport]
    ignored: dict[str, Reason]
    reduction: float

    @property
    def macro_f1(self) -> float | None:
        """The mean over residents, or `None` where nothing could be scored."""
        found = [score.macro_f1 for score in self.scores.values()]
        return sum(found) / len(found) if found else None

    @property
    def accuracy(self) -> float | None:
        """The mean over residents, or `None` where nothing could be scored."""
        found = [score.accuracy for score in self.scores.values()]
        return sum(found) / len(found) if found else None

    def renamed(
        self,
        entities: Mapping[str, str],
        areas: Mapping[str, str],
        residents: Mapping[str, str],
        activities: Mapping[str, str],
    ) -> Self:
        """Return the report with the ids in each mapping replaced."""
        scores = {
            resident: replace(
                score,
                activities=_rekey(score.activities, activities),
                confusion={
                    truth: _rekey(row, activities)
                    for truth, row in _rekey(score.confusion, activities).items()
                },
            )
            for resident, score in self.scores.items()
        }
        gates = {
            area: replace(
                gate,
                opened_by=tuple(activities.get(key, key) for key in gate.opened_by),
                importance=_rekey(gate.importance, entities),
            )
            for area, gate in self.gates.items()
        }
        examples = {who: _rekey(counts, activities) for who, counts in self.examples.items()}
        return replace(
            self,
            scores=_rekey(scores, residents),
            examples=_rekey(examples, residents),
            gates=_rekey(gates, areas),
            ignored=_rekey(self.ignored, entities),
        )


def _rekey[T](values: dict[str, T], names: Mapping[str, str]) -> dict[str, T]:
    return {names.get(key, key): value for key, value in values.items()}
