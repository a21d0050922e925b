"""Finding habits, and choosing which to ask about."""

from ..types.home import AWAY, DAY, MINUTE, SLEEPING

QUESTIONS_A_DAY = 3
"""More would be a chore."""
REVIEW_QUESTIONS = 10
"""At half a minute each, a review takes five minutes."""
COMPARED = 14 * DAY
"""Habits are looked for in this long, so that one of the weekend is seen twice."""
REMEMBERED = 2 * DAY
"""A habit must have occurred this lately, since nobody can say what they did longer ago."""
OCCURRENCE_WEIGHT = 0.5
"""An answer about a habit is wrong for some of its occurrences, so it counts for less."""

# Visits

STEP = 10
"""Seconds. A visit to the toilet lasts about a minute, so whole minutes are too coarse."""
FIXTURE_USE = 20
"""Seconds. A bed or a shower in use for longer is a place of its own within its room."""
LONGEST_PAUSE = 10 * MINUTE
"""Sensors may see nothing for this long in the middle of a visit, such as of a shower."""
LONGEST_INTERRUPTION = 30
"""Seconds. Someone else who passes another sensor does not end a visit."""
SHORTEST_VISIT = MINUTE
"""Anything briefer is walking through."""
SHORTEST_QUIET = 3 * MINUTE
"""A shorter silence is the end of the visit before it."""
MOST_VISITS = 4_000
"""Only the longest so many are compared, which bounds the memory in a restless home."""
MOST_CANDIDATES = 500
"""Of those, only the latest so many can lead a question, for the same reason."""

# How far apart two visits are. A sensor in use throughout one, and never in the other, makes 1.

LENGTH_GAIN = 0.45
"""Per factor of e between their lengths."""
CLOCK_GAIN = 0.4
"""The radius of the clock face, so that morning and evening make two habits."""
ROUTE_GAIN = 0.2
"""For the areas before and after, which say little about a visit that sensors saw."""
QUIET_ROUTE_GAIN = 0.7
"""The same for a quiet stretch, of which nothing else is known."""
ELSEWHERE_GAIN = 0.6
"""For a sensor in another area, which is often someone else's doing."""
SAME_HABIT = 0.75
"""Visits closer than this are one habit. Further, the answer is wrong for too many."""
SIMILAR = 1.0
"""A labelled visit this far away says 1/e as much about another as its twin would."""

# Choosing

FEWEST_OCCURRENCES = 2
"""Once is no habit."""
MOST_OCCURRENCES = 20
"""As many as can be looked over on a phone."""
LONG_ENOUGH = 20 * MINUTE
"""A longer visit teaches no more, and would crowd out the brief ones."""
FADING = 10 * DAY
"""An example loses 1/e of its worth in this long, so that the better remembered one is shown."""
VISITS_AN_ANSWER = 3
"""Most answers label at least so many visits, which makes that the unit of being taught."""
HEAD_START = {AWAY: 10, SLEEPING: 10}
"""What the weak labels of an activity are worth, in answers."""
GUESS_WORTH = 0.3
"""What was recognised says this much about a habit, where an answer about its twin says 1."""
SURE = 0.8
"""A habit recognised with this confidence needs no question, once its activity is taught."""
TAUGHT = 30
"""The labels of an activity after which its confidence is believed: a few answers' worth."""

# The buttons

OPTIONS = 4
"""A phone's notification shows the first three."""
SIMILAR_VOTE, ROOM_VOTE, GUESS_VOTE = 2.0, 0.6, 0.6
"""For the labels of similar visits, those of the same area, and what was recognised.

What is most usual in such a room has a vote of 1.
"""
NEXT_VOTE = 0.5
"""For eating after cooking, and the like."""
OUT_VOTE = 0.45
"""For `away`, if a resident has no person and the habit may be someone else's."""
LEAST_VOTE = 0.1
"""Labels with a smaller vote are too unlike the habit to earn a button."""
BRIEF, LASTING = 4 * MINUTE, 45 * MINUTE
"""Nobody showers or eats in less than the first, and a bedroom is for sleep after the second."""

# The description

USUAL = 0.6
"""What holds on this share of the days, or of the occurrences, is said of the habit."""
