import json
from dataclasses import replace

import numpy as np
import pytest

from custom_components.home_activity.engine.types.home import Label
from tests.training.evaluate.homes import write_routine
from tests.training.reproduce.recordings import write_recordings
from training.cli import main
from training.errors import InputError
from training.readers import ReadOptions, read_source
from training.readers.source import Recording, TaggedEvent
from training.reproduce.multi_resident import product
from training.reproduce.multi_resident.experiment import SETTINGS
from training.reproduce.multi_resident.features import Added, added_features
from training.reproduce.multi_resident.paper import Coding, run_network, split
from training.reproduce.multi_resident.records import read_records

COOK, READ, SWEEP = ("r1", "task_2"), ("r1", "task_10"), ("r2", "task_3")


def records_of(*events):
    tagged = tuple(TaggedEvent(n, sensor, "on", pairs) for n, (sensor, *pairs) in enumerate(events))
    return read_records([Recording("P1", 0, 9, tagged[:10]), Recording("P2", 10, 99, tagged[10:])])


@pytest.fixture
def records():
    return records_of(
        *[("a", COOK)] * 2, *[("b", COOK)] * 6, *[("c", READ)] * 4, *[("a", SWEEP)] * 7,
        ("c", SWEEP, READ), ("b",),
    )  # fmt: skip


def test_either_tag_of_a_joint_event_is_right_and_no_answer_is_wrong(records):
    guesses = np.array([records.pairs.index(pair) for pair in (SWEEP, READ, COOK)] + [-1])

    assert len(records.time) == 20
    assert records.share_right(np.full(4, 19), guesses) == 0.5


def test_features_of_the_true_task_on_a_case_worked_out_on_paper(records):
    found = added_features(records, np.arange(20), Added.TRUE_TASK)

    # Cooking sets off b six times and a twice, and only resident 1 does it.
    assert found[0].tolist() == [1, 0, 2, 0.25, 0.25, 0]
    assert found[12].tolist() == [0, 2, 1, 0.875, 0, 0.875]


def test_features_for_every_task_know_neither_the_label_nor_the_test_records(records):
    train = np.arange(12)
    found = added_features(records, train, Added.EVERY_TASK)
    relabelled = replace(records, tagged=np.vstack([records.tagged[:12], ~records.tagged[12:]]))

    assert found[0].tolist() == found[12].tolist()
    assert found[0, 3:6].tolist() == [0.25, 0, 0]
    assert (added_features(relabelled, train, Added.EVERY_TASK) == found).all()


def test_the_split_is_70_15_15():
    parts = split(200, np.random.default_rng(0))

    assert [len(part) for part in parts] == [140, 30, 30]
    assert sorted(np.concatenate(parts)) == list(range(200))


@pytest.mark.parametrize("coding", Coding)
def test_only_the_leak_can_tell_tasks_that_are_drawn_at_random(coding):
    rng = np.random.default_rng(0)
    records = records_of(*((rng.choice(list("abcde")), (COOK, SWEEP)[n % 2]) for n in range(1_000)))
    right = {added: run_network(records, added, coding, seed=0) for added in Added}

    assert right[Added.TRUE_TASK] > 0.95
    assert max(right[Added.NONE], right[Added.EVERY_TASK]) < 0.62


def test_firing_rates_are_events_over_time(records):
    rates = product.firing_rates(records, np.arange(20), [Label(0, 240, "task_2", "r1")])

    assert rates[:, records.pairs.index(COOK)] == pytest.approx([2 / 300, 6 / 300, 0], abs=1e-5)


def test_the_engine_never_trains_on_the_recording_that_it_is_scored_on(tmp_path, monkeypatch):
    source = read_source(write_recordings(tmp_path, 3), ReadOptions(need_areas=False))
    train, seen = product.train, []

    def spy(home, history, labels, **options):
        times = [change[0] for change in history] + [label.start for label in labels]
        seen.append(
            [r.name for r in source.recordings if any(r.start <= t <= r.end for t in times)]
        )
        return train(home, history, labels, **options)

    monkeypatch.setattr(product, "train", spy)
    found = product.run_engine(
        source, read_records(source.recordings), replace(SETTINGS, gated=False)
    )

    assert seen == [["P02", "P03"], ["P01", "P03"], ["P01", "P02"]]
    assert min(found.resident_and_task, found.task_given_resident, found.both_tasks) > 0.85


def test_the_command_says_what_a_live_system_could_reach(tmp_path, capsys):
    out = tmp_path / "out" / "figures.json"
    assert (
        main(
            ["reproduce", "multi-resident", str(write_recordings(tmp_path, 2)), "--json", str(out)]
        )
        == 0
    )
    found = json.loads(out.read_text())

    assert (found["recordings"], found["events"]) == (2, 240)
    assert found["network"]["none"]["classes"] == 1
    assert found["tracker"]["open_shares"] == [1, 1]
    assert "a live system could reach 100.0%" in capsys.readouterr().out


def test_a_source_without_tagged_events_is_refused(tmp_path, capsys):
    assert main(["reproduce", "multi-resident", write_routine(tmp_path, 2)]) == 1
    assert "tagged with a resident and a task" in capsys.readouterr().err


def test_more_sensors_than_the_network_can_hold_are_refused():
    with pytest.raises(InputError, match="Too many sensors: 81, and the limit is 80"):
        records_of(*((f"s{n}", COOK) for n in range(81)))


@pytest.mark.slow
def test_on_the_papers_data_its_gain_needs_the_true_task(shared):
    source = read_source(shared / "raw" / "casas_adlmr", ReadOptions(need_areas=False))
    records = read_records(source.recordings)
    best_by_sensor = records.counts(np.arange(len(records.time))).max(axis=0).sum() / len(
        records.time
    )

    assert run_network(records, Added.TRUE_TASK, Coding.NUMBERS, 0) > 0.88
    for added in (Added.NONE, Added.EVERY_TASK):
        assert run_network(records, added, Coding.CLASSES, 0) == pytest.approx(
            best_by_sensor, abs=0.04
        )
