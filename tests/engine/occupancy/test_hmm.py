from itertools import pairwise, product

import numpy as np
import pytest

from custom_components.home_activity.engine.occupancy import hmm
from custom_components.home_activity.engine.occupancy.chain import Chain, updated


@pytest.mark.parametrize("seed", range(5))
def test_the_two_passes_agree_with_adding_up_every_path(seed):
    rng, minutes, size = np.random.default_rng(seed), 5, 3
    tables = hmm.normalised(rng.random((2, 1, size, size)))
    start, likelihood = hmm.normalised(rng.random((1, size))), rng.random((minutes, 1, size))
    modes, counted = rng.integers(0, 2, minutes).tolist(), rng.random(minutes) < 0.7

    states, happened, total = np.zeros((minutes, size)), np.zeros((size, size)), 0
    for path in product(range(size), repeat=minutes + 1):
        steps = list(pairwise(path))
        chance = start[0, path[0]] * np.prod(
            [tables[modes[t], 0, a, b] * likelihood[t, 0, b] for t, (a, b) in enumerate(steps)]
        )
        total += chance
        states[range(minutes), path[1:]] += chance
        for step, counts in zip(steps[1:], counted[:-1], strict=True):
            happened[step] += chance * counts

    chain, belief, alpha = Chain([], [], start, lambda mode: tables[mode]), start, []
    for mode, seen in zip(modes, likelihood, strict=True):
        alpha.append(belief := updated(chain.predict(belief, mode), seen))
    beta = hmm.backward(chain.transitions, modes, likelihood)
    found = hmm.count_changes(chain.transitions, modes, np.array(alpha), likelihood * beta, counted)
    assert hmm.normalised(alpha * beta)[:, 0] == pytest.approx(states / total)
    assert found[0, 0] == pytest.approx(happened / total)
    assert found[1].sum() == pytest.approx(counted[:-1].sum())
