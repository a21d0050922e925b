import pytest

from custom_components.home_activity.engine.routine.outlook import Person, outlooks
from custom_components.home_activity.engine.routine.unusual import news
from tests.engine.routine.life import ZONE, at, life, signs, usual_day

DAY = 12  # A Saturday
RESTLESS = {hour + part: x for hour in range(2, 8) for part, x in ((0, "other"), (0.3, "sleeping"))}
LIE_IN = {0: "sleeping"}
BATH = usual_day(DAY) | {11: "bathroom"}


def reported(stretches, seen_by=None, days=(DAY, DAY + 1), **own_limits):
    """Return each report's kind and its hour, checking every half hour."""
    seen_by, limits, seen, found = seen_by or signs(stretches), None, {}, []
    for now in range(int(at(days[0], 0)), int(at(days[1], 0)), 1800):
        (view,) = outlooks(
            {"": Person(stretches, limits=limits)}, now, ZONE, seen_by, own_limits
        ).values()
        limits = view.limits
        found += [(x.kind, (now - at(days[0], 0)) / 3600) for x in news(view.unusual, seen, now)]
    return found


def still_from_eleven(time, _):
    return time > at(DAY, 11)


def test_usual_days_are_not_reported():
    assert reported(life(14), days=(11, 14)) == []


@pytest.mark.parametrize(
    ("plan", "kind", "hour"),
    [
        (LIE_IN, "not_up", 12),
        (BATH, "long_in_bathroom", 13),
        (usual_day(DAY) | RESTLESS, "up_at_night", 6),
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


EVENING = (DAY + 0.5, DAY + 1.3)
UP_ALL_NIGHT = {DAY: usual_day(DAY) | {22.75: "other", 23: "other"}, DAY + 1: {0: "other"}}


@pytest.mark.parametrize("recognised", ["other", "sleeping"])
def test_stillness_from_the_evening_does_not_turn_into_sleep(recognised):
    evening = {DAY: usual_day(DAY) | {20.5: recognised, 22.75: recognised, 23: recognised}}
    stretches = life(14, evening | {DAY + 1: {0: recognised}})
    seen_by = signs(stretches, silent=lambda time, _: time > at(DAY, 19.5))

    assert reported(stretches, seen_by, EVENING) == [("no_sign_of_life", 22.5 - 12)]


def test_never_going_to_bed_is_reported():
    assert reported(life(14, UP_ALL_NIGHT), days=EVENING) == [("not_in_bed", 26 - 12)]


def test_coming_home_late_is_not_staying_up():
    out = {DAY: usual_day(DAY) | {19: "away", 22.75: "away", 23: "away"}}
    back = {DAY + 1: {0: "away", 2: "other", 3: "sleeping"}}

    assert reported(life(14, out | back), days=EVENING) == []


def test_an_early_start_is_no_odd_hour():
    early = {0: "sleeping", 7.2: "other", 7.4: "away", 17: "other", 23: "sleeping"}

    assert reported(life(13, {DAY: early})) == []
    assert reported(life(12, {11: {0: "sleeping", 5: "other", 5.2: "away"}}), days=(11, 12)) == []


def test_the_users_own_limit_replaces_the_learnt_one():
    assert reported(life(13, {DAY: LIE_IN}), not_up=60) == [("not_up", 10)]
    assert reported(life(13, {DAY: BATH}), long_in_bathroom=480) == []


def door(day, hour):
    return [(at(day, hour), "door", "on"), (at(day, hour) + 10, "door", "off")]


def test_whoever_lies_still_has_not_gone_out_whatever_is_recognised():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other", 12.5: "away"}})
    seen_by = signs(stretches, door(DAY, 10), still_from_eleven)

    assert reported(stretches, seen_by) == [("no_sign_of_life", 14)]


def test_whoever_was_last_seen_at_the_door_is_out_whatever_is_recognised():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other"}})

    assert reported(stretches, signs(stretches, door(DAY, 11.05), still_from_eleven)) == []


def test_whoever_has_just_come_in_is_at_home_whatever_is_recognised():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other", 9.5: "away", 11: "other", 11.2: "away"}})
    seen_by = signs(stretches, door(DAY, 9.45) + door(DAY, 10.99), still_from_eleven)

    assert reported(stretches, seen_by) == [("no_sign_of_life", 14)]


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


def lose(sensor, day, hour):
    """Return a sensor's change to unavailable, and a test of whether it has failed."""
    change = (at(day, hour), sensor, "unavailable")
    return [change], lambda time, room: room == sensor and time >= at(day, hour) - 60


def test_stillness_where_only_a_failed_sensor_could_see_is_no_alert():
    stretches = life(13)

    assert reported(stretches, signs(stretches, *lose("other", DAY, 11.1))) == [
        ("cannot_watch", 12)
    ]


@pytest.mark.parametrize(
    ("plan", "alert"),
    [(LIE_IN, ("not_up", 12)), (BATH, ("long_in_bathroom", 13))],
)
def test_the_alerts_that_do_not_need_a_failed_sensor_go_on(plan, alert):
    stretches = life(13, {DAY: plan})

    found = reported(stretches, signs(stretches, *lose("cooking", DAY, 1.1)))

    assert found == [("cannot_watch", 2), alert]


def test_without_the_door_stillness_may_be_an_outing():
    stretches = life(13, {DAY: {0: "sleeping", 9: "other"}})
    daily = [change for day in range(DAY) for change in door(day, 7.5)]
    seen_by = signs(stretches, daily + lose("door", DAY, 1.1)[0], still_from_eleven)

    assert reported(stretches, seen_by) == [("cannot_watch", 2)]


def test_each_sensor_that_fails_is_reported_and_a_short_drop_is_not():
    stretches = life(13)
    blip = [(at(DAY, 0.9), "other", "unavailable"), (at(DAY, 1.1), "other", "off")]
    lost = lose("cooking", DAY, 2.1)[0] + lose("bathroom", DAY, 4.1)[0]

    found = reported(stretches, signs(stretches, blip + lost), (DAY, DAY + 0.3))

    assert found == [("cannot_watch", 3), ("cannot_watch", 5)]


def test_a_sensor_that_went_silent_is_reported_and_is_no_stillness():
    stretches = life(21)
    dead = signs(stretches, silent=lambda time, room: room == "other" and time > at(9, 12))

    assert [kind for kind, _ in reported(stretches, dead, (19, 21))] == ["cannot_watch"]
