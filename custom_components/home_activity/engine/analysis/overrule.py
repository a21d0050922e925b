"""Lay the user's word over the model's answers. The sensors and the past share this one rule."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..types.answers import Answer, combine
from ..types.home import AWAY, HOUSEHOLD, SLEEPING, Resident


class Overruled(NamedTuple):
    """Everyone's answer, and for those that the user gave, whom the word was said of."""

    answers: dict[str, Answer]
    told: dict[str, str]


def overrule(
    guesses: Mapping[str, Answer],
    words: Iterable[tuple[str, Answer]],
    residents: Sequence[Resident],
    others: Answer | None = None,
) -> Overruled:
    """Apply words, each said of a resident or the household, from the oldest to the newest.

    `others` answers for whoever else is at home. Without it, an activity of the household that
    is no resident's is taken for theirs.
    """
    answers, told = dict(guesses), dict[str, str]()
    ids = [resident.id for resident in residents]
    others = others or _unexplained(guesses, ids)
    for who, word in words:
        if who == HOUSEHOLD:
            meant = meant_by_household(word.activity, answers, residents)
            if not meant or word.activity in {AWAY, SLEEPING}:
                others = word
            for one in (HOUSEHOLD, *meant):
                answers[one], told[one] = word, HOUSEHOLD
        elif who in ids:
            answers[who], told[who] = word, who
            # The newest word comes first, and so wins among equals.
            order = sorted(ids, key=lambda one: one != who)
            parts = {one: answers.get(one, Answer(None, 0.0, word.since)) for one in order}
            parts |= {HOUSEHOLD: others} if others else {}
            answers[HOUSEHOLD] = joint = combine(parts.values())
            told.pop(HOUSEHOLD, None)
            if joint.confidence == 1:
                speaker = next(one for one in parts if parts[one].activity == joint.activity)
                told[HOUSEHOLD] = told.get(speaker, HOUSEHOLD)
    return Overruled(answers, told)


def meant_by_household(
    activity: str | None, answers: Mapping[str, Answer], residents: Sequence[Resident]
) -> list[str]:
    """Return the residents whom a word about the household is about.

    `away` is about all. Anything else is about those at home, and leaves a sleeper asleep if
    someone else is up. If nobody seems to be at home, it is about those with no tracker.
    """
    if activity == AWAY:
        return [resident.id for resident in residents]
    doing = {one.id: answers[one.id].activity if one.id in answers else None for one in residents}
    at_home = [one for one, now in doing.items() if now != AWAY]
    awake = [one for one in at_home if doing[one] != SLEEPING]
    if awake and activity != SLEEPING:
        return awake
    return at_home or [resident.id for resident in residents if not resident.person]


def _unexplained(guesses: Mapping[str, Answer], residents: Sequence[str]) -> Answer | None:
    household = guesses.get(HOUSEHOLD)
    theirs = {guesses[one].activity for one in residents if one in guesses}
    return household if household and household.activity not in {None, *theirs} else None
