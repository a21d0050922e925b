"""What happened, as well as is known: the user's labels laid over what was recognised."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from ..types.home import HOUSEHOLD, MINUTE, Label
from ..types.timeline import Episode, label_indices, minutes


def best_known(
    episodes: Iterable[Episode],
    labels: Sequence[Label],
    resident: str,
    start: float,
    end: float,
) -> list[Label]:
    """Return stretches that do not overlap. A resident's own labels outrank the household's."""
    layers = [Label(one.start, one.end, one.activity) for one in episodes]
    for whose in dict.fromkeys((HOUSEHOLD, resident)):
        layers += [label for label in labels if label.resident == whose]
    times = minutes(start, end)
    activities = [*(layer.activity for layer in layers), None]
    found, time = [], float(times[0]) if len(times) else start
    for activity, run in groupby(label_indices(layers, times).tolist(), activities.__getitem__):
        until = time + MINUTE * len(list(run))
        if activity is not None:
            found.append(Label(time, min(until, end), activity, resident))
        time = until
    return found
