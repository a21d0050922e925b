"""Figures that grow while something goes on, such as the minutes without a sign of life.

They lean on the sensors more than on what was recognised. A model learns what is usual, so it
takes someone who lies still for a sleeper, and a sleeper at noon for someone who is up.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..parameters import routine as params
from ..types.arrays import Ints, Mask
from ..types.home import AWAY, OTHER, SLEEPING
from .diary import DAY_MINUTES, Diary, runs
from .signs_of_life import Place, Signs
from .sleep_habit import SleepHabit

STILLNESS, LATENESS, RISINGS, TIME_UP = "stillness", "lateness", "risings", "time_up"
WASHING_TIME, LAST_SEEN_WASHING, AWAKE_WASHING = "washing", "last_seen_washing", "awake_washing"
OUT_OF_BED, EVENING_STILLNESS, LATE_TO_BED = "out_of_bed", "evening_stillness", "late_to_bed"
WASHING = ("bathroom", "showering", "toileting")
_OF_NIGHTS = (RISINGS, TIME_UP, OUT_OF_BED, LATENESS, EVENING_STILLNESS, LATE_TO_BED)


def with_departures(diary: Diary, signs: Signs) -> Diary:
    """Return the diary with `away` as the outer doors show it.

    Whoever was last seen at one is out, unless they had just come in by it. Where there is one,
    nobody leaves after lying still.
    """
    if signs.shared or not signs.exits.any():
        return diary
    away, still = diary.doing(AWAY), _count(diary.known, signs.stirred | ~diary.known)
    at_the_door = _count(~signs.exits, signs.exits) <= params.LEAVING
    arrived = signs.exits & np.roll(away & (still >= params.SHORTEST_OUTING), 1)
    came_in = signs.stirred & ~signs.exits & at_the_door & _since(arrived, signs.exits & ~arrived)
    private = np.isin(signs.places, (Place.BEDROOM, Place.WASHROOM))
    gone = _since(signs.exits, came_in | private | (signs.stirred & ~at_the_door)) & diary.known
    vanished = away & ~np.roll(away, 1) & (still > params.SLOWEST_DEPARTURE)
    stayed = _since(vanished, ~away | signs.stirred)
    stayed |= away & _since(came_in, signs.stirred & ~came_in)
    activities = tuple(dict.fromkeys((*diary.activities, OTHER)))
    codes = np.select([gone, stayed], [activities.index(x) for x in (AWAY, OTHER)], diary.codes)
    return replace(diary, activities=activities, codes=codes)


def figures_of(diary: Diary, signs: Signs, habit: SleepHabit | None) -> dict[str, Ints]:
    """Return each figure, for each minute."""
    asleep, at_home = diary.doing(SLEEPING), diary.known & ~diary.doing(AWAY)
    washing = _joined(diary.doing(WASHING), params.SAME_STAY) & diary.known
    seen_there = signs.places == Place.WASHROOM
    moved_on = ~at_home | (signs.stirred & ~seen_there)
    if signs.shared:
        seen_there &= washing
    # Where no sensor has shown life since the last gap, its absence says nothing.
    watched = _since(signs.stirred, ~diary.known)
    figures = {
        WASHING_TIME: _lasting(washing),
        LAST_SEEN_WASHING: _lasting(_since(seen_there, moved_on)),
        **{name: np.zeros(len(diary), int) for name in _OF_NIGHTS},
    }
    still = at_home & watched & ~signs.stirred
    resting = asleep | (signs.last_places == Place.BEDROOM)
    if habit:
        about = signs.stirred & (signs.places != Place.BEDROOM)
        if signs.shared:
            about &= ~asleep
        resting = _fill_nights(diary, about, watched, habit, figures)
        _fill_evenings(diary, signs, still, watched, habit, figures)
    figures[AWAKE_WASHING] = _lasting(_since(seen_there, moved_on | asleep | resting))
    figures[STILLNESS] = _count(~resting, ~still)
    return figures


def _fill_evenings(
    diary: Diary,
    signs: Signs,
    still: Mask,
    watched: Mask,
    habit: SleepHabit,
    figures: dict[str, Ints],
) -> None:
    """Fill in the figures of someone who does not get to bed."""
    at_home = diary.known & ~diary.doing(AWAY)
    places = signs.last_places
    in_bedroom = places == Place.BEDROOM
    lying = diary.doing(SLEEPING) | (_lasting(in_bedroom) >= params.SHORTEST_DOZE)
    evening = np.zeros(len(diary), bool)
    for day, span, clock in _nights(diary, habit):
        bed, wake = habit.bed.usual.on(day), habit.wake.usual.on(day)
        to_go = (bed - clock) % DAY_MINUTES
        evening[span] |= (to_go > params.EARLY_NIGHT) & (to_go <= params.EVENING)
        been_to_bed = np.cumsum(lying[span] & (clock >= bed)) >= params.SHORTEST_DOZE
        due = (clock >= bed) & (clock < wake) & ~been_to_bed & at_home[span] & watched[span]
        figures[LATE_TO_BED][span] += _lasting(due) * ~(in_bedroom | lying)[span]
    # Stillness that began in a living area in the evening does not turn into sleep when night comes.
    began = still & ~np.roll(still, 1) & evening & ~in_bedroom & (places != Place.WASHROOM)
    figures[EVENING_STILLNESS] = _lasting(_since(began, ~still))


def _nights(diary: Diary, habit: SleepHabit) -> Iterator[tuple[int, slice, Ints]]:
    """Yield each day, the 24 hours that begin with its night, and their minutes from midnight."""
    for day in range(habit.day(int(diary.wall[0])) - 1, habit.day(int(diary.wall[-1])) + 1):
        midnight = day * DAY_MINUTES
        evening = midnight + habit.bed.usual.on(day) - params.NIGHT_CORE
        span = slice(*np.searchsorted(diary.wall, (evening, evening + DAY_MINUTES)))
        yield day, span, diary.wall[span] - midnight


def _fill_nights(
    diary: Diary, about: Mask, watched: Mask, habit: SleepHabit, figures: dict[str, Ints]
) -> Mask:
    """Fill in the figures of each night, and mark the minutes in which stillness is sleep.

    `about` marks the signs of life outside the bedroom.
    """
    asleep, at_home = diary.doing(SLEEPING), diary.known & ~diary.doing(AWAY)
    risen = _joined(about, params.SAME_RISING) & at_home
    # They are in bed from falling asleep until something stirs elsewhere, whatever is recognised.
    in_bed = _since(asleep & ~risen, risen | ~at_home | ~(watched | asleep))
    resting = np.zeros(len(diary), bool)
    bed, wake = habit.bed.usual, habit.wake.usual
    for day, span, clock in _nights(diary, habit):
        settled = np.cumsum(in_bed[span] & (clock < wake.on(day))) >= params.SHORTEST_DOZE
        if not settled.any():
            continue
        night = settled & (clock < wake.on(day) - params.LONGEST_WAKING)
        night &= clock >= wake.on(day) - params.WATCHED_NIGHT
        figures[OUT_OF_BED][span] = _count(risen[span], ~night)
        got_up = risen[span] & np.append(False, in_bed[span][:-1])
        figures[RISINGS][span] = _count(got_up, ~night)
        deep = night & (clock >= bed.on(day) + params.LONGEST_WAKING)
        deep &= clock < wake.on(day) - wake.margin
        figures[TIME_UP][span] = _count(risen[span] & deep, ~night)

        # Nobody is late who has not yet had their usual sleep.
        late_to_bed = clock[settled][0] - params.SHORTEST_DOZE - bed.on(day)
        due = round(wake.on(day) + max(late_to_bed - min(wake.margin, params.USUAL_LATENESS), 0))
        morning = settled & (clock >= wake.on(day) - max(wake.margin, params.LONGEST_WAKING))
        been_up = np.cumsum(morning & ~in_bed[span]) >= params.BEEN_UP
        unseen = np.cumsum(morning & ~at_home[span]) > 0
        late = settled & (clock >= due) & ~been_up & ~unseen
        lying = _joined(in_bed[span], params.BEEN_UP)
        figures[LATENESS][span] = np.where(late & lying, clock - due + 1, 0)
        resting[span] = (clock < wake.on(day)) | (settled & ~been_up & in_bed[span])
        resting[span] &= clock >= wake.on(day) - params.LONGEST_NIGHT
    return resting


def _count(counted: Mask, reset: Mask) -> Ints:
    """Return for each minute how many were counted since the last reset."""
    total = np.cumsum(counted & ~reset)
    found: Ints = total - np.maximum.accumulate(np.where(reset, total, 0))
    return found


def _since(start: Mask, stop: Mask) -> Mask:
    """Mark the minutes from each start up to the next stop."""
    return _count(start, stop) > 0


def _lasting(mask: Mask) -> Ints:
    return _count(mask, ~mask)


def _joined(mask: Mask, gap: int) -> Mask:
    joined = np.zeros(len(mask), bool)
    for first, last in runs(mask, gap):
        joined[first:last] = True
    return joined
