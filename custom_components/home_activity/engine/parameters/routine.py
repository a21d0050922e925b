"""The numbers that tune the routine. Lengths of time are in minutes, unless a name says days."""

# The diary

ROUTINE_DAYS = 35
"""Five of each weekday, and no habits from another season."""
LONGEST_RESTART = 15
"""A gap up to this long is a restart or an update, through which the activity goes on."""
SHORTEST_TRIP = 20 * 60
"""An absence that outlasts a day's work and an evening out."""
SHORTEST_HOLIDAY = 3 * 24 * 60
"""A weekend away may be a habit. A longer trip says nothing about ordinary days."""
WHOLE_DAY_HOURS = 20
"""A day of which less is known counts in no mean."""

# The forecast

CLOCK_BLUR = 35
"""What happened at one time of day counts for the times about this near it."""
HALF_LIFE_DAYS = 10
"""A day counts half after this long, so that a new timetable soon takes over."""
DAY_LIKENESS = ((1.0, 1.0), (1.0, 0.3), (1.0, 0.03), (0.1, 0.01))
"""What another weekday may count, in the same and in the other part of the week.

The pair that best tells the home's own past days is used.
"""
CHAIN_FADE = 4 * 60
"""The time constant with which the present activity stops mattering."""
ANY_TIME_WEIGHT = 0.5
"""The transitions of the whole day count as this many seen at each time of day."""

# Nights

LONGEST_WAKING = 60
"""Whoever is asleep again within this time has not got up."""
SHORTEST_NIGHT = 3 * 60
"""Less sleep than this is a nap."""
FEWEST_NIGHTS = 3
"""With fewer, one odd day would move the median of a usual time."""
SHORTEST_DOZE = 20
"""Less sleep than this, before or after a night, is more likely a mistake than part of it."""
NIGHT_CORE = 2 * 60
"""Sleep that comes this near the usual middle of the night belongs to the night."""

LAST_NIGHT_SHOWN = 30 * 60
"""A night is last night until the next is over, even if that ends some hours later."""

# Next times

FEWEST_DAYS = 4
"""Fewer earlier days than this are no habit."""
WIDEST_HABIT = 75
"""A time that is typically missed by more than this is no habit."""
DISTINCT_RATIO, DISTINCT_GAIN = 0.5, 150
"""Some weekdays have a time of their own if that cuts their error to this share, and by this much
over them all. Two days that agree by chance are common.
"""
USUAL_LATENESS = 60
"""Only what is later than this moves the next time. In real homes, less says nothing about it."""
LATE_NIGHT_SHIFT, LATE_MORNING_SHIFT = 0.25, 0.0
"""How much of a late bedtime is made up in the morning, and the reverse, until the home shows."""
SHIFT_DOUBT = 150
"""The home's own days count as much as that assumption once they deviate by this much in all."""
RANGE_SHARE = 0.8
"""The share of days that the likely range is meant to hold."""
NARROWEST_RANGE = 10
"""The range reaches at least this far on each side."""
SHORTEST_OUTING = 15
"""Less is taking out the bins, and so short a time at home does not end an outing."""
SAME_OUTING = 90
"""An earlier outing is like this one if it began within this time of day."""
FIXED_BEFORE, SHOWN_AFTER = 2 * 60, 60
"""A time stands still from this long before it until this long after: the offsets of a trigger."""
EARLIEST_ALARM, LATEST_ALARM = 2 * 60, 3 * 60
"""An alarm is for getting up from this long after the usual bedtime to this long after waking."""
ASSUMED_NIGHT = (-60.0, 8 * 60.0)
"""The bedtime and the waking that alarms are judged by until a habit is known."""
SMALLEST_MOVE = 5
"""A smaller move is not worth a row in the recorder."""

# What is unusual

FEWEST_WATCHED_DAYS = 7
"""Nothing is unusual until every day of the week has been seen."""
RECORD_FACTOR = 1.5
"""A limit is this many times the home's own record, which one day in a few weeks breaks."""
ODD_RECORD = 1.5
"""A record counts up to this many times the next best day, so that one bad day hides no other."""
LEAST_STILLNESS = 175
"""A film or a nap is never unusual, and with a check every five minutes this is within 3 hours."""
LEAST_BATHROOM = 120
"""Nor is a bath."""
LEAST_LATENESS = 155
"""Nor is a lie-in or a late night of a couple of hours."""
LEAST_RISINGS, LEAST_TIME_UP = 5, 120
"""Nor are four trips to the toilet, or an hour of reading in the night."""
BEEN_UP = 30
"""Whoever was up this long in the morning and then went back to bed has got up."""
SAME_STAY = 5
"""A break this short ends neither a stay in the bathroom nor a time out of bed."""
ODD_OUTING = 20
"""Out for this long is more than letting the dog out."""
EARLY_START = 150
"""Going out up to this long before the usual waking is an early start."""
NEAR_HOUR = 60
"""Having been out this near a time of day makes it no odd one."""
DAYS_FOR_ODD_DAYTIME = 21
"""It takes this long to know that someone is never out at an hour when they are awake."""
WATCHED_NIGHT, LONGEST_NIGHT = 7 * 60, 10 * 60
"""Risings count for this long before the usual waking, and stillness is sleep for this long.

What is recognised as sleep before that is often an evening in an armchair.
"""
EVENING, EARLY_NIGHT = 8 * 60, 60
"""The evening lasts from this long to this long before the usual bedtime.

Stillness that begins later may be sleep in a bed that no sensor sees.
"""
SAME_RISING = 10
"""Signs of life this close together in the night are one time out of bed."""
LEAVING = 2
"""Whoever goes out sets off sensors for up to this long after the door."""
SLOWEST_DEPARTURE = 45
"""A phone tells of a departure through an unwatched door within this long of the last movement."""
LONGEST_HOLD = 3
"""A motion sensor stays on for up to this long after the last movement."""
STUCK_AFTER = 60
"""One that stays on for longer than this no longer counts as movement."""
DAILY_USE_DAYS = 4
"""A sensor that was used on this many of the last seven days is missed when it fails."""
SILENT_FACTOR, SILENT_MOVES = 1.5, 20
"""A sensor is taken for dead after this many times its longest wait, and this many more, in moves
between other rooms.
"""
LEAST_SILENCE = 12 * 60
"""And never sooner than this, as a restless night has many moves and none through the kitchen."""
SHORTEST_FAULT = 30
"""A sensor that is unavailable for less has been restarted, or has lost its network briefly."""
FAULT_DAYS = 7
"""After this many days of a fault, the limits have learnt what the home looks like with it."""
