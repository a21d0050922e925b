"""One live decision, against scikit-learn's predictions on vectors that are ready."""

import time
from statistics import median

import numpy as np
from sklearn.cluster import KMeans
from sklearn.linear_model import Perceptron

from custom_components.home_activity.engine.recogniser import Recogniser
from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE

from .figures import Figure, Job
from .large_home import LargeHome
from .prepared import large_model

_ROUNDS, _ROUND = 40, 50


def measure(job: Job) -> list[Figure]:
    """Decide after each change of an evening, in turns with scikit-learn."""
    model, large = large_model(job), LargeHome(1)
    evening = large.start + DAY - 5 * HOUR
    recogniser = Recogniser(model)
    for _ in recogniser.replay(large, evening, evening - 10 * MINUTE):
        pass
    changes = (change for change in large if change[0] > evening)

    # The cost of a prediction depends on the shapes alone, and these are the model's.
    rng, gates = np.random.default_rng(0), model.network.gates
    vectors = [rng.random((500, gate.centroids.shape[1]), np.float32) for gate in gates]
    groupings = [
        KMeans(len(gate.centroids), n_init=1, random_state=0).fit(x)
        for gate, x in zip(gates, vectors, strict=True)
    ]
    whole = np.hstack(vectors)
    perceptron = Perceptron().fit(whole, np.arange(500) % len(model.activities))
    ready = [(grouping, x[:1]) for grouping, x in zip(groupings, vectors, strict=True)]

    ours, theirs = [], []
    for _ in range(_ROUNDS):
        batch = [next(changes) for _ in range(_ROUND)]
        start = time.process_time()
        for change in batch:
            recogniser.observe(*change)
            recogniser.decide(change[0])
        middle = time.process_time()
        for _ in batch:
            for grouping, x in ready:
                grouping.predict(x)
            perceptron.predict(whole[:1])
        ours.append((middle - start) / _ROUND)
        theirs.append((time.process_time() - middle) / _ROUND)

    detail = (
        f"{median(ours) * 1e6:,.0f} µs against {median(theirs) * 1e6:,.0f} µs, for {len(gates)} gates "
        f"and the {len(model.inputs)} entities that the model uses"
    )
    speed = median(theirs) / median(ours)
    return [Figure("One live decision", speed, 5, "× faster", detail, at_least=True)]
