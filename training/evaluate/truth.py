"""Labels as the codes that answers are scored against."""

from collections.abc import Iterable, Sequence

import numpy as np

from custom_components.home_activity.engine.types.arrays import Floats, Ints
from custom_components.home_activity.engine.types.home import Label
from custom_components.home_activity.engine.types.timeline import label_indices


def label_codes(
    labels: Iterable[Label], resident: str, times: Floats, activities: Sequence[str]
) -> Ints:
    """Return the index in `activities` of a resident's label at each time, or -1."""
    own = [label for label in labels if label.resident == resident]
    codes = {activity: code for code, activity in enumerate(activities)}
    table = np.array([*(codes.get(label.activity, -1) for label in own), -1], np.int16)
    return table[label_indices(own, times)]
