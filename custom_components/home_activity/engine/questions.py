"""Pick the few past episodes whose label would teach the model most.

An episode is worth asking about in so far as the model was unsure of it, it is long enough to
remember and to learn from, and the user has given few examples of what it was taken for.
"""

import math
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from .home import DAY, HOUR, HOUSEHOLD, MINUTE, OTHER, History, Label
from .model import Model
from .recogniser import Recogniser
from .timeline import episodes

QUESTIONS_A_DAY = 3
REMEMBERED = 2 * DAY
"""Nobody can say what they were doing longer ago than this."""

_SHORTEST = 3 * MINUTE
_LONGEST_OTHER = 30 * MINUTE
_SURE = 0.8
_ENOUGH_EXAMPLES = 3
_OPTIONS = 3


@dataclass(frozen=True, slots=True)
class Question:
    """What was `resident` doing then? `options` are the likeliest answers, `guess` first."""

    start: float
    end: float
    resident: str
    guess: str
    confidence: float
    options: tuple[str, ...]


def pick_questions(
    model: Model,
    history: History,
    labels: Sequence[Label],
    now: float,
    asked: Iterable[tuple[float, Question]] = (),
    limit: int = QUESTIONS_A_DAY,
) -> list[Question]:
    """Return new questions, best first. Those `asked` within a day count against `limit`."""
    earlier = list(asked)
    room = limit - sum(now - at < DAY for at, _ in earlier)
    if room <= 0:
        return []
    pool = open_episodes(model, history, [*labels, *(question for _, question in earlier)], now)
    examples = Counter(
        (resident, label.activity)
        for label in labels
        for resident in model.residents
        if label.resident in (resident, HOUSEHOLD)
    )
    picked: list[Question] = []
    while len(picked) < room:
        worth = {q: _worth(q, examples[q.resident, q.guess]) for q in pool if q not in picked}
        if not any(worth.values()):
            break
        picked.append(max(worth, key=worth.__getitem__))
        examples[picked[-1].resident, picked[-1].guess] += 1
    return [_with_options(model, history, question) for question in picked]


def open_episodes(
    model: Model, history: History, settled: Sequence[Label | Question], now: float
) -> list[Question]:
    """Return every finished, recent episode that nothing `settled` overlaps."""
    decisions = list(Recogniser(model).replay(history, now, now - REMEMBERED))
    recent = [span for span in settled if span.end > now - REMEMBERED]
    found = []
    for resident in model.residents:
        taken = [span for span in recent if span.resident in (resident, HOUSEHOLD)]
        # The first episode began before the replay did, and the last may still be going on.
        for episode in episodes(decisions, resident)[1:]:
            start, end, guess = episode.start, episode.end, episode.activity
            if end > now or end - start < _SHORTEST or episode.confidence == 1:
                continue
            if guess == OTHER:  # Hours of it hold several things, and have no one answer.
                start += max(end - start - _LONGEST_OTHER, 0) // (2 * MINUTE) * MINUTE
                end = min(end, start + _LONGEST_OTHER)
            if not any(span.start < end and start < span.end for span in taken):
                found.append(Question(start, end, resident, guess, episode.confidence, (guess,)))
    return found


def _worth(question: Question, examples: int) -> float:
    if question.confidence >= _SURE and examples >= _ENOUGH_EXAMPLES:
        return 0.0
    length = math.sqrt(min(question.end - question.start, HOUR) / HOUR)
    return (1.1 - question.confidence) * length / math.sqrt(1 + examples)


def _with_options(model: Model, history: History, question: Question) -> Question:
    middle, recogniser = (question.start + question.end) / 2, Recogniser(model)
    deque(recogniser.replay(history, middle, middle - HOUR), maxlen=0)
    rivals = (name for name, _ in recogniser.explain(middle, question.resident).runners_up)
    return replace(question, options=tuple(dict.fromkeys((question.guess, *rivals)))[:_OPTIONS])
