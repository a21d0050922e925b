"""What is trained on, and how models are compared."""

from ..types.home import DAY, HOUR

# The dataset

WEAK_DAYS = 42
"""How far back unlabelled time is learnt from. The user's labels count however old they are."""

HALF_LIFE, LEAST_RECENCY = 5 * DAY, 0.05
"""After a change of routine, the last days outweigh the weeks before, which still count a little."""

# Sampling

MOST_CELLS, MOST_ROWS = 6_000_000, 40_000
"""Bound the memory: training holds two matrices of this size."""

RARITY_POWER = 0.7
"""A minute is kept with a chance of its kind's minutes to the minus this: rare ones stay."""

REPORT_ROWS = 2_000
"""Enough rows to rank an area's entities by importance."""

# Validation

HELD_OUT_SHARE, MOST_HELD_OUT_DAYS = 0.25, 7
"""Most days are left to train on, and a week holds every weekday."""

LEAST_MINUTES = 60
"""A score on fewer labelled minutes says nothing."""

FEW_LABELS, SCORED_MINUTES = 0.1, 50_000
"""With less of the time labelled, a score is no fair sample. The latest of this many are kept."""

TOLERANCE = 0.03
"""A new model may score this much worse, as its twin has seen fewer days than the one in use."""

WARM_UP, REMEMBERED = 2 * HOUR, 2 * DAY
"""A replay decides from this long before the scored minutes, and takes in changes from this long."""

# Calibration

CALIBRATION_PULL = (200.0, 30.0)
"""The usual values are worth this many minutes, as neighbouring minutes say much the same."""

CALIBRATION_STEPS, CALIBRATION_RATE, LEAST_CURVATURE = 50, 0.3, 0.01
"""Newton's steps are damped, because full ones overshoot on answers that are nearly all right."""

LEAST_SLOPE = 0.1
"""A likelier answer always gets a higher confidence."""
