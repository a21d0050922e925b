"""What the occupancy model assumes of any sensor, until its own history says otherwise."""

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
    "sleep": 14 * HOUR,
    "shut_in": 12 * HOUR,
    "motion": 12 * HOUR,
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

HOLD_QUANTILE, LONGEST_HOLD, HOLD_SAMPLES = 0.1, 35 * MINUTE, (10, 500)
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
    "doorway": {
        **dict.fromkeys(_IN_ROOM, (0.05, 0.6)),
        **dict.fromkeys(_BUSY, (0.4, 0.6)),
        "elsewhere": (0.02, 0.5),
        "pet": (0.2, 0.5),
        "": (0.004, 0.5),
    },
    "seat": {
        **dict.fromkeys((*_SEATED, "resting"), (0.04, 0.97)),
        "asleep": (0.01, 0.97),
        "passing": (0.1, 0.7),
        "pet": (0.01, 0.9),
        "": (0.002, 0.6),
    },
    "bed": {
        **dict.fromkeys(_IN_ROOM, (0.03, 0.8)),
        "resting": (0.06, 0.8),
        "asleep": (0.3, 0.99),
        "pet": (0.01, 0.9),
        "": (0.002, 0.6),
    },
    "light": {
        **dict.fromkeys(_IN_ROOM, (0.01, 0.99)),
        **dict.fromkeys(_BUSY, (0.15, 0.98)),
        "asleep": (0.001, 0.9),
        "quiet": (0.001, 0.9),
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
    "sleep": {"asleep": (0.15, 0.998), "": (0.002, 0.9)},
    "screen": {"asleep": (0.002, 0.3), "": (0.04, 0.85)},
    "shut_in": {**dict.fromkeys((*_IN_ROOM, "asleep"), (0.01, 0.995)), "": (0.001, 0.5)},
}
"""By role. The empty name stands for every other situation."""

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

SEVERAL_BEDS = 2
"""The same for a room's beds, as one sleeper needs only one of them."""

EXIT_RATES = {"passing": 0.1, "elsewhere": 0.01, "away": 0.003, "pet": 0.003, "": 0.001}
"""An outer door is used by someone who is up."""

RECENT_RATES = (0.1, 0.6)
"""The least and the most chance that a signal starts again soon after it was on."""

RECENT_WHILE_AWAY = 0.02
"""In an empty home it seldom does, unless the home's history shows that it chatters."""

LONG_RATE = 0.9
"""The least chance that it stays on once it has been on for long: a dog, or a lamp left on."""

LONG_PRESENCE = 0.995
"""The same for a presence sensor, while someone is awake in its room."""

OVERTAKEN_HERE, OVERTAKEN_ELSEWHERE = 0.2, 0.7
"""How often another room's sensor has the last word in a minute."""

SURELY_FAULTY = 0.9
"""Above this chance of a fault, a sensor no longer shows that its room is in use."""

FAULT_START, FAULT_MINUTES, FAULT_RATES = 1e-6, 600, (0.15, 0.25, 0.5, 0.97)
"""How readily a sensor starts to fire by itself, for how long, and how often in each context."""

WARM_UP = DAY
"""A replay needs no more of the past than this to tell an empty home from a quiet one."""

LONGEST_GAP = 6 * HOUR
"""After this long with no record, nothing is left of what was believed."""

# Quirks that a history shows

ENOUGH_HISTORY = 3 * DAY
"""With less, a sensor that has not started may yet do so."""

AUTOMATIC_DELAY, AUTOMATIC_SHARE = 2.5, 0.6
"""A light that mostly comes on within these seconds of its room's motion only repeats the motion."""

VISIT_PAUSE, WELL_INSIDE, JUST_SEEN, LEAST_SIGHT = 5 * MINUTE, 2 * MINUTE, 30, 0.5
"""A motion sensor should have just seen whoever has been using a room's things for a while.

One that does so less than half of the time sees only the doorway.
"""

MOST_SHUT_IN = 0.6
"""A room that seems to have someone shut in for more of the time has another way out."""

# Waiting for more movement

BUSY_TIME, LONGEST_WAIT = 5 * MINUTE, 2 * HOUR
"""How far back a room's being busy is measured, and the longest stillness that is waited out."""

STILLNESS, USUAL_NEXT_ROOM = (45, 2 * HOUR), (2, 0.2)
"""The seconds of stillness after which the next room to move is counted, and the prior counts."""

BELIEVED, UNWATCHED_WAIT = 0.4, 10
"""Where the chains judge alone, someone is in above this chance, and moves within these minutes."""
