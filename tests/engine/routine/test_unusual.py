import pytest

from custom_components.home_activity.engine.routine.outlook import outlook
from custom_components.home_activity.engine.routine.unusual import news
from tests.engine.routine.life import ZONE, at, life, signs, usual_day

DAY = 12  # A Saturday
RESTLESS = {hour + part: x for hour in range(1, 6) for part, x in ((0, "other"), (0.3, "sleeping"))}
LIE_IN = {0: "sleeping"}
BATH = usual_day(DAY) | {11: "bathroom"}


def reported(stretches, seen_by=None, days=(DAY, DAY + 1)):
    """Return each report's kind and its hour, checking every half hour."""
    seen_by, habits, seen, found = seen_by or signs(stretches), None, {}, []
    for now in range(int(at(days[0], 0)), int(at(days[1], 0)), 1800):
        view = outlook(stretches, now, ZONE, seen_by, habits, {})
        habits = view.habits
        found += [(x.kind, (now - at(days[0], 0)) / 3600) for x in news(view.unusual, seen, now)]
    return found


def still_from_eleven(time, _):
    return time > at(DAY, 11)


def test_usual_days_are_not_reported():
    assert reported(life(14), days=(11, 14)) == []


@pytest.mark.parametrize(
    ("plan", "kind", "hour"),
    [
        (LIE_IN, "not_up", 11.5),
        (BATH, "long_in_bathroom", 13),
        (usual_day(DAY) | RESTLESS, "up_at_night", 5),
        (usual_day(DAY) | {3: "other", 3.1: "away"}, "out_at_odd_hour", 3.5),
    ],
)
def test_each_case_is_reported_once(plan, kind, hour):
    assert reported(life(13, {DAY: plan})) == [(kind, hour)]


def test_stillness_at_home_is_reported():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other"}})

    assert reported(stretches, signs(stretches, silent=still_from_eleven)) == [
        ("no_sign_of_life", 14)
    ]


def door(day, hour):
    return [(at(day, hour), "door", "on"), (at(day, hour) + 10, "door", "off")]


def test_whoever_lies_still_has_not_gone_out_whatever_is_recognised():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other", 12.5: "away"}})
    seen_by = signs(stretches, door(DAY, 10), still_from_eleven)

    assert reported(stretches, seen_by) == [("no_sign_of_life", 14)]


def test_whoever_was_last_seen_at_the_door_is_out_whatever_is_recognised():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other"}})

    assert reported(stretches, signs(stretches, door(DAY, 11.05), still_from_eleven)) == []


def test_the_limit_is_the_homes_own():
    soaks = {day: usual_day(day) | {19: "bathroom", 21.5: "other"} for day in (3, 8, DAY)}

    assert reported(life(13, soaks)) == []
    assert [kind for kind, _ in reported(life(13, {DAY: soaks[DAY]}))] == ["long_in_bathroom"]


def test_nothing_is_reported_in_the_first_week():
    assert reported(life(5, {4: LIE_IN}), days=(4, 5)) == []


def test_a_holiday_is_not_unusual():
    away = {11: {0: "sleeping", 7: "other", 8: "away"}, 12: {0: "away"}, 13: {0: "away"}}
    back = {14: {0: "away", 2: "other", 3: "sleeping", 10: "other", 23: "sleeping"}}

    assert reported(life(15, away | back), days=(11, 15)) == []


@pytest.mark.parametrize("plan", [LIE_IN, BATH, usual_day(DAY) | RESTLESS])
def test_nothing_is_unusual_with_guests(plan):
    stretches = life(13, {DAY: plan})

    assert reported(stretches, signs(stretches, [(at(DAY - 1, 20), "guests", "on")])) == []


def test_downtime_is_not_stillness():
    stretches = life(13, {DAY: {0: "sleeping", 4: None, 16: "other", 23: "sleeping"}})

    assert reported(stretches) == []


def test_an_unavailable_sensor_is_not_stillness():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other"}})
    lost = [(at(DAY, 11.1), "other", "unavailable")]

    assert reported(stretches, signs(stretches, lost, still_from_eleven)) == []


def test_a_sensor_that_went_silent_is_not_stillness():
    stretches = life(20)
    dead = signs(stretches, silent=lambda time, room: room == "other" and time > at(9, 12))

    assert reported(stretches, dead, days=(19, 20)) == []
