"""When hindsight doubts what an automation did, and how much a correction of that labels."""

from ..types.home import HOUR, MINUTE

DARK_TIME = (MINUTE, HOUR)
"""Lights went off on someone only if the room moved again after the first, and within the second."""

WAY_IN = 2 * MINUTE
"""Movement in another room this shortly before is a sign that someone came in."""

MAY_HAVE_STAYED = 0.01
"""With no such sign, this chance that someone was still awake in the room is enough."""

DOUBTFUL = 0.35
"""Anything else is doubted from this chance of being wrong."""

NIGHT_AHEAD = HOUR
"""A night or a morning is judged by the sleep in so much of the time that follows."""

CORRECTION = (MINUTE, 15 * MINUTE)
"""The least and the most that "That was wrong" labels. The mistake may have come true later."""

LATEST_CORRECTIONS = 10
"""How many of the user's corrections are tried again."""
