"""When the last days count as unlike those before, and when sensors count as swapped."""

from ..types.home import HOUR, MINUTE

HISTORY_DAYS, RECENT_DAYS = 14, 3
"""The recent days outlast a weekend, and the earlier ones hold every weekday."""

FEWEST_EARLIER_DAYS = 4
"""With fewer, there is no telling how much days usually differ."""

WHOLE_DAY_SHARE = 0.8
"""A day with less of it recorded would look like a change."""

DAY_PARTS = 8
"""Parts of three hours, so that an hour's lie-in is no change."""

DISTANCE_EVERY = 10 * MINUTE
"""Often enough for a day's mean distance, at a tenth of the cost."""

FURTHER = 2.0
"""An area has changed when its vectors are this many times as far from its centroids as before."""

HOURS_MOVED, TIMES_USUAL = 2.0, 1.5
"""An activity has shifted when this many hours of it moved, and this many times the usual."""

# A sensor's uses

USE_PAUSE = 3 * MINUTE
"""Longer than a motion sensor's hold, so that one visit is one use."""

DURING_USE, AROUND_USE = MINUTE / 2, 5 * MINUTE
"""A change elsewhere this near to a use is part of it, or is where the person came from or went."""

CHATTER_SECONDS = 10
"""Changes of one sensor that are closer count once, so that chatter is not more company."""

# Swapped sensors

SWAP_AGES = (3, 5, 7)
"""Days. Looking further back keeps a swap in view for long enough for the user to see it."""

USE_LENGTHS, USE_DAY_PARTS = (3, 30, 5 * MINUTE, HOUR), 6
"""The histograms' bins are few, as a sensor may have only a handful of uses."""

EMPTY_BIN_SHARE = 0.03
"""Added to every bin, so that one use of a new sort does not rule a sensor out."""

FEWEST_USES_BEFORE, FEWEST_USES_SINCE = 6, 3
"""Fewer uses show no habit."""

MOST_USES_COUNTED = 20
"""Uses are not independent, so only so many count as evidence."""

EVIDENCE_EACH, EVIDENCE_BOTH = 2.0, 15.0
"""The log-likelihood ratios needed of each sensor and of both: high, as every pair is tested."""

SWAP_LIKENESS = 0.5
"""How much of the ratio that a true swap would give each sensor must show.

A faulty sensor is unlike its old self too, but it is not much like any other.
"""
