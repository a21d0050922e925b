"""Gather what there is to learn from: the occupancy model, the channels and the table of labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from ..errors import NoHistoryError, TooFewLabelsError
from ..features.history import SUMMARY_COLUMNS, WIDTH
from ..features.scaling import ChannelSurvey, FoundChannels
from ..limits import check_limit
from ..occupancy.absences import find_kinds, has_other_exits, holidays, measure_company
from ..occupancy.chains import HomeChains
from ..occupancy.learning import learn
from ..occupancy.measuring import measure_rows
from ..occupancy.model import IDLE, OUTCOMES, Occupancy
from ..occupancy.observer import observe_history
from ..occupancy.rows import Rows
from ..occupancy.states import IS_OUT, IS_UP, States, kind_of_activity
from ..occupancy.survey import SignalSurvey
from ..parameters import features, supervision
from ..parameters import training as params
from ..progress import Progress
from ..supervision.labelling import look_back, make_targets
from ..supervision.targets import Targets
from ..types.arrays import Floats, Ints
from ..types.home import DAY, HOUSEHOLD, MINUTE, Change, History, Home, Label
from ..types.timeline import label_indices
from .sampling import pick_minutes


@dataclass(frozen=True, slots=True)
class _Until:
    """A history that stops at a time."""

    history: History
    end: float

    def __iter__(self) -> Iterator[Change]:
        end = self.end
        return takewhile(lambda change: change[0] <= end, self.history)


@dataclass(frozen=True, slots=True, eq=False)
class Dataset:
    """A history, and what was found in it. The `heads` are the residents and then the household."""

    history: History
    end: float
    found: FoundChannels
    occupancy: Occupancy
    heads: tuple[str, ...]
    labels: list[Label]
    """Those of the user's labels that teach something."""
    labelled: Targets
    """Each of the latest minutes that the user has labelled, for scoring."""
    targets: Targets
    """The labels of the sampled minutes."""
    people: Floats
    """Where the occupancy model had each head at those minutes, by row, head and state."""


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
    """Read the history up to `until` twice, and label as much of it as can be."""
    check_limit("labels", len(labels))
    check_limit("activities", len({label.activity for label in labels}))
    heads = (*(resident.id for resident in home.residents), HOUSEHOLD)
    given = [label for label in labels if label.resident in heads]
    history = _Until(recorded, until)
    channels, signals = ChannelSurvey(home), SignalSurvey(home)
    for change in history:
        channels.observe(*change)
        signals.observe(*change)
    found = channels.result()
    end = until if until < np.inf else max([found.end, *(label.end for label in given)])
    prior = signals.result(end - found.start)

    rows = observe_history(home, prior, history, end)
    rows.counted = channels.recorded(rows.times) & ~rows.guests
    is_recent = rows.times >= end - params.WEAK_DAYS * DAY
    recent_rows = rows.take(is_recent)
    prior = measure_rows(prior, recent_rows)
    if prior.signals:
        kinds = find_kinds(prior, recent_rows, progress)
        absent = kinds == IS_OUT
        prior = replace(
            prior,
            other_exits=has_other_exits(prior, recent_rows, absent),
            company=1.0 if rows.readings.shape[1] > 1 else measure_company(recent_rows, absent),
        )
        rows.counted[is_recent] &= ~holidays(kinds != IS_UP)
    rows = rows.take(is_recent | (label_indices(given, rows.times) >= 0))
    counted = rows.times[rows.counted]
    used = [x for x in given if np.diff(np.searchsorted(counted, [x.start - MINUTE, x.end]))]
    if given and not used and not (weak and prior.signals):
        raise NoHistoryError("Nothing was recorded at the labelled times. Label other times.")
    occupancy = learn(prior, heads[:-1], rows, _known_kinds(used, heads, rows.times), progress)

    shown = States(occupancy.rooms).activities
    activities = tuple(sorted({*shown, *(label.activity for label in used)}))
    weak = weak and bool(occupancy.signals)
    if not (weak or (found.channels and len({label.activity for label in used}) > 1)):
        raise _nothing_to_learn(found, used)
    rows = rows.take(rows.counted)
    sampled, minutes = _sample(rows, heads, activities, used, len(found.channels), weak)
    hindsight = look_back(
        HomeChains(occupancy, heads[:-1]), heads, activities, rows, sampled, progress
    )
    hindsight.codes[:, (rows.times < end - params.WEAK_DAYS * DAY) | (not weak)] = -1
    every_minute = make_targets(heads, activities, used, rows.times, hindsight)
    targets = replace(every_minute.take(sampled), minutes=minutes)
    if recent:
        age = (end - targets.times) / params.HALF_LIFE
        targets.trust[:] *= np.maximum(0.5**age, params.LEAST_RECENCY)
    latest = every_minute.take(
        np.flatnonzero(every_minute.labelled.any(axis=0))[-params.SCORED_MINUTES :]
    )
    return Dataset(history, end, found, occupancy, heads, used, latest, targets, hindsight.people)


def _nothing_to_learn(found: FoundChannels, labels: Sequence[Label]) -> Exception:
    if not found.channels:
        return NoHistoryError("None of the chosen entities has changed. Choose others, or wait.")
    if labels:
        return TooFewLabelsError("Label at least two different activities, for a few minutes each.")
    return TooFewLabelsError(
        "No chosen entity shows where people are. Add a motion sensor, or label a few days."
    )


def _known_kinds(labels: Sequence[Label], heads: Sequence[str], times: Floats) -> Ints:
    """Return the household's labelled nights and outings, which show what the sensors do then."""
    whole = [
        label
        for label in labels
        if (label.resident == HOUSEHOLD or len(heads) == 2)
        and label.end - label.start > supervision.CORRECTION_TIME
        and label.weight == 1
        and kind_of_activity(label.activity) != IS_UP
    ]
    kinds = np.array([*(kind_of_activity(label.activity) for label in whole), -1], np.int8)
    return kinds[label_indices(whole, times)]


def _sample(
    rows: Rows,
    heads: Sequence[str],
    activities: Sequence[str],
    labels: Sequence[Label],
    channels: int,
    weak: bool,
) -> tuple[Ints, Floats]:
    """Pick minutes so that each labelled activity, and each sensor's use, is well represented."""
    kinds = []
    for head in heads:
        own = [label for label in labels if label.resident == head]
        codes = np.array([*(activities.index(label.activity) + 1 for label in own), 0], np.int8)
        kinds.append(codes[label_indices(own, rows.times)])
    if weak:
        active = rows.symbols % OUTCOMES != IDLE
        rarest = np.argsort(active.sum(axis=0), kind="stable")
        kinds.append(np.where(active.any(axis=1), active[:, rarest].argmax(axis=1) + 1, 0))
    cells = max(min(channels, features.MOST_CHANNELS) * WIDTH, channels * len(SUMMARY_COLUMNS))
    return pick_minutes(np.array(kinds), min(params.MOST_ROWS, params.MOST_CELLS // max(cells, 1)))
