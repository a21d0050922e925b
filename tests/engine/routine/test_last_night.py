from custom_components.home_activity.engine.routine.last_night import last_night
from tests.engine.routine.life import at, diary, life, usual_day


def shown(*moments):
    """Return the hours shown at each day and hour in turn, given how day 8 is known by then."""
    night, found = None, []
    for day, hour, plan in moments:
        night = last_night(diary(life(11, {8: plan}), at(day, hour)), night)
        found.append(night.hours)
    return found


def test_going_back_to_bed_does_not_bring_back_the_night_before():
    broken = usual_day(8) | {2: "other", 4: "sleeping"}

    assert shown(*((8, hour, broken) for hour in (1, 3.5, 5, 9))) == [8, 3, 3, 6]


def test_a_night_is_revised_only_on_its_own_day():
    shorter, shortest = (usual_day(8) | {hour: "other"} for hour in (6, 5))

    assert shown((8, 9, usual_day(8)), (8, 10, shorter), (9, 1, shortest)) == [8, 7, 7]


def test_a_night_that_was_no_sleep_after_all_counts_for_nothing():
    before = last_night(diary(life(9), at(8, 9)), None)
    awake = life(9, {7: usual_day(7) | {23: "other"}, 8: {0: "other"}})

    after = last_night(diary(awake, at(8, 10)), before)

    assert (after.day, after.hours) == (before.day, 0)
