"""What counts at a moment. The sensors, the timeline, Routine and training share this one rule."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..types.answers import Answer, combine
from ..types.home import AWAY, HOUSEHOLD, SLEEPING, Label, Resident


class Counted(NamedTuple):
    """Everyone's answer, and the label behind each answer that the user gave."""

    answers: dict[str, Answer]
    told: dict[str, Label]


def what_counts(
    guesses: Mapping[str, Answer],
    words: Iterable[Label],
    residents: Sequence[Resident],
    others: Answer | None = None,
) -> Counted:
    """Lay the labels that cover one moment, in any order, over the model's guesses for it.

    The newest label wins. `others` answers for whoever else is at home. Without `others`, an
    activity of the household that is no resident's is taken for theirs.
    """
    answers, told = dict(guesses), dict[str, Label]()
    ids = [resident.id for resident in residents]
    others, of_everyone = others or _unexplained(guesses, ids), None
    for word in sorted(words, key=_rank):
        who, said = word.resident, Answer(word.activity, 1.0, word.start)
        if who == HOUSEHOLD:
            meant, of_everyone = meant_by_household(word.activity, answers, residents), word
            if not meant or word.activity in {AWAY, SLEEPING}:
                others = said
            for one in (HOUSEHOLD, *meant):
                answers[one], told[one] = said, word
        elif who in ids:
            answers[who], told[who] = said, word
            # The newest word comes first, and so wins among equals.
            order = sorted(ids, key=lambda one: one != who)
            parts = [answers.get(one, Answer(None, 0.0, word.start)) for one in order]
            answers[HOUSEHOLD] = joint = combine([*parts, others] if others else parts)
            told.pop(HOUSEHOLD, None)
            behind = (of_everyone, *map(told.get, order))
            agreeing = [x for x in behind if x and x.activity == joint.activity]
            if agreeing and joint.confidence == 1:
                told[HOUSEHOLD] = agreeing[0]
    return Counted(answers, told)


def _rank(word: Label) -> tuple[bool, float, bool, float, str]:
    """Put a linked entity's labels first, and then the user's from the oldest to the newest.

    Of two that are equally new, as in a file that does not say, a resident's own comes last.
    """
    return not word.source, word.given, word.resident != HOUSEHOLD, word.start, word.resident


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
