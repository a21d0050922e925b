"""Fitting the trees that judge whether waiting pays."""

import json
import sys

import numpy as np
import pytest

from custom_components.home_activity.engine.occupancy.trees import Trees
from custom_components.home_activity.engine.occupancy.waiting import TREES
from training.fit_waiting import __main__ as command
from training.fit_waiting import boosting
from training.fit_waiting.examples import examples
from training.fit_waiting.flats import read_flat


def test_the_shipped_trees_credit_the_flats_that_they_were_fitted_on():
    document = json.loads(TREES.read_text())

    assert document["credit"] == command.CREDIT
    assert len(document["flats"]) == 8


@pytest.mark.slow
def test_trees_fitted_on_one_flat_know_who_is_awake_in_another(shared, tmp_path, monkeypatch):
    out = tmp_path / "trees.json"
    monkeypatch.setattr(boosting, "_TREES", 15)
    monkeypatch.setattr(sys, "argv", ["fit", str(shared / "motion" / "hh103"), "--out", str(out)])
    command.main()

    _, other = read_flat(shared / "motion" / "hh109")
    x, y = examples(other, np.random.default_rng(0))
    awake, chances = y[:, 0], Trees.loads(out.read_text()).chances(x)[:, 0]
    assert np.mean((chances - awake) ** 2) < 0.7 * awake.var()
