"""What the occupancy model assumes of how people live, until a home's history says otherwise."""

from ..types.home import HOUR, MINUTE

MINUTES = {
    "passing": 2,
    "still": 25,
    "resting": 22,
    "lounging": 130,
    "asleep_with_pet": 7,
    "cooking": 15,
    "washing": 5,
    "bathing": 6,
    "showering": 9,
    "working": 45,
    "watching": 60,
}
"""How long each state lasts, on average."""

SLEEP_MINUTES = (80, 300)
"""How long sleep goes unbroken, by day and by night."""

UNSEEN_SLEEP_MINUTES = (25, 120)
"""Where nothing sees the bed, only the hour tells sleep from other quiet, so it counts twice."""

SITTING_AT_NIGHT = 0.55
"""People sit up for less long at an hour when they usually sleep."""

ENTRIES = {
    "still": 1.5,
    "bathing": 1.5,
    "cooking": 7.0,
    "asleep": 1.0,
    "lounging": 0.03,
    "asleep_with_pet": 0,
}
"""How readily a state is entered, against 1 for going to another room."""

RESTING_ENTRY = (0.22, 0.18)
"""The same for lying still awake, by day and by night. It is what keeps stillness from being sleep."""

UNWATCHED = {
    "bathing": (0.9, 0.5),
    "cooking": (0.5, 1.3),
    "washing": (1.0, 0.35),
    "still": (0.1, 2.5),
    "resting": (0.1, 1.0),
}
"""What becomes of a state's entry and length in a room where only things that are used show people."""

NIGHT_FACTOR = 22
"""Night makes falling asleep this much likelier."""

SPARE_BED, SOFA_BED, SOFA_NIGHT, SLEEPING_PLACE = 0.1, 0.3, 3, 0.15
"""How readily people fall asleep in a spare bed, and on a sofa that has this share of the nights.

On the sofa it falls with how usual sleep is at the hour, to this power.
"""

UNANNOUNCED = 0.01
"""While a phone already says `home`, coming in by an unwatched door is this much rarer."""

UNSEEN_RISING = 0.03
"""Whoever gets up in a watched bedroom is seen there first, or the cat would wake the household."""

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

DOOR_CHANCES = {
    "shut": (1e-7, 1e-7),
    "used": (0.001, 0.3),
    "left": (0.35, 0.1),
    "unwatched": (3e-3, 3e-3),
}
"""The chances of leaving and of coming home, by how the outer doors stand.

A door is `left` in the minute after it was used, unless something has moved since, or only then.
"""

LEAST_LEAVING, MOST_STAYING = 1e-4, 0.9
"""Above the first chance of leaving, a sleeper may have stayed, with at most the second chance."""

ROOM_ENTRY, ROOM_EXIT, ROOM_EXIT_UNSEEN = 0.01, 2.0, 0.15
"""For one room by itself: how often someone comes in, and how readily they go, seen or not."""

ROOM_SLEEP_MINUTES, ROOM_SLEEP_ENTRY = (90, 400), (0.03, 1.0)
"""As for the household. One room does not see its sleeper's trips to the others."""

UNSENSED = 1e-3
"""Only a room tracker puts someone in a room that has no sensor."""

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

USUAL_COMPANY = 0.7
"""The chance that several people live here, until the history tells."""

STRANGERS, WATCHING_TOO = 0.3, 0.65
"""The people in a family who are not residents, and the chance of watching what others watch."""

# Trackers

OUT_WHILE_HOME = 1e-4
"""The factor on being out while a tracker says `home`. Hours of stillness can outweigh it."""

TRACKERS = {
    "just_came": (1, 1, 1),
    "home": (0.995, 1, 1),
    "unknown": (1, 1, 1),
    "just_left": (1, 1, 1),
    "lost": (1, 1, 1),
    "out": (1.02, 1, 1),
}
OWN_TRACKER = TRACKERS | {"out": (1, 0.93, 0.6)}
"""What a minute of each reading is worth for out, asleep and up: the household, then one person.

`home` weighs little, as a phone is minutes late in leaving, and can be left behind. A `lost`
phone says that it is out, but went through no door, or is still on the home's network.
"""

TRACKER_MOVES = {
    "just_came": (0.99, 0, 0),
    "just_left": (0, 0.3, 0.9),
    "lost": (0, 0, 1e-5),
    "out": (0, 1e-5, 0.003),
}
"""The chances of coming home, of leaving from bed and of leaving, whatever the doors did."""

OWN_DOORS = {
    "shut": (1e-6, 1e-6),
    "used": (0.1, 0.1),
    "left": (0.2, 0.1),
    "unwatched": (0.005, 0.005),
}
"""One resident's chances of leaving and of coming home in a minute, by the outer doors."""

OWN_SLEEP_ENTRY, OWN_SLEEP_MINUTES = 0.01, (60, 300)
"""One resident's chance of falling asleep in a minute at night, and how long that lasts."""

ALONE, NO_RESIDENT = 0.8, 0.92
"""What a minute is worth in which someone is up who is no resident: living alone, and in company."""

BED_UNSEEN, UP_IN_BEDROOM = 0.4, 0.88
"""The same for sleeping where no room's chain sees a sleeper, and for being awake in a bedroom."""

DISAGREEMENT = 0.02
"""A resident's state can go against the household's for a minute or two."""

OTHER_ROOM, FRESH_ROOM = (1e-5, 0.3, 0.97), HOUR
"""What a minute in another room than the tracker's is worth, by the age of the tracker's state.

A phone that has not changed rooms for this long may be lying on a table.
"""

PHONE_DELAY = 30 * MINUTE
"""A phone can take this long to report that it has left."""

MOST_OTHER_PERSONS = 20
"""Each person who is no resident's lengthens every row."""
