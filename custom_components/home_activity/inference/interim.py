"""What the sensors show while no model of today's home answers.

That is before the first model, just after a restart, and from a change of the residents or the
activities until the retrain that follows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..engine.parameters.decoder import TOSS_UP
from ..engine.types.answers import EMPTY, Answer, Snapshot
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER, Label
from ..engine.words.precedence import what_counts
from ..home.layout import Layout


def fit_to_layout(snapshot: Snapshot, layout: Layout) -> Snapshot:
    """Drop the residents who were removed, and turn the activities that were into `other`."""
    known = {None, EMPTY, *layout.activities}

    def fitted(answers: Mapping[str, Answer]) -> dict[str, Answer]:
        return {
            key: answer if answer.activity in known else replace(answer, activity=OTHER)
            for key, answer in answers.items()
        }

    return replace(
        snapshot,
        answers=fitted({key: x for key, x in snapshot.answers.items() if key in layout.everyone}),
        areas=fitted(snapshot.areas),
        floors=fitted(snapshot.floors),
        ongoing={name: one for name, one in snapshot.ongoing.items() if name in known},
    )


def with_words(
    guessed: Snapshot, words: Sequence[Label], layout: Layout, *, guests: bool
) -> Snapshot:
    """Lay the user's word over the people's answers. The rooms wait for the model."""
    answers, labels = what_counts(guessed.answers, words, layout.home.residents)
    if guests and (household := answers.get(HOUSEHOLD)) and household.activity == AWAY:
        answers[HOUSEHOLD] = replace(household, activity=OTHER, confidence=TOSS_UP)
        labels.pop(HOUSEHOLD, None)
    doing = {x.activity: x for x in answers.values() if x.activity not in (None, AWAY, OTHER)}
    overruled = {guessed.answers[one].activity for one in labels.keys() & guessed.answers.keys()}
    ongoing = {name: one for name, one in guessed.ongoing.items() if name not in overruled}
    return replace(
        guessed,
        answers=answers,
        ongoing={str(name): one for name, one in doing.items()} | ongoing,
        told={one: label.resident for one, label in labels.items()},
    )
