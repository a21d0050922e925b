"""One live decision, against scikit-learn's predictions on vectors that are ready."""

import time
from statistics import fmean, median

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
    recogniser, as_live = Recogniser(model), Recogniser(model)
    for one in (recogniser, as_live):
        list(one.replay(large, evening, evening - 10 * MINUTE))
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

    ours, live, theirs = [], [], []
    for _ in range(_ROUNDS):
        batch = [next(changes) for _ in range(_ROUND)]
        start = time.process_time()
        for change in batch:
            recogniser.observe(*change)
            recogniser.decide(change[0])
        second = time.process_time()
        for change in batch:
            if as_live.observe(*change):
                as_live.decide(change[0])
        third = time.process_time()
        for _ in batch:
            for grouping, x in ready:
                grouping.predict(x)
            perceptron.predict(whole[:1])
        ours.append((second - start) / _ROUND)
        live.append((third - second) / _ROUND)
        theirs.append((time.process_time() - third) / _ROUND)

    def figure(what: str, seconds: float, more: str) -> Figure:
        detail = f"{seconds * 1e6:,.0f} µs against {median(theirs) * 1e6:,.0f} µs, {more}"
        return Figure(what, median(theirs) / seconds, 5, "× faster", detail, at_least=True)

    size = f"for {len(gates)} gates and the {len(model.inputs)} entities that the model uses"
    return [
        figure("A decision after every change", median(ours), size),
        figure("A change, decided on as live", fmean(live), "as most numbers call for no decision"),
    ]
