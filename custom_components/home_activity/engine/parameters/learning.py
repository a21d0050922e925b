"""How the occupancy model learns from a history."""

from ..types.home import DAY

ROUNDS, LEARNING_DAYS = 3, 14
"""Rounds of expectation-maximisation, on this many of the latest days. More lets states drift."""

PRIOR_MINUTES, MOTION_PRIOR_MINUTES = (30.0, 5.0, 60.0, 20.0), 160.0
"""What the rates above are worth, for each context. How long motion lasts tells states apart."""

UNTOUCHED_MINUTES = 10_000
"""It takes this long to learn that something which needs a hand also goes off in the empty home."""

MOST_WHILE_ASLEEP = {"motion": (0.45, 0.95), "": (0.92, 0.95)}
"""The most that may be learnt of a signal's staying on, and staying on for long, while all sleep."""

MOST_WHILE_RESTING = 1.5
"""Someone who lies still may be learnt to set off a motion sensor this many times as often."""

SMALL_HOURS, LEFT_ON = (1, 2, 3, 4, 5), 0.4
"""A signal that has long been on in this share of these hours tells nothing by staying on."""

BACKGROUND_MINUTES, BACKGROUND_QUANTILE, LEAST_BACKGROUNDS = 120, 0.03, 12
"""Every room is empty for this share of such stretches, if there are this many to go by."""

LEAST_BACKGROUND = 0.012
"""Fewer starts than this may be real use, and learning finds such false alarms by itself."""

LONG_ABSENCE, ABSENCE_SLACK = 180, 10
"""Minutes of quiet that show an absence with no door's help, and how well its end is known."""

LEAST_RATE = 1e-4
"""Nothing that a sensor does is impossible."""

QUIET_SHARE = 0.3
"""A false alarm counts for less while people sleep than while they are out: it may have been real."""

MOST_PET_ENTRY, PRIOR_AWAY = 0.001, 1_000
"""A livelier pet could stand for a person. The prior is worth this many minutes of an empty home."""

PRIOR_MOVES, PRIOR_NIGHTS = 20.0, 2.0
"""What the transitions and the hours of sleep above are worth."""

USUAL_SLEEP = (0.15, 0.72)
"""An hour that seems slept in for the first share of the time is day, and for the second, night.

Long sitting looks like a nap, and must not make the next afternoon count as night.
"""

ROOM_SHARE = 0.3
"""What the rooms' own chains count for in learning, against the household's."""

LABEL_DOUBT = 0.05
"""The chance of a state that goes against a minute's label."""

WINDOW, LOOK_AHEAD = DAY, DAY // 2
"""Hindsight takes this much history at a time, which bounds its memory."""

DEEP_NIGHT, PRIOR_SLEEP_MINUTES = 0.7, 120
"""Nights are the hours in which sleep is this usual. It takes this long to trust where they are spent."""

NIGHTS_OF_TWO = 1.4
"""The bedrooms' shares of the nights add up to more than this only where several people live."""

FIRST_NIGHT_PET, MOST_NIGHT_PET, PRIOR_ASLEEP = 1e-4, 0.01, 300
"""The same three for a pet that is about while everyone sleeps."""

HOLIDAY_SHARE, HOLIDAY_MARGIN = 0.96, 180
"""A day with nobody up for this share is a holiday, but for these minutes at either end."""

DOORS_WITH_SOMEONE_IN, PRIOR_DOOR_USES = (0.25, 0.45), 5
"""The share of an outer door's uses that neither empty nor fill the home: alone, and in company."""
