"""What is trained on, and how settings and models are compared."""

from ..types.home import DAY, HOUR

# The dataset

WEAK_DAYS = 42
"""How far back unlabelled time is learnt from. The user's labels count however old they are."""

ENOUGH_HISTORY = 3 * DAY
"""With less, some common activity has probably not been seen, and imagined days are added."""

IMAGINED_DAYS_BEFORE = 28
"""Imagined days start this long before the history, so that they have faded when it begins."""

UNLABELLED_SHARE = 0.05
"""With less time than this unlabelled, weak labels and guesses have nothing to add."""

HALF_LIFE, LEAST_RECENCY = 5 * DAY, 0.05
"""After a change of routine, the last days outweigh the weeks before, which still count a little."""

MOST_EDGES, EDGE_SECONDS = 2_000, 15
"""Extra rows this far apart, around this many labels' starts, teach how an activity begins."""

# Sampling

MOST_CELLS, MOST_ROWS = 6_000_000, 40_000
"""Bound the memory: training holds two matrices of this size."""

WHOLE_ROWS = 120_000
"""The latest rows are not thinned beforehand: the weak days, the edges and weeks of labels."""

RARITY_POWER = 0.7
"""A minute is kept with a chance of its activity's minutes to the minus this: rare ones stay."""

REPORT_ROWS = 2_000
"""Enough rows to rank an area's entities by importance."""

# Validation

HELD_OUT_SHARE, MOST_HELD_OUT_DAYS = 0.25, 7
"""Most days are left to train on, and a week holds every weekday."""

LEAST_MINUTES = 60
"""A score on fewer labelled minutes says nothing."""

FEW_LABELS, LEAST_AGREEMENT, DOUBTED_TRUST = 0.1, 0.75, 0.2
"""With less than this share labelled, a model must agree this far with the sure weak labels.

One that does not is fitted again with the labels counting for this much.
"""

MATCH_RATE, OTHER_MATCH_RATE = 1.0, 0.85
"""The usual match rate, which takes the most groups, and the one that is tried against it."""

CLASS_WEIGHT, OTHER_CLASS_WEIGHT = 0.3, 0.5
"""The usual class weight, between accuracy and macro-F1, and the one that is tried against it."""

CHANCE_GAIN, LEAST_GAIN = 0.2, 0.01
"""A gain below the first over the root of the held-out episodes, or below the second, is chance."""

WARM_UP = 2 * HOUR
"""A replay starts this long before the scored minutes, so that the filter is as it would be live."""
