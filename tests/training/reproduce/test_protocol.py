import json
from dataclasses import replace

import numpy as np
import pytest

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.training.settings import Settings
from custom_components.home_activity.engine.types.home import DAY, HOUR, Entity
from tests.training.evaluate.homes import ROOMS, START, routine, source_of
from training.cli import main
from training.evaluate.folds import later_days
from training.evaluate.product import run_product
from training.evaluate.trial import lay_out
from training.readers.changes import StoredHistory
from training.reproduce.idek.product import clusters, groups, on_change_traffic, senders
from training.reproduce.idek.protocol import count, receive, send

MOTION, POWER = "binary_sensor.kitchen_motion", "sensor.kettle_power"
PERSON, VACUUM, UNUSED = "person.alex", "vacuum.robot", "binary_sensor.spare"


@pytest.fixture(scope="module")
def trained():
    """A simulated home with a number, a gap, an unused entity, and two that have no area."""
    (changes, labels), rng = routine(2), np.random.default_rng(0)
    changes += [(START, key, "off") for key in (MOTION, UNUSED)]
    changes += [(START, POWER, "0"), (START, PERSON, "home"), (START, VACUUM, "docked")]
    for noon in (START + 12 * HOUR, START + DAY + 12 * HOUR):
        for n, time in enumerate(noon + np.sort(rng.uniform(0, 2 * HOUR, 40))):
            changes += [(time, MOTION, ("on", "off")[n % 2]), (time, POWER, f"{n % 2 * 1999.5}")]
        changes += [(noon + HOUR, VACUUM, "cleaning"), (noon + 1.2 * HOUR, VACUUM, "docked")]
        changes += [(noon + 3 * HOUR, PERSON, "not_home"), (noon + 4 * HOUR, PERSON, "home")]
        changes += [(noon + 5 * HOUR, MOTION, "unavailable"), (noon + 6 * HOUR, MOTION, "off")]
    changes += [(START + DAY + 7 + 50 * n, UNUSED, ("on", "off")[n % 2]) for n in range(1_700)]
    changes = sorted(((float(t), key, state) for t, key, state in changes), key=lambda c: c[0])
    source = source_of(changes, labels, ROOMS | dict.fromkeys((MOTION, POWER, UNUSED), "Kitchen"))
    entities = (*source.home.entities, *(Entity(key, key, "") for key in (PERSON, VACUUM)))
    home = replace(source.home, entities=entities)
    trial = lay_out(replace(source, home=home, history=StoredHistory(changes)))
    (fold,) = later_days(trial)
    return trial, fold, *run_product(trial, fold, Settings())


def test_the_base_station_rebuilds_every_answer_from_the_counted_messages_alone(trained):
    trial, fold, _, model = trained
    read = senders(model)
    nodes = clusters(trial, read)
    packets = list(send(trial.history, nodes, read))
    start, end = START + DAY + 7 * HOUR, START + DAY + 19 * HOUR

    real, rebuilt = (
        list(Recogniser(model).replay(history, end, start, between=True))
        for history in (trial.history, receive(packets, nodes))
    )
    counted = on_change_traffic(trial, [fold], [model], everything=False)

    assert rebuilt == real
    assert any(decision.time % 60 for decision in real)
    assert {decision.answers[""].activity for decision in real} >= {"sleeping", "cooking"}
    assert {PERSON, VACUUM, POWER} <= read
    assert sum(own.to_base.sum() + own.framing.sum() for own in counted) == sum(
        64 + 8 * len(packet.payload) for packet in packets if packet.time > START + DAY - 60
    )


def test_only_plain_send_on_change_pays_for_what_the_model_does_not_read(trained):
    trial, fold, _, model = trained
    product, plain = (
        sum(own.to_head.sum() for own in on_change_traffic(trial, [fold], [model], everything=all_))
        for all_ in (False, True)
    )

    assert plain - product == 1_700 * 96


def test_the_groups_behind_the_notices_are_those_that_the_product_gates_by(trained):
    trial, fold, answers, model = trained
    found = groups(trial, model, fold.test)

    assert 0 < answers.forwarded.mean() < 1
    for column, gate in enumerate(model.network.gates):
        assert (gate.active[found[:, column]] == answers.forwarded[:, column]).all()


def test_any_state_arrives_as_it_was_and_in_its_order():
    nodes = [["a", "b"], ["c"]]
    history = [(1.5, "a", ""), (1.5, "c", "Küche ÿ\0"), (1.5, "b", "1234567.891"), (1.5, "a", "on")]

    assert list(receive(send(history, nodes, {"a", "b", "c"}), nodes)) == history


def test_bits_on_a_case_worked_out_on_paper():
    nodes = [["a", "b", "c"]]
    history = [(60, "a", "on"), (60, "b", "off"), (61, "b", "unknown"), (62, "c", "on")]
    packets = send([*history, (121, "a", "off")], nodes, {"a", "b"})
    (found,) = count(packets, nodes, np.array([60.0, 120.0]))

    assert found.framing.tolist() == [64, 64]
    assert found.to_head.tolist() == [[96, 96, 0], [0, 128, 0]]
    assert found.to_base.tolist() == [[48, 48, 0], [0, 80, 0]]


@pytest.mark.slow
@pytest.mark.parametrize("home", ["homes/ordonez_a", "motion/hh101"])
def test_on_real_homes_the_product_spends_less_than_idek_and_lives_longer(home, shared, tmp_path):
    out = tmp_path / "network.json"
    options = ["--network-only", "--days", "2", "--json", str(out)]
    assert main(["reproduce", "idek", str(shared / home), *options]) == 0
    network = json.loads(out.read_text())["network"]

    assert network["Home Activity"]["total_mj"] < network["IDEK"]["total_mj"]
    assert network["Home Activity"]["first_node_days"] > network["IDEK"]["first_node_days"]
