"""What the occupancy model assumes of any home, until the home's own history says otherwise."""

from ..types.home import DAY, HOUR, MINUTE

# Reading the sensors

RECENT_TIME = 3 * MINUTE
"""Whatever set a sensor off tends to do so again within this time, be it a person or a fault."""

LONG_TIME = 20 * MINUTE
"""What has been on for this long may have been left on, so it has rates of its own."""

LONGEST_ON = {
    "bed": 14 * HOUR,
    "charging": 14 * HOUR,
    "focus": 14 * HOUR,
    "whereabouts": 14 * HOUR,
    "seat": 8 * HOUR,
    "cooker": 90 * MINUTE,
    "shower": 45 * MINUTE,
    "basin": 15 * MINUTE,
    "food": HOUR,
    "handled": HOUR,
    "door": 45 * MINUTE,
}
USUAL_LONGEST_ON = 5 * HOUR
"""What stays on, or keeps starting, for longer has been left on or is faulty, and tells nothing."""

HOLD_QUANTILE, LONGEST_HOLD, HOLD_SAMPLES = 0.1, 10 * MINUTE, (10, 500)
"""A sensor's hold time is the length of its shortest spells, of which this few to this many count."""

NO_HOLD = 10
"""Seconds. A sensor that holds for no longer shows a long stay, or a fault, by starting again."""

SELDOM = 0.15
"""A washroom's door that is one way for less than this share of the time is so while it is in use."""

DOOR_LEAD = 2
"""Seconds. A sensor that starts no earlier than this before a door may have seen the door itself."""

DOOR_TIME, DOOR_GRACE = 150, 20
"""Seconds for which an outer door counts as just used, and that whoever left by it may still be seen."""

VACUUM_TIME = 3 * MINUTE
"""The sensors that a robot set off are still on for this long after it has docked."""

# The chance in a minute that a signal starts, and that it stays on, by situation

_IN_ROOM = ("passing", "still", "resting", "cooking", "washing", "showering", "working", "watching")
_SEATED = ("still", "working", "watching")
_BUSY = ("passing", "washing", "showering", "cooking")
_PHONE = {"asleep": (0.05, 0.999), "": (0.003, 0.97)}

RATES: dict[str, dict[str, tuple[float, float]]] = {
    "motion": {
        **dict.fromkeys(_SEATED, (0.15, 0.65)),
        "passing": (0.95, 0.8),
        "washing": (0.95, 0.7),
        "showering": (0.4, 0.8),
        "cooking": (0.95, 0.93),
        "resting": (0.035, 0.25),
        "asleep": (0.015, 0.33),
        "elsewhere": (0.02, 0.5),
        "pet": (0.2, 0.5),
        "vacant": (0.004, 0.5),
        "away": (0.002, 0.05),
        "": (0.002, 0.25),
    },
    "seat": {
        **dict.fromkeys((*_SEATED, "resting"), (0.04, 0.97)),
        "passing": (0.1, 0.7),
        "pet": (0.01, 0.9),
        "": (0.002, 0.6),
    },
    "bed": {
        **dict.fromkeys(_IN_ROOM, (0.03, 0.8)),
        "resting": (0.06, 0.8),
        "asleep": (0.1, 0.99),
        "pet": (0.01, 0.9),
        "": (0.002, 0.6),
    },
    "light": {
        **dict.fromkeys(_IN_ROOM, (0.01, 0.99)),
        **dict.fromkeys(_BUSY, (0.15, 0.98)),
        "asleep": (0.001, 0.9),
        "quiet": (0.001, 0.93),
        "elsewhere": (0.004, 0.97),
        "": (0.001, 0.98),
    },
    "tv": {"watching": (0.6, 0.99), "": (0.002, 0.85)},
    "desk": {"working": (0.4, 0.99), "": (0.002, 0.8)},
    "cooker": {"cooking": (0.15, 0.95), "passing": (0.01, 0.7), "": (0.001, 0.7)},
    "shower": {"showering": (0.6, 0.9), "": (0.002, 0.4)},
    "basin": {**dict.fromkeys(_BUSY, (0.2, 0.7)), "still": (0.05, 0.7), "": (0.001, 0.4)},
    "door": {
        "washing": (0.4, 0.8),
        "still": (0.03, 0.9),
        "showering": (0.1, 0.95),
        "": (0.002, 0.5),
    },
    "charging": _PHONE,
    "focus": _PHONE,
    "whereabouts": {"asleep": (0.3, 0.995), "": (0.01, 0.9)},
}
"""By role. The empty name stands for every other situation. `whereabouts` is on in a bedroom."""

