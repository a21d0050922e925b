"""Gather what there is to learn from: the user's labels, weak labels and imagined days."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

import numpy as np

from ..errors import NoHistoryError, TooFewLabelsError
from ..features.scaling import FoundChannels, find_channels
from ..limits import check_limit
from ..meaning.roles import Role
from ..meaning.sensors import sensors_of
from ..meaning.states import MISSING
from ..occupancy.corrections import apply_corrections
from ..occupancy.learning import learn
from ..occupancy.measuring import measure_signals
from ..occupancy.model import Occupancy
from ..occupancy.observer import observe_history
from ..occupancy.rows import Rows
from ..parameters import supervision
from ..parameters import training as params
from ..progress import Progress
from ..supervision.imagined import imagined_days
from ..supervision.targets import Targets, make_targets
from ..supervision.weak import WeakLabels, known_codes, weak_labels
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
from .sampling import thin_older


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
    """A history with its channels, and the labels of its minutes, of which old ones are thinned.

    `labels` are those of the user's that teach something. `heads` are those whom `targets` are
    for: the residents, and then the household if it may be more than they.
    """

    history: History
    found: FoundChannels
    occupancy: Occupancy
    residents: tuple[str, ...]
    heads: tuple[str, ...]
    labels: list[Label]
    weak: WeakLabels
    targets: Targets
    end: float


def build_dataset(
    home: Home,
    recorded: History,
    labels: Sequence[Label],
    until: float,
    progress: Progress,
    *,
    weak: bool,
    recent: bool,
) -> Dataset:
    """Find the channels of the history up to `until`, and label as much of it as can be."""
    check_limit("labels", len(labels))
    check_limit("activities", len({label.activity for label in labels}))
    residents = tuple(resident.id for resident in home.residents) or (HOUSEHOLD,)
    heads = (*residents, HOUSEHOLD) if _needs_household(home) else residents
    people = heads[:-1]
    given = [label for label in labels if label.resident in {HOUSEHOLD, *residents}]
    history = _Joined((recorded,), until)
    found, end = find_channels(home, history), until
    if end == np.inf:
        end = max([found.end if found else 0.0, *(label.end for label in given)])
    start = found.start if found else end
    used = _recorded(home, history, given, start, end)
    own = [replace(x, start=max(x.start, start), end=min(x.end, end)) for x in used]

    enough, since = end - start >= params.ENOUGH_HISTORY, max(start, end - params.WEAK_DAYS * DAY)
    occupancy = measure_signals(home, history, drop_unused=enough)
    window = minutes(since, end)
    wanted = weak and (
        not own or _unlabelled_share(residents, own, window) > params.UNLABELLED_SHARE
    )
    if not (wanted or (weak and people)):
        since = np.inf
    observed = observe_history(home, occupancy, people, history, end)
    occupancy, guessed = _learn_occupancy(occupancy, heads, own, *observed, since, progress)
    del observed  # A year of it takes tens of megabytes.
    if not wanted:
        guessed.best[:, : len(residents)] = -1
    seen = guessed.activities() | {label.activity for label in own}
    if wanted and occupancy.signals and not (enough and seen >= {AWAY, SLEEPING, OTHER}):
        changes, imagined = _imagine(home, occupancy, people, start, progress)
        history, guessed = replace(history, parts=(changes, recorded)), guessed.after(imagined)
        window = np.concatenate([imagined.times, window])
        found = find_channels(home, history)
    if found is None or not found.channels:
        raise NoHistoryError("None of the chosen entities has changed. Choose others, or wait.")
    if not own and not guessed.activities():
        raise TooFewLabelsError(
            "No chosen entity shows where people are. Add a motion sensor, or label a few days."
        )
    starts = [*(label.start for label in own), *_weak_starts(guessed)]
    targets = thin_older(make_targets(heads, own, guessed, _times(window, own, starts, end)))
    guessed = guessed.only_at(targets.times)
    if len(np.unique(targets.codes[(targets.codes >= 0)])) < 2:
        raise TooFewLabelsError("Label at least two different activities, for a few minutes each.")
    if recent:
        targets.trust[:] *= np.maximum(
            0.5 ** ((end - targets.times) / params.HALF_LIFE), params.LEAST_RECENCY
        )
    return Dataset(history, found, occupancy, residents, heads, used, guessed, targets, end)


def _learn_occupancy(
    prior: Occupancy,
    heads: Sequence[str],
    labels: Sequence[Label],
    times: Floats,
    rows: Rows,
    since: float,
    progress: Progress,
) -> tuple[Occupancy, WeakLabels]:
    """Fit the occupancy model to the rows and the labels, and label the minutes from `since`."""
    *people, household = heads
    codes = known_codes([x for x in labels if _teaches_occupancy(x, household)], times)
    occupancy = learn(prior, people, rows, codes, progress)
    told = [x for x in labels if not x.source and _is_everyones(x, household)]
    occupancy = apply_corrections(occupancy, times, rows, told, progress)
    return occupancy, weak_labels(occupancy, people, times, rows, codes, since, progress)


def _needs_household(home: Home) -> bool:
    """Say whether the household can differ from its residents: all but one untracked person."""
    if len(home.residents) != 1:
        return bool(home.residents)
    return any(s.role is Role.PERSON or s.resident != HOUSEHOLD for s in sensors_of(home))


def _teaches_occupancy(label: Label, household: str) -> bool:
    """Say whether a label is of a whole night or outing, which shows what the sensors do then."""
    is_long = label.end - label.start > supervision.CORRECTION_TIME and label.weight == 1
    return is_long and _is_everyones(label, household) and label.activity in (AWAY, SLEEPING)


def _is_everyones(label: Label, household: str) -> bool:
    """Say whether a label is for everyone, given the head that answers for the `household`."""
    return label.resident in (HOUSEHOLD, household)


def _recorded(
    home: Home, history: History, labels: Sequence[Label], start: float, end: float
) -> list[Label]:
    """Return the labels that do not lie wholly outside the history, or in a gap in it."""
    areas = {area.id for area in home.areas}
    inputs, known = {e.id for e in home.entities if e.area in areas}, set[str]()
    edges: list[float] = []
    for time, entity, state in history if labels else ():
        if entity in inputs:
            (known.discard if state in MISSING else known.add)(entity)
            if bool(known) != len(edges) % 2:
                edges.append(time)
    spans = np.clip([*edges, *[end] * (len(edges) % 2), end, end], start, end).reshape(-1, 2)
    following = np.searchsorted(spans[:, 1], [label.start for label in labels], "right")
    starts = np.append(spans[:, 0], np.inf)[following].tolist()
    return [label for label, at in zip(labels, starts, strict=True) if at < min(label.end, end)]


def _weak_starts(weak: WeakLabels) -> list[float]:
    changes = np.flatnonzero(np.diff(weak.best[:, -1])) + 1
    return [float(time) for time in weak.times[changes[weak.best[changes, -1] >= 0]]]


def _times(window: Floats, labels: Sequence[Label], starts: Sequence[float], end: float) -> Floats:
    """Return the moments to learn from: the `window`, the labelled ones before it, and edges."""
    periods = sorted((x.start, min(x.end, end - params.WEAK_DAYS * DAY)) for x in labels)
    older, reached = [], -np.inf
    for first, last in periods:
        older.append(minutes(max(first, reached), last))
        reached = max(reached, last)
    return np.unique(np.concatenate([window, *older, _edges(starts, end)]))


def _edges(starts: Sequence[float], end: float) -> Floats:
    """Return moments between the minutes around the latest labels' starts.

    They give a brief activity more examples, and teach what the first seconds of one look like.
    """
    latest = np.unique([start // MINUTE * MINUTE for start in starts])[-params.MOST_EDGES :]
    times: Floats = (latest[:, None] + np.arange(-MINUTE, 2 * MINUTE, params.EDGE_SECONDS)).ravel()
    return times[times < end]


def _unlabelled_share(residents: Sequence[str], labels: Sequence[Label], times: Floats) -> float:
    """Return the share of the time without a label, for the resident who has most of that."""
    return max(
        float(
            (label_indices([x for x in labels if x.resident in {who, HOUSEHOLD}], times) < 0).sum()
        )
        for who in residents
    ) / max(len(times), 1)


def _imagine(
    home: Home, occupancy: Occupancy, people: Sequence[str], start: float, progress: Progress
) -> tuple[list[Change], WeakLabels]:
    """Return imagined days, and then a gap, to put before the real history."""
    first = (start // DAY - params.IMAGINED_DAYS_BEFORE) * DAY
    changes, labels = imagined_days(home, first)
    last = labels[-1].end
    times, rows = observe_history(home, occupancy, people, changes, last)
    gap = [(last + HOUR, entity.id, "unavailable") for entity in home.entities]
    return changes + gap, weak_labels(
        occupancy, people, times, rows, known_codes(labels, times), first, progress
    )
