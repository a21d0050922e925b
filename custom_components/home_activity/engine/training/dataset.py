"""Gather what there is to learn from: the user's labels, weak labels and imagined days."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from ..errors import NoHistoryError, TooFewLabelsError
from ..features.scaling import FoundChannels, find_channels
from ..limits import check_limit
from ..parameters import training as params
from ..supervision.targets import Targets, make_targets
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


@dataclass(frozen=True, slots=True)
class _Joined:
    """Histories, one after another, that stop at `until`."""

    parts: tuple[History, ...]
    until: float

    def __iter__(self) -> Iterator[Change]:
        for change in chain.from_iterable(self.parts):
            if change[0] > self.until:
                return
            yield change


@dataclass(frozen=True, slots=True, eq=False)
class Dataset:
    """A history with its channels and every minute's labels. `labels` are the user's."""

    history: History
    found: FoundChannels
    residents: tuple[str, ...]
    labels: list[Label]
    targets: Targets
    end: float


def build_dataset(
    home: Home,
    recorded: History,
    labels: Sequence[Label],
    until: float,
    *,
    weak: bool,
    recent: bool,
) -> Dataset:
    """Find the channels of the history up to `until`, and label as much of it as can be."""
    check_limit("labels", len(labels))
    check_limit("activities", len({label.activity for label in labels}))
    residents = tuple(resident.id for resident in home.residents) or (HOUSEHOLD,)
    given = [label for label in labels if label.resident in {HOUSEHOLD, *residents}]
    history = _Joined((recorded,), until)
    found, end = find_channels(home, history), until
    if end == np.inf:
        end = max([found.end if found else 0.0, *(label.end for label in given)])
    start = found.start if found else end
    own = [replace(x, start=max(x.start, start), end=min(x.end, end)) for x in given]
    used = [whole for whole, part in zip(given, own, strict=True) if part.start < part.end]
    own = [label for label in own if label.start < label.end]
    if given and not own:
        raise NoHistoryError("The labels lie outside the history. Label a time that it covers.")

    window = minutes(max(start, end - params.WEAK_DAYS * DAY), end)
    older = [minutes(x.start, min(x.end, end - params.WEAK_DAYS * DAY)) for x in own]
    guessed: list[Label] = []
    if weak and (not own or _unlabelled_share(residents, own, window) > params.UNLABELLED_SHARE):
        guessed = weak_labels(home, history, float(window[0]), end) if len(window) else []
        seen = {label.activity for label in (*own, *guessed)}
        if end - start < params.ENOUGH_HISTORY or not seen >= {AWAY, SLEEPING, OTHER}:
            history, imagined = _imagine(home, history, start)
            guessed += imagined
            older += [minutes(label.start, label.end) for label in imagined]
            found = find_channels(home, history)
    if found is None or not found.channels:
        raise NoHistoryError("None of the chosen entities has changed. Choose others, or wait.")
    times = np.unique(np.concatenate([window, *older, _edges(own or guessed, end)]))
    targets = make_targets(residents, own, guessed, times)
    if len(np.unique(targets.codes[(targets.codes >= 0)])) < 2:
        raise TooFewLabelsError("Label at least two different activities, for a few minutes each.")
    if recent:
        targets.trust[:] *= np.maximum(
            0.5 ** ((end - targets.times) / params.HALF_LIFE), params.LEAST_RECENCY
        )
    return Dataset(history, found, residents, used, targets, end)


def _edges(labels: Sequence[Label], end: float) -> Floats:
    """Return moments between the minutes around the latest labels' starts.

    They give a brief activity more examples, and teach what the first seconds of one look like.
    """
    starts = np.unique([label.start // MINUTE * MINUTE for label in labels])[-params.MOST_EDGES :]
    times: Floats = (starts[:, None] + np.arange(-MINUTE, 2 * MINUTE, params.EDGE_SECONDS)).ravel()
    return times[times < end]


def _unlabelled_share(residents: Sequence[str], labels: Sequence[Label], times: Floats) -> float:
    """Return the share of the time without a label, for the resident who has most of that."""
    return max(
        float(
            (label_indices([x for x in labels if x.resident in {who, HOUSEHOLD}], times) < 0).sum()
        )
        for who in residents
    ) / max(len(times), 1)


def _imagine(home: Home, history: _Joined, start: float) -> tuple[_Joined, list[Label]]:
    """Put imagined days, and then a gap, before the real history."""
    first = (start // DAY - params.IMAGINED_DAYS_BEFORE) * DAY
    changes, labels = imagined_days(home, first)
    last = max([first, *(label.end for label in labels), *(change[0] for change in changes)])
    gap = [(last + HOUR, entity.id, "unavailable") for entity in home.entities]
    return replace(history, parts=(changes, gap, *history.parts)), labels