PULSE_RATES = {
    "passing": 0.35,
    "washing": 0.6,
    "cooking": 0.4,
    "showering": 0.1,
    "still": 0.04,
    "working": 0.02,
    "watching": 0.02,
    "resting": 0.005,
    "asleep": 0.002,
    "elsewhere": 0.001,
    "away": 1e-4,
    "pet": 1e-4,
    "": 0.0005,
}
"""For all of a room's doors, drawers and buttons together."""

OPTIONAL, MANY_PULSES = 0.3, 4
"""Where a sensor sees people move, the other things in the room are used this much less often.

That does not go for a room with this many doors and drawers, as one of them is always used.
"""

COOKING_IN_SIGHT = 2.2
"""There, it takes this much more use of them to be cooking, as motion alone can be anything."""

SEVERAL_MOTIONS = 0.5
"""Each of a room's motion sensors starts less often, by their number to this power."""

EXIT_RATES = {"passing": 0.1, "elsewhere": 0.01, "away": 0.003, "pet": 0.003, "": 0.001}
"""An outer door is used by someone who is up."""

RECENT_RATES = (0.1, 0.6)
"""The least and the most chance that a signal starts again soon after it was on."""

RECENT_WHILE_AWAY = 0.02
"""In an empty home it seldom does, unless the home's history shows that it chatters."""

LONG_RATE = 0.9
"""The least chance that it stays on once it has been on for long: a dog, or a lamp left on."""

NAP_WHILE_ON = 0.85
"""What each minute costs a nap while a sensor stays on. Most long stays on a sofa are awake."""

OVERTAKEN_HERE, OVERTAKEN_ELSEWHERE = 0.2, 0.7
"""How often another room's sensor has the last word in a minute."""

# Changes of state

MINUTES = {
    "passing": 2,
    "still": 25,
    "resting": 22,
    "cooking": 15,
    "washing": 5,
    "bathing": 6,
    "showering": 9,
    "working": 45,
    "watching": 60,
}
"""How long each state lasts, on average."""

SLEEP_MINUTES, NAP_FACTOR = (80, 300), 1.7
"""How long sleep goes unbroken, by day and by night. A nap ends without getting up."""

UNSEEN_SLEEP_MINUTES = (25, 120)
"""Where nothing sees the bed, only the hour tells sleep from other quiet, so it counts twice."""

SITTING_AT_NIGHT = 0.55
"""People sit up for less long at an hour when they usually sleep."""

ENTRIES = {
    "still": 1.5,
    "bathing": 1.5,
    "cooking": 7.0,
    "asleep": 1.0,
    "napping": 0.45,
}
"""How readily a state is entered, against 1 for going to another room."""

RESTING_ENTRY = (0.22, 0.18)
"""The same for lying still awake, by day and by night. It is what keeps stillness from being sleep."""

UNWATCHED = {
    "bathing": (0.9, 0.5),
    "cooking": (0.3, 2.0),
    "washing": (1.0, 0.35),
    "still": (0.1, 2.5),
    "resting": (0.1, 1.0),
}
"""What becomes of a state's entry and length in a room where only things that are used show people."""

NIGHT_FACTOR = 22
"""Night makes falling asleep this much likelier."""

FROM_AFAR, ASLEEP_FROM_AFAR = 0.1, 0.03
"""People are mostly seen coming into a room before they settle down in it."""

UNSEEN, UNSEEN_LOUNGE = 0.05, 1.2
"""How readily people go where no sensor sees them, and the same if that is where they sit."""

UNSEEN_MINUTES, LOUNGE_MINUTES = (20, 14), (45, 15)
"""How long they stay there, by day and by night."""

SLEEP = (1, 1, 1, 1, 1, 1, 0.67, 0.33, *[0] * 13, 0.33, 0.67, 1)
"""How usual it is to sleep in each hour."""

SLEEP_LEVELS = 6
"""That is rounded to this many steps, each of which has a table of transitions."""

