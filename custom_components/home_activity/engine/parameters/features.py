"""How entities are scaled, remembered and selected.

A stored model depends on the numbers under "History" and "Time of day".
"""

from ..types.home import DAY, HOUR, MINUTE

# Scaling

MOST_TEXT_STATES = 12
"""Each state of a text entity costs a channel, so only the commonest get one."""

FREE_TEXT_STATES = 200
"""More distinct states than this are not counted: the entity is a title or a message."""

KEPT_READINGS = 512
"""Enough readings of one entity for steady quantiles, however long the history."""

RANGE_QUANTILES = (0.02, 0.98)
"""A number's range leaves out its rare glitches."""

SWING_QUANTILE, SWING_STEPS, LEAST_SWING = 0.95, 3, 0.15
"""A large move is a few large steps, and never so small a share of the range that noise is one."""

LARGE_STEP_QUANTILE = 0.9
"""A counter is scaled by a large step, so that ordinary use stays below 1."""

COUNTER_READINGS, COUNTER_FALLS = 50, 0.03
"""A number with no unit is a counter if, of this many readings, only this share fell: resets."""

DAILY_DAYS, DAILY_SHARE = 4, 0.8
"""A sensor counts as used daily if it changed on this share of at least this many days."""

PATIENCE_DAYS = 2
"""A daily sensor is dead once the rest of the home has seen this many days' movement without it."""

LARGEST_READING = 10.0
"""In ranges. One wild reading must not outweigh every other input."""

# History

MEAN_TIMES = (60.0, 300.0, 1_200.0, 7_200.0)
"""Seconds. The running means cover activities from a visit to the toilet to an evening."""

IMPULSE_DIVISORS = (1, 2, 6, 24)
"""A press or a counter's step adds less to the longer means, in which many of them add up."""

AGE_TIMES = (30.0, 180.0, 900.0, 3_600.0)
"""Seconds. The time since a change is told apart from "just now" to "hours ago"."""

COUNT_TIME, HALF_COUNT = 300.0, 4
"""Changes are counted over these seconds, and this many read 0.5, so chatter cannot pass 1."""

QUIET_TIME = 600.0
"""Seconds. Quiet for this long after the last change begins to mean asleep or out."""

LEVEL_LIMITS = (-1, 1.25)
"""A level may pass its usual range a little, so that an unusual reading still stands out."""

MOVE_DAMPING = 0.6
"""Where a level itself can be trusted, it says more than its ups and downs."""

JUMP_SHARE = 0.4
"""A number has jumped if it moved by this share of a large move. Less is noise."""

LARGEST_STEP = 20.0
"""In a counter's large steps. More is a glitch, or a meter that was swapped."""

UNSEEN_TIME = 30 * MINUTE
"""A bed found occupied after a gap counts as filled at most this long ago."""

FAULT_TIME = DAY
"""Nobody stays in one spot for this long, and a shorter outage often mends itself."""

# Time of day

HARMONICS = 3
"""Enough to tell morning, noon and evening apart, and too few to learn one day by heart."""

# Selection

MOST_CHANNELS = 80
"""Bounds the time and memory of training and of each answer."""

BLOCK_TIME = 6 * HOUR
"""Minutes this far apart are about independent."""

SELECTION_CLASS_WEIGHT = 0.5
"""Rare activities count for more than their minutes, so that their sensors are kept."""

LEAST_RELEVANCE = 1.0
"""A signal that goes with an activity by chance seldom reaches this."""

RESTLESS = 0.25
"""The mean of the three-minute age column for something that changes every ten minutes, all day."""

DROPOUT_TIME = 5 * MINUTE
"""A sensor that has become unavailable counts as unchanged for this long. Most come back."""
