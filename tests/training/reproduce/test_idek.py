import json

import numpy as np
import pytest

from tests.training.evaluate.homes import routine_source, write_routine
from training.cli import main
from training.evaluate.folds import later_days
from training.evaluate.literal.readings import area_vectors, sample
from training.evaluate.trial import lay_out
from training.reproduce.idek.semi_supervised import hide_episodes, self_train


def test_whole_episodes_are_hidden_until_as_many_are_missing_as_in_the_paper():
    codes = np.repeat([*[0, 1] * 49, 2, 0, 1], 10)
    kept = hide_episodes(codes, np.arange(1_010) < 1_000, np.random.default_rng(0)).reshape(-1, 10)

    assert (kept == kept[:, :1]).all()
    assert (kept[:100, 0] < 0).sum() == 36  # The paper lacks 36.98%.
    assert kept[98, 0] == 2  # An activity's only episode stays.
    assert kept[100, 0] == -1  # It is not for training.


def test_a_source_with_enough_unlabelled_time_keeps_its_labels():
    codes = np.repeat([0, -1, 1, -1, 0, 1], 10)[:50]

    assert (hide_episodes(codes, np.ones(50, bool), np.random.default_rng(0)) == codes).all()


def test_self_training_finds_plain_hidden_labels_again():
    trial = lay_out(routine_source(4))
    fold, readings = later_days(trial)[0], sample(trial)
    vectors = area_vectors(trial, readings.values, readings.is_text, fold.train)
    found = self_train(trial, fold, vectors, lambda _: np.ones((len(trial.times), 2), bool), 0)

    assert 0 < found.recovered.sum() == len(found.recovered) <= 0.37 * 2_880
    assert (found.after.guesses[""] == trial.truth[""][fold.test]).all()


@pytest.mark.slow
def test_the_command_gives_every_table(tmp_path, capsys):
    home, out = write_routine(tmp_path / "home", 3), tmp_path / "idek.json"
    assert main(["reproduce", "idek", home, "--json", str(out), "--distance", "1000"]) == 0
    found, text = json.loads(out.read_text()), capsys.readouterr().out

    for title in (
        "Figure 7",
        "Table 3",
        "Table 4",
        "Table 5",
        "Semi-supervised",
        "energy",
        "lifetime",
    ):
        assert title in text
    later = {name: sides["later_days"] for name, sides in found["approaches"].items()}
    assert later["Original"]["balanced_accuracy"] == later["IDEK"]["balanced_accuracy"] == 1
    # Every change falls on the hour, so only each period's first reading is kept.
    assert [own["reduction"] for own in later.values()][:3] == pytest.approx([0, 0.8, 0.9])
    matches = {m["activity"]: (m["area"], m["k"]) for m in found["matches"]}
    assert (matches["sleeping"], matches["cooking"]) == (("Bedroom", 2), ("Kitchen", 2))
    # Two heads send 2 * 64 + 3 * 32 bits a minute over about a kilometre.
    network = found["network"]
    assert network["Original"]["to_base_mj"] == pytest.approx(224 * 1_440 * 0.10005, rel=0.01)
    assert network["IDEK"]["total_mj"] < network["Original"]["total_mj"]
    assert network["Home Activity"]["total_mj"] <= network["Send on change, no gate"]["total_mj"]
    assert network["Gates at the heads, at least"]["notices_a_day"] > 0


@pytest.mark.parametrize("value", ["0", "-1", "nan", "inf"])
def test_a_battery_must_hold_something(value, capsys):
    with pytest.raises(SystemExit):
        main(["reproduce", "idek", "home", "--battery", value])
    assert "is not above 0" in capsys.readouterr().err
