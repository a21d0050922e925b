"""What a gate lets through."""

import numpy as np

from custom_components.home_activity.engine.gating.gates import Gate, Gates


def test_moving_a_vector_inside_a_stable_group_changes_nothing():
    gates = Gates([Gate("room", np.float32([[0, 0], [1, 1]]), np.array([False, True]), 1)])
    x = np.float32([[0.1, 0.2], [0.3, -0.4], [0.9, 0.8]])
    seen, opened = gates.forward(x)
    assert seen.tolist() == [[0, 0], [0, 0], x[2].tolist()]
    assert opened.ravel().tolist() == [False, False, True]


def test_one_vector_is_gated_as_it_is_among_many():
    rng = np.random.default_rng(0)
    sizes = {"hall": (2, 3), "kitchen": (5, 4), "bedroom": (1, 2)}
    gates = Gates(
        [
            Gate(area, rng.random(size, np.float32), np.arange(size[0]) % 2 == 1, 1)
            for area, size in sizes.items()
        ]
    )
    x = rng.random((50, 9), np.float32)
    for row, seen, opened in zip(x, *gates.forward(x), strict=True):
        assert gates.forward_one(row) == [
            area for area, on in zip(sizes, opened, strict=True) if on
        ]
        assert row.tolist() == seen.tolist()
