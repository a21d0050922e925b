from dataclasses import replace

import numpy as np
import pytest

from tests.training.reproduce.recordings import write_recordings
from training.readers import ReadOptions, read_source
from training.readers.changes import StoredHistory
from training.reproduce.multi_resident.held_out import current_pairs, splits
from training.reproduce.multi_resident.records import read_records
from training.reproduce.multi_resident.tracker import run
from training.reproduce.multi_resident.tracker.event_model import EventModel
from training.reproduce.multi_resident.tracker.filter import follow
from training.reproduce.multi_resident.tracker.forest import memories, vote
from training.reproduce.multi_resident.tracker.hypotheses import Hypotheses


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = write_recordings(tmp_path_factory.mktemp("recordings"), 3)
    return read_source(folder, ReadOptions(need_areas=False))


@pytest.fixture(scope="module")
def records(source):
    return read_records(source.recordings)


def first_fold(source, records):
    """Return the open share, and all that is said of the first recording."""
    split, tally = next(splits(source, records)), run.Tally(records)
    fold = run._Fold(source, records, split, 0)
    fold.answer(share := fold.choose_open_share(), tally)
    return share, np.column_stack([tally.named, tally.guesses, tally.forwarded])[split.test]


def test_plain_tasks_are_followed_behind_gates_that_open_wider_than_usual(source, records):
    found = run.run_tracker(source, records, 0)

    assert min(found.shares.resident_and_task, found.shares.both_tasks) > 0.9
    assert min(found.open_shares) > run.OPEN_SHARE


def test_no_answer_depends_on_the_recordings_own_tags_or_on_its_later_events(source, records):
    first, rows = source.recordings[0], np.arange(len(records.time))
    later, middle = (records.recording == 0) & (rows >= 70), records.time[69]
    changed = replace(
        records,
        tagged=np.where(records.recording[:, None] == 0, records.tagged[:, ::-1], records.tagged),
        sensor=np.where(later, 0, records.sensor),
    )
    cut = replace(
        source,
        history=StoredHistory(c for c in source.history if not middle < c[0] <= first.end),
        labels=[label for label in source.labels if label.start > first.end],
    )
    (share, answers), (same_share, others) = first_fold(source, records), first_fold(cut, changed)

    assert share == same_share
    assert (answers[:70] == others[:70]).all()
    assert (answers[70:] != others[70:]).any()


def test_an_event_behind_a_closed_gate_changes_no_belief(source, records):
    split = next(splits(source, records))
    train, test = split.train, split.test
    passed = np.arange(len(test)) < 30
    pairs = current_pairs(records, source.labels)
    x, asked = memories(records, train, np.ones(len(train), bool)), memories(records, test, passed)
    votes = vote(x, pairs[train], records.tags()[train], asked, 10, 0)
    beliefs = [own for _, own in follow(records, test, passed, EventModel(records, train), votes)]

    assert (np.array(beliefs[29:]) == pairs[29]).all()
    assert (pairs[100] != pairs[29]).all()
    # Each resident's second sensor is in the memories only while its own event is being named.
    assert asked[100, : 5 * 4].reshape(5, 4)[:, 1::2].sum() == pytest.approx(5 * np.log(2))


def test_an_event_moves_only_those_who_have_a_part_in_it():
    one, both = np.array([[3, -1]]), np.array([[3, 5]])
    found = Hypotheses.opening(2, 3, 0.0).after(one, np.array([0]), 5, 10.0)

    assert (found.pair.tolist(), found.place.tolist()) == ([[3, -1]], [[5, -1]])
    found = found.after(both, np.array([1]), 0, 20.0)
    assert (found.began.tolist(), found.seen.tolist()) == ([[10, 20]], [[20, 20]])
    assert found.owner.tolist() == [[1, -1, 0]]
