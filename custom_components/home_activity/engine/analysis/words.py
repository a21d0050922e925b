"""The user's word laid over the model's answers, so that everyone's answers agree."""

from collections.abc import Iterable, Mapping, Sequence

from ..types.answers import Answer, combine
from ..types.home import AWAY, HOUSEHOLD, SLEEPING


def overrule(
    guesses: Mapping[str, Answer], words: Iterable[tuple[str, Answer]], residents: Sequence[str]
) -> dict[str, Answer]:
    """Return the answers once each of the `words` is in place. They come oldest first."""
    answers = dict(guesses)
    for whose, word in words:
        unseen = Answer(None, 0.0, word.since)
        answers[whose] = word
        own = {one: answers.get(one, unseen) for one in residents}
        if whose == HOUSEHOLD:
            answers |= dict.fromkeys(_meant(word.activity, own), word)
        else:
            # Of equally sure answers the first is taken, which has to be the newest.
            answers[HOUSEHOLD] = combine([word, *own.values()])
    return answers


def _meant(activity: str | None, answers: Mapping[str, Answer]) -> list[str]:
    """Return the residents whom a word about the household is about."""
    if activity == AWAY:
        return list(answers)
    at_home = [one for one, answer in answers.items() if answer.activity != AWAY]
    if activity == SLEEPING:
        return at_home
    if any(answer.activity == activity for answer in answers.values()):
        return []
    return [one for one in at_home if answers[one].activity != SLEEPING] or at_home
