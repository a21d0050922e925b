"""Gathers what there is to learn from: the user's labels, weak labels and imagined days."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from ..errors import NoHistoryError, TooFewLabelsError
from ..features.scaling import Survey, survey
from ..limits import check_limit
from ..supervision.targets import Lessons, read_lessons
from ..supervision.weak import imagined_days, weak_labels
from ..types.arrays import Floats
from ..types.home import (
    AWAY,
    DAY,
    HOUR,
    HOUSEHOLD,
    MINUTE,
    OTHER,
    SLEEPING,
    Change,
    History,
    Home,
    Label,
)
from ..types.timeline import label_indices, minutes

WEAK_DAYS = 42
"""How far back unlabelled time is learnt from. The user's labels count however old they are."""

_ENOUGH_HISTORY = 3 * DAY
_HALF_LIFE = 5 * DAY
_MOST_EDGES = 2_000


@dataclass(frozen=True, slots=True)
class Watched:
    """Histories, one after another, that call `tick` as they are read and stop at `until`."""

    parts: tuple[History, ...]
    until: float
    tick: Callable[[], None]

    def __iter__(self) -> Iterator[Change]:
        # One at a time: thousands alive at once would keep the garbage collector busy.
        for count, change in enumerate(chain.from_iterable(self.parts)):
            if count % 4_096 == 0:
                self.tick()
            if change[0] > self.until:
                return
            yield change


@dataclass(frozen=True, slots=True, eq=False)
class Material:
    """A history with its channels and every minute's labels. `labels` are the user's."""

    history: History
    survey: Survey
    residents: tuple[str, ...]
    labels: list[Label]
    lessons: Lessons
    end: float


def gather(
    home: Home, history: Watched, labels: Sequence[Label], *, weak: bool, recent: bool
) -> Material:
    """Read the history once or twice, and label as much of it as can be."""
    check_limit("labels", len(labels))
    check_limit("activities", len({label.activity for label in labels}))
    residents = tuple(resident.id for resident in home.residents) or (HOUSEHOLD,)
    given = [label for label in labels if label.resident in {HOUSEHOLD, *residents}]
    found, end = survey(home, history), history.until
    if end == np.inf:
        end = max([found.end if found else 0.0, *(label.end for label in given)])
    start = found.start if found else end
    own = [replace(x, start=max(x.start, start), end=min(x.end, end)) for x in given]
    used = [whole for whole, part in zip(given, own, strict=True) if part.start < part.end]
    own = [label for label in own if label.start < label.end]
    if given and not own:
        raise NoHistoryError("The labels lie outside the history. Label a time that it covers.")

    window = minutes(max(start, end - WEAK_DAYS * DAY), end)
    older = [minutes(x.start, min(x.end, end - WEAK_DAYS * DAY)) for x in own]
    guessed: list[Label] = []
    if weak and (not own or _unlabelled_share(residents, own, window) > 0.05):
        guessed = weak_labels(home, history, float(window[0]), end) if len(window) else []
        seen = {label.activity for label in (*own, *guessed)}
        if end - start < _ENOUGH_HISTORY or not seen >= {AWAY, SLEEPING, OTHER}:
            history, imagined = _imagine(home, history, start)
            guessed += imagined
            older += [minutes(label.start, label.end) for label in imagined]
            found = survey(home, history)
    if found is None or not found.channels:
        raise NoHistoryError("None of the chosen entities has changed. Choose others, or wait.")
    times = np.unique(np.concatenate([window, *older, _edges(own or guessed, end)]))
    lessons = read_lessons(residents, own, guessed, times)
    if len(np.unique(lessons.codes[(lessons.codes >= 0)])) < 2:
        raise TooFewLabelsError("Label at least two different activities, for a few minutes each.")
    if recent:
        lessons.trust[:] *= np.maximum(0.5 ** ((end - lessons.times) / _HALF_LIFE), 0.05)
    return Material(history, found, residents, used, lessons, end)


def _edges(labels: Sequence[Label], end: float) -> Floats:
    """Return moments between the minutes around the latest labels' starts.

    They give a brief activity more examples, and teach what the first seconds of one look like.
    """
    starts = np.unique([label.start // MINUTE * MINUTE for label in labels])[-_MOST_EDGES:]
    times: Floats = (starts[:, None] + np.arange(-MINUTE, 2 * MINUTE, 15)).ravel()
    return times[times < end]


def _unlabelled_share(residents: Sequence[str], labels: Sequence[Label], times: Floats) -> float:
    """Return the share of the time without a label, for the resident who has most of that."""
    return max(
        float(
            (label_indices([x for x in labels if x.resident in {who, HOUSEHOLD}], times) < 0).sum()
        )
        for who in residents
    ) / max(len(times), 1)


def _imagine(home: Home, history: Watched, start: float) -> tuple[Watched, list[Label]]:
    """Put imagined days, and then a gap, before the real history."""
    first = (start // DAY - 28) * DAY
    changes, labels = imagined_days(home, first)
    last = max([first, *(label.end for label in labels), *(change[0] for change in changes)])
    gap = [(last + HOUR, entity.id, "unavailable") for entity in home.entities]
    return replace(history, parts=(changes, gap, *history.parts)), labels
