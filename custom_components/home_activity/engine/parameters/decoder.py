"""The price of each mistake, in minutes of being wrong, and the rules of the mode."""

from ..types.home import DAY, HOUR, MINUTE

PRICES = {
    "empty": (8, 20, 50, 130, 700),
    "sleeping": (5, 20, 70, 250, 900),
    "night": (0, 0.5, 1, 15, 45),
    "away": (20, 60, 200, 500, 1_500),
}
"""What it costs to say each of these wrongly, at each step of caution.

For `night` it is the minutes that the household must have slept.
"""

DOUBT = 0.02
"""The chance that the model is wrong however sure it is."""

AWAY_IN_COMPANY, TRACKED_AWAY, WELL_TAUGHT, BACK_TO_BED = 11, 0.005, 0.2, 0.12
"""Factors on those prices: with several people, with every phone out, with all time labelled, and
for falling asleep again in the night."""

WAKING_PRICE, ACTIVITY_PRICE, LEAD_PRICE = 10.0, 0.7, 5.0
"""Of getting up or coming home, of another activity, and of the household's following another person."""

TAUGHT_ACTIVITY_PRICE = 3.3
"""Added to the price of another activity with all time labelled, as sharper scores flicker more."""

PHONE_OUT_PRICE = 8.0
"""Of one resident's `away` while their own tracker says that they are out."""

LEAST_LEAD = 0.02
"""The household follows a room only into an activity that is at least this likely for itself."""

LEAST_SHARE = 0.3
"""In company, what the household does is a resident's doing if it is at least this likely."""

MOST_CONFIDENCE, TOSS_UP = 0.99, 0.5
"""Only the user's own word is certain. An answer that is kept against a likelier one is a toss-up."""

FALSE_START, OUTAGE = MINUTE, 15 * MINUTE
"""An activity that is back within these times counts as never having ended."""

# Rooms

ROOM_ACTIVITY_PRICE, ROOM_OTHER_PRICE = 1.0, 4.0
"""The price of another activity in a room, and of ending one while the room is still in use."""

SLEEPER_SHARE = 0.2
"""The share of the price of sleep that counts for a room's sleeper."""

LEAST_WORTH = 0.5
"""Movement puts a room in use unless the dark is expected to cost fewer minutes: a ghost, or a cat."""

OVER_A_DOZER, BESIDE_A_SLEEPER = 0.7, 0.3
"""Nor does it where a sleeper's turning over is this many times as likely: before and after `sleeping`."""

UNSURE_ROOM = 0.5
"""The share of the chance that nobody is in a room which speaks for `other` there."""

DOZING = 0.3
"""A bedroom in which someone is this likely to be falling asleep does not turn `empty`."""

KEEPS_ROOM = 0.03
"""An activity ends once it is less likely than this that anyone is in its room."""

# The mode

NAP_MINUTES, NAP_POWER, NIGHT_AHEAD = 170, 2, (1, 2, 3)
"""Sleep is a nap for up to these minutes: less as sleep is usual these hours ahead, to this power."""

BREAK_MINUTES, BREAK_POWER, MORNING_AHEAD = (5, 60), 4, (0.5, 1.5)
"""The night ends once someone has been up for this long: in the morning, and in the small hours."""

FORGETTING = 0.95
"""The share of a break that each minute of sleep leaves, and the other way round."""

WORD_TIMES = {"night": 3 * HOUR, "away": HOUR, "holiday": DAY}
"""How long the household has to come round to a mode that the user has set."""
