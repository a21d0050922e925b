"""Make room for what the user says about this moment, so that the newest word wins.

A word that was overruled has to end. Or it would come back into force when the newer one expires.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from homeassistant.util.ulid import ulid_now

from ..engine.types.answers import Answer
from ..engine.types.home import HOUSEHOLD, Resident
from ..engine.words.precedence import meant_by_household, what_counts
from ..formats.labels import StoredLabel
from ..inference.pipeline import Pipeline
from ..storage.label_store import LabelStore
from .unlabelled import uncovered


@dataclass(slots=True)
class Plan:
    """The labels to remove, and those to add."""

    remove: list[StoredLabel] = field(default_factory=list)
    add: list[StoredLabel] = field(default_factory=list)

    def end(self, label: StoredLabel, time: float) -> None:
        """Cut a label at a time."""
        self.remove.append(label)
        if label.start < time:
            self.add.append(replace(label, end=time, open=False))

    def hand_on(
        self, shared: StoredLabel, time: float, heirs: Iterable[str], labels: LabelStore
    ) -> None:
        """Let the household's label go on from a time as some residents' own, but for newer ones."""
        start = max(shared.start, time)
        newer = [x for x in labels.words(start, shared.end) if x.given > shared.given]
        self.add += [
            replace(shared, id=ulid_now(), resident=heir, start=first, end=last)
            for heir in heirs
            for first, last in uncovered(
                start, shared.end, (x for x in newer if x.resident == heir)
            )
        ]


def plan_statement(
    new: Sequence[StoredLabel],
    running: Mapping[str, StoredLabel],
    residents: Sequence[Resident],
    pipeline: Pipeline,
    labels: LabelStore,
) -> Plan:
    """Return the edit for a word about now: a label, or a correction's hold and then its label.

    Of the `running` labels, it ends those that it overrules.
    """
    who, activity, start = new[-1].resident, new[-1].activity, new[-1].start
    plan, overruled, named = Plan(), [who], list[str]()
    shown = pipeline.snapshot.answers.get(who)
    if who == HOUSEHOLD:
        own = [label for label in running.values() if label.resident != HOUSEHOLD]
        meant = _meant(activity, own, pipeline.guesses, residents)
        overruled += meant
        # Only their earlier word told that some of them are at home, or up, and that now ends.
        spared = [label for label in own if label.resident not in meant]
        if _meant(activity, spared, pipeline.guesses, residents) != meant:
            named = meant
    elif (shared := running.get(HOUSEHOLD)) and activity not in (
        shared.activity,
        shown and shown.activity,
    ):
        overruled.append(HOUSEHOLD)
        heirs = [one for one in covered_by_household(pipeline) if one != who]
        plan.hand_on(shared, start, heirs, labels)
    for one in overruled:
        if old := running.get(one):
            plan.end(old, start)
    plan.add += [replace(label, id=ulid_now(), resident=one) for one in named for label in new]
    plan.add += new
    return plan


def covered_by_household(pipeline: Pipeline) -> list[str]:
    """Return the residents whose answer is the word about the household."""
    return [one for one, whose in pipeline.snapshot.told.items() if one != whose == HOUSEHOLD]


def _meant(
    activity: str,
    own: Iterable[StoredLabel],
    guesses: Mapping[str, Answer],
    residents: Sequence[Resident],
) -> list[str]:
    """Return whom a new word about the household is about, given some residents' `own` words."""
    answers = what_counts(guesses, (label.word() for label in own), residents).answers
    return meant_by_household(activity, answers, residents)
