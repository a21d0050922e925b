"""What counts as a night's sleep."""

from ..types.home import HOUR

LONGEST_WAKING = HOUR
"""Someone who is back in bed within this long is still in the same night."""

SHORTEST_NIGHT = 3 * HOUR
"""A shorter sleep is a nap."""

FEWEST_NIGHTS = 3
"""With fewer, one odd night would move the median."""
