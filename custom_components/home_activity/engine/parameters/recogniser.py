"""How the recogniser follows the clock."""

from ..types.home import DAY, HOUR, MINUTE

CATCH_UP = 2 * HOUR
"""The filter has forgotten anything older, so a leap in time costs no more steps than this."""

SET_BACK = 5 * MINUTE
"""A time this much too early means that the clock was set. Less is a state that came late."""

SET_FORWARD = DAY
"""So does a leap this long, which must not pass for days of quiet in an empty home."""

DRAFT_SPACING = 5
"""Seconds between a replay's drafts. More would take longer, and say little more."""

FALLBACK_CONFIDENCE = 0.5
"""Of `other`, for someone who is known to be home while the model can think only of `away`."""

LEAST_CONFIDENCE, MOST_CONFIDENCE = 0.2, 0.99
"""An answer is at least the likeliest of a few. Only the user's own word is certain."""

UNTAUGHT_BELIEF_GAIN = 2
"""With no labels, the belief that a resident is out or asleep counts this much on top of the filter."""

OCCUPIED, PLACED = 0.5, 0.1
"""A room is occupied above the first chance. An answer is put in its likeliest room above the second."""
