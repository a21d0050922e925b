"""What a gate lets through."""

import numpy as np

from custom_components.home_activity.engine.gating.gates import Gate, Gates


def test_moving_a_vector_inside_a_stable_group_changes_nothing():
    gates = Gates([Gate("room", np.float32([[0, 0], [1, 1]]), np.array([False, True]), 1)])
    x = np.float32([[0.1, 0.2], [0.3, -0.4], [0.9, 0.8]])
    seen, opened = gates.forward(x)
    assert seen.tolist() == [[0, 0], [0, 0], x[2].tolist()]
    assert opened.ravel().tolist() == [False, False, True]
