"""Pick the few past episodes whose label would teach the model most.

An episode is worth asking about in so far as it looks unlike those already labelled, the user
has given few examples of what it was taken for, the model was unsure of it, and it is long for
its kind. Doubt alone is a poor guide: the model is sure and wrong about what nobody has taught it.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..model import Model
from ..recogniser import Recogniser
from ..types.arrays import Floats
from ..types.home import AWAY, DAY, HOUR, HOUSEHOLD, MINUTE, OTHER, SLEEPING, History, Label
from ..types.timeline import episodes
from .explain import explain
from .similarity import likeness, portraits

QUESTIONS_A_DAY = 3
REMEMBERED = 2 * DAY
"""Nobody can say what they were doing longer ago than this."""
COMPARED = 14 * DAY
"""Episodes are compared with the labels of this long, which the history should cover."""

_SHORTEST = 3 * MINUTE
_LONGEST_OTHER = 30 * MINUTE
_LONG_ENOUGH = 30 * MINUTE
_MOST_LABELS = 300
_HEAD_START = Counter({AWAY: 4, SLEEPING: 4, OTHER: 2})  # What weak labels are worth, in examples.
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
    if all(_sure(question, examples) for question in pool):
        return []
    compared = [label for label in labels if now - COMPARED < label.start < now]
    spans: list[Question | Label] = [
        *pool,
        *sorted(compared, key=lambda x: x.start)[-_MOST_LABELS:],
    ]
    rows = portraits(model, history, [(span.start, span.end) for span in spans])
    residents = np.array([question.resident for question in pool])

    def resembling(index: int) -> Floats:
        theirs = (residents == spans[index].resident) | (spans[index].resident == HOUSEHOLD)
        found: Floats = likeness(rows[: len(pool)], rows[index]) * theirs
        return found

    familiar = sum(map(resembling, range(len(pool), len(spans))), np.ones(len(pool)))
    lengths = _relative_lengths(pool)
    picked: list[Question] = []
    while len(picked) < room:
        worth = np.array([0 if q in picked else _need(q, examples) for q in pool])
        if not worth.any():
            break
        best = int((worth * np.sqrt(lengths) / familiar).argmax())
        picked.append(pool[best])
        examples[pool[best].resident, pool[best].guess] += 1
        familiar += resembling(best)
    return _with_options(model, history, picked)


def open_episodes(
    model: Model, history: History, settled: Sequence[Label | Question], now: float
) -> list[Question]:
    """Return every finished, recent episode that nothing `settled` overlaps."""
    recognised = episodes(Recogniser(model).replay(history, now, now - REMEMBERED))
    recent = [span for span in settled if span.end > now - REMEMBERED]
    found = []
    for resident in model.residents:
        taken = [span for span in recent if span.resident in (resident, HOUSEHOLD)]
        # The first episode began before the replay did, and the last may still be going on.
        for episode in recognised.get(resident, [])[1:]:
            start, end, guess = episode.start, episode.end, episode.activity
            if end > now or end - start < _SHORTEST or episode.confidence == 1:
                continue
            if guess == OTHER:  # Hours of it hold several things, and have no one answer.
                start += max(end - start - _LONGEST_OTHER, 0) // (2 * MINUTE) * MINUTE
                end = min(end, start + _LONGEST_OTHER)
            if not any(span.start < end and start < span.end for span in taken):
                found.append(Question(start, end, resident, guess, episode.confidence, (guess,)))
    return found


def _sure(question: Question, examples: Counter[tuple[str, str]]) -> bool:
    taught = examples[question.resident, question.guess]
    return question.confidence >= _SURE and taught >= _ENOUGH_EXAMPLES


def _need(question: Question, examples: Counter[tuple[str, str]]) -> float:
    """Return more for an unsure guess, and for an activity with few examples."""
    if _sure(question, examples):
        return 0.0
    # Untaught activities hide in `other`, however often that has been the answer.
    taught = 0 if question.guess == OTHER else examples[question.resident, question.guess]
    return math.sqrt(1.1 - question.confidence) / (1 + taught + _HEAD_START[question.guess])


def _relative_lengths(pool: Sequence[Question]) -> Floats:
    """Compare each length with its activity's longest, so that brief activities get their turn."""
    lengths = np.array([min(q.end - q.start, _LONG_ENOUGH) for q in pool], float)
    guesses = np.array([q.guess for q in pool])
    for guess in set(guesses):
        lengths[guesses == guess] /= lengths[guesses == guess].max()
    return lengths


def _with_options(model: Model, history: History, picked: Sequence[Question]) -> list[Question]:
    """Add the runners-up at each episode's middle."""
    middles = {q: (q.start + q.end) / 2 // MINUTE * MINUTE for q in picked}
    recogniser, options = Recogniser(model), {q: [q.guess] for q in picked}
    first, last = min(middles.values()), max(middles.values())
    for decision in recogniser.replay(history, last, first - HOUR):
        for question in (q for q in picked if middles[q] == decision.time):
            why = explain(recogniser, decision.time, question.resident)
            options[question] += [name for name, _ in why.runners_up]
    return [replace(q, options=tuple(dict.fromkeys(options[q]))[:_OPTIONS]) for q in picked]
