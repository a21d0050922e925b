import numpy as np
import pytest

from training.reproduce.idek.ekmeans import thin
from training.reproduce.idek.network import Cluster, Radio, Traffic, simulate
from training.reproduce.idek.traffic import gated_traffic, head_gate_traffic, periodic_traffic

PLACES = np.array([[13.0, 0.0], [10.0, 0.0], [10.0, 4.0]])


def steady(to_head, to_base, framing=0):
    return Traffic(
        np.array([to_head], float), np.array([to_base], float), np.array([framing], float)
    )


def test_equation_4():
    assert Radio().sending(np.array([10.0])) == pytest.approx(50e-9 + 100e-12 * 100)
    assert Radio(exponent=1).sending(np.array([10.0])) == pytest.approx(50e-9 + 100e-12 * 10)


def test_a_minute_costs_what_was_worked_out_on_paper():
    cluster = Cluster(steady([100, 100, 200], [32, 32, 32], 4), PLACES, Radio())
    joules, uplink = cluster.spent(0, 1)

    assert cluster.head == 1  # All are full, and it is the nearest.
    assert uplink * 1e9 == pytest.approx(100 * 60)
    assert joules * 1e9 == pytest.approx([100 * 50.9, 100 * 60 + 300 * 50, 200 * 51.6])


def test_a_dead_head_is_replaced_by_the_fullest_node_and_not_the_nearest():
    radio = Radio(electronics=1.0, amplifier=0.0, battery=10_000)
    cluster = Cluster(steady([0, 0, 10], [0, 0, 0], 90), PLACES, radio)

    # Node 1 spends 100 a minute, which leaves 10,000 in node 0 and 9,000 in node 2. The election
    # costs each 64. Node 0 then lasts 100 minutes, and node 2 has 7,872 to spend at 90 a minute.
    assert cluster.run() * 1_440 == pytest.approx([200, 100, 288])
    assert cluster.replaced == 2


def test_lifetimes_agree_with_a_plain_count_minute_by_minute():
    rng, radio = np.random.default_rng(0), Radio(battery=0.002)
    traffic = Traffic(*(rng.integers(0, 99, shape) * 1.0 for shape in ((7, 3), (7, 3), 7)))
    energy, deaths, head, minute = [radio.battery] * 3, {}, 1, 0

    def cost(a, b):
        return 50e-9 + 100e-12 * ((a - b) ** 2).sum()

    while alive := [node for node in range(3) if node not in deaths]:
        if head in deaths:
            head = max(alive, key=energy.__getitem__)
            for node in alive:
                reach = max(cost(PLACES[head], PLACES[other]) for other in alive)
                energy[node] -= 64 * (reach if node == head else 50e-9)
        row, minute = minute % 7, minute + 1
        energy[head] -= (traffic.framing[row] + traffic.to_base[row, alive].sum()) * cost(
            PLACES[head], 0
        )
        for node in set(alive) - {head}:
            energy[node] -= traffic.to_head[row, node] * cost(PLACES[node], PLACES[head])
            energy[head] -= traffic.to_head[row, node] * 50e-9
        deaths |= {node: minute for node in alive if energy[node] <= 0}

    assert Cluster(traffic, PLACES, radio).run() * 1_440 == pytest.approx(
        [deaths[n] for n in range(3)]
    )


def test_a_network_is_as_old_as_its_first_dead_and_a_silent_node_never_dies():
    radio = Radio(electronics=1e-6, amplifier=0.0, battery=1.44 - 1e-9)
    found = simulate(
        [steady([0], [100]), steady([0], [0]), steady([0], [0]), steady([], [])], radio, 0
    )

    assert (found.to_heads_mj, found.total_mj) == pytest.approx((0, 144))
    assert (found.first_node_days, found.first_area_days, found.half_of_nodes_days) == (
        10,
        10,
        None,
    )


def test_ek_means_keeps_each_periods_first_reading_and_those_that_differ():
    kept, rebuilt = thin(np.array([[1.0, 1.0003, 1.0006, 1.0007, 5.0, 5.0, 5.0]]).T, 5)

    assert kept.ravel().tolist() == [True, False, True, False, True, True, False]
    assert rebuilt.ravel().tolist() == [1.0, 1.0, 1.0006, 1.0006, 5.0, 5.0, 5.0]


def test_nodes_send_on_change_and_heads_when_the_gate_is_open():
    traffic = gated_traffic(np.array([[0, 7], [1, 7], [1, 7]]), np.array([False, False, True]))

    assert traffic.to_head.tolist() == [[0, 0], [96, 0], [0, 0]]
    assert traffic.to_base.tolist() == [[0, 0], [0, 0], [32, 32]]
    assert traffic.framing.tolist() == [0, 0, 64]


def test_ek_means_sends_at_the_end_of_each_period():
    kept, rebuilt = thin(np.array([[0.0, 1, 0, 0, 0]]).T, 3)
    traffic = periodic_traffic(rebuilt, kept, 3)

    assert traffic.to_head.ravel().tolist() == [0, 0, 64 + 2 * 32, 0, 0]
    assert traffic.to_base.ravel().tolist() == [0, 0, 3 * 32, 0, 32]
    assert traffic.framing.tolist() == [0, 0, 64, 0, 64]


def test_a_head_that_gates_sends_its_memory_then_changes_and_else_notices():
    groups = np.array([0, 0, 1, 5, 5, 1])
    traffic = head_gate_traffic(np.tile([[2, 9]], (6, 1)), np.array([1, 0]), groups == 5, groups)

    assert traffic.framing.tolist() == [72, 0, 72, 64, 64, 72]
    assert traffic.notices == 3
    assert traffic.to_base.T.tolist() == [[0, 0, 0, 7 * 32, 2 * 32, 0], [0] * 6]
    assert traffic.to_head[0].tolist() == [2 * 96, 0]