LEAVING = {
    "shut": (1e-7, 1e-7, 1e-3, 1e-5),
    "used": (0.001, 0.001, 0.01, 0.01),
    "left": (0.35, 0.35, 0.4, 0.4),
    "unwatched": (3e-3, 3e-3, 0.02, 3e-3),
}
RETURNING = {
    "shut": (1e-7, 0.01, 1e-5, 1e-5),
    "used": (0.3, 0.3, 0.3, 0.3),
    "left": (0.1, 0.1, 0.1, 0.1),
    "unwatched": (3e-3, 0.05, 1e-3, 1e-3),
}
"""By the outer doors, and by the trackers: nothing, `home`, the last has just left, or all are out.

A door is `left` in the minute after it was used, unless something has moved since, or only then.
"""

LEAVING_UNSEEN = 0.2
"""Whoever leaves is mostly seen last in the room that has the door."""

LEAVING_UNWATCHED = 2.2
"""Where no sensor sees who stays, a door that is used counts for this much more."""

MOST_LEAVING = 0.9
"""Any state may last for more than a minute."""

FIRST_GUESS = 0.3
"""Against 1 for each waking state: before any evidence, the home is hardly empty or asleep."""

PET_ENTRY, PET_MINUTES = 3e-5, 7
"""A pet gets up now and then. Signs of life that last much longer are people."""

ROOM_ENTRY, ROOM_EXIT, ROOM_EXIT_UNSEEN = 0.01, 2.0, 0.15
"""For one room by itself: how often someone comes in, and how readily they go, seen or not."""

ROOM_SLEEP_MINUTES, ROOM_SLEEP_ENTRY = (90, 400), (0.03, 1.0)
"""As for the household. One room does not see its sleeper's trips to the others."""

# Trackers

TRACKERS = {
    "unknown": (1, 1, 1),
    "home": (0.7, 1, 1),
    "just_left": (20, 1, 1),
    "out": (1.02, 1, 1),
    "connected": (1.02, 1.02, 1),
}
OWN_TRACKER = {
    "unknown": (0.5, 1, 1),
    "home": (0.7, 1, 1),
    "just_left": (200, 1, 1),
    "out": (1, 0.93, 0.6),
    "connected": (1, 1, 0.7),
}
"""What a minute of each reading is worth for away, asleep and awake: the household, then one person.

`home` weighs little, as a phone is minutes late in leaving. It rules `away` out afterwards.
A `connected` phone says that it is out, but is still on the home's network or in a room.
"""

OWN_LEAVING = {"shut": 1e-3, "used": 0.2, "left": 0.2, "unwatched": 0.02}
OWN_RETURNING = {"shut": 1e-3, "used": 0.1, "left": 0.1, "unwatched": 0.01}
"""One resident's chance of leaving or coming home in a minute, by the outer doors."""

OWN_SLEEP_ENTRY, OWN_SLEEP_MINUTES = 0.01, (60, 300)
"""One resident's chance of falling asleep in a minute at night, and how long that lasts."""

ASLEEP_BESIDE, ASLEEP_ALONE, BEDROOM_UNSEEN = 0.98, 0.8, 0.4
"""What a minute with someone up costs a resident's sleep, by who else is in, and with no bedroom in use."""

DISAGREEMENT = 0.02
"""A resident's state can go against the household's for a minute or two."""

STRANGERS, WATCHING_TOO = 0.3, 0.65
"""The people in a family who are not residents, and the chance of watching what others watch."""

# Learning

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

CORRECTED_LABELS, CORRECTED_MINUTES, CORRECTED_CONTEXT = 200, 15, 2 * HOUR
"""This many of the latest labels, each for this long at most, tell resting from sleeping.

Each is judged with this much of the history on either side.
"""

PRIOR_CORRECTIONS, MOST_CORRECTED = 2.0, 6.0
"""The entry into sleep is worth this many of those each way, and moves by this factor at most."""

CORRECTED_REST = 0.4
"""A rest lasts longer by that factor to this power, which tells more the longer the stillness."""

LABEL_DOUBT = 0.05
"""The chance of a state that goes against a minute's label."""

WARM_UP = DAY
"""A replay needs no more of the past than this to tell an empty home from a quiet one."""

WINDOW, LOOK_AHEAD = 4 * DAY, DAY // 2
"""Hindsight takes this much history at a time, which bounds its memory."""

LONGEST_GAP = 6 * HOUR
"""After this long with no record, nothing is left of what was believed."""
