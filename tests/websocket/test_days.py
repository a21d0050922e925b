import pytest

from custom_components.home_activity.websocket.changes import count_changes
from tests.integration.helpers import advance, play
from tests.websocket.helpers import HOUR, at, recognised, spans


@pytest.mark.parametrize(
    ("zone", "date", "start", "hours"),
    [
        ("UTC", "2026-03-10", 0, 24),
        ("Asia/Kolkata", "2026-03-10", -5.5, 24),
        ("America/New_York", "2026-03-08", -48 + 5, 23),
        ("Europe/Paris", "2026-10-25", 229 * 24 - 2, 25),
    ],
)
async def test_a_day_is_the_users_own(owner, zone, date, start, hours):
    day = await owner.send("day", date=date, time_zone=zone)

    assert (day["start"], day["end"]) == (at(start), at(start + hours))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"time_zone": "Mars/Olympus"}, "unknown_time_zone"),
        ({"time_zone": ""}, "unknown_time_zone"),
        ({"time_zone": "Europe"}, "unknown_time_zone"),
        ({"date": "9999-12-31"}, "invalid_format"),
        ({"date": "yesterday"}, "invalid_format"),
    ],
)
async def test_a_day_that_is_none_is_refused(owner, fields, reason):
    assert (
        await owner.refusal("day", **{"date": "2026-03-10", "time_zone": "UTC"} | fields) == reason
    )


async def test_a_day_has_episodes_gates_and_sensor_changes(hass, freezer, coordinator, owner):
    await recognised(coordinator, -2, 7, "sleeping")
    await recognised(coordinator, 7, 8, "cooking", ("kitchen",))
    await play(hass, freezer, stove="on", kitchen_motion="on")
    await advance(hass, freezer, 300)
    await play(hass, freezer, stove="off")

    day = await owner.send("day", date="2026-03-10", time_zone="UTC")

    assert spans(day["episodes"][""])[:2] == [(0, 7, "sleeping"), (7, 8, "cooking")]
    assert day["episodes"][""][-1]["end"] <= at(12) + 302
    kitchen = next(area for area in day["areas"] if area["id"] == "kitchen")
    assert kitchen["open"][0] == {"start": at(7), "end": at(8)}
    assert {bin: n for bin, n in enumerate(kitchen["changes"]) if n} == {144: 2, 145: 1}
    assert [sum(entity["changes"]) for entity in kitchen["entities"]] == [1, 2]


def test_only_real_changes_count():
    states = {
        "door": ["off", "on", "unavailable", "off", "off", "on"],
        "thermometer": ["20", "20.1", "20.2", "25", "24.9", "20"],
        "unreadable": ["off", "on", "off", "on", "off", "on"],
    }
    history = [(300 * n, key, row[n]) for n in range(6) for key, row in states.items()]

    assert count_changes(history, {"door", "thermometer"}, 0, 1800) == {
        "door": [0, 1, 0, 0, 0, 1],
        "thermometer": [0, 0, 0, 1, 0, 1],
    }


async def test_today_lays_labels_over_what_was_recognised(coordinator, owner, residents):
    await recognised(coordinator, 0, 8, "sleeping")
    await owner.label(6, 9, "away")
    await owner.label(7, 7.5, "cooking", residents[0])

    today = (await owner.send("today", time_zone="UTC"))["stretches"]

    assert spans(today[residents[1]]) == [(0, 6, "sleeping"), (6, 9, "away")]
    assert spans(today[residents[0]]) == [
        (0, 6, "sleeping"),
        (6, 7, "away"),
        (7, 7.5, "cooking"),
        (7.5, 9, "away"),
    ]


async def test_the_routine_is_in_the_users_zone(coordinator, owner):
    for day in range(-4, 0):
        await recognised(coordinator, 24 * day + 6, 24 * day + 22, "working")
        await recognised(coordinator, 24 * day + 22, 24 * day + 30, "sleeping")
    await recognised(coordinator, 6, 8, "cooking")

    routine = await owner.send("routine", resident="", days=3, time_zone="Europe/Paris")

    assert [day["date"] for day in routine["days"]] == ["2026-03-10", "2026-03-09", "2026-03-08"]
    assert routine["days"][0]["hours"] == {"sleeping": 7, "cooking": 2}
    assert routine["days"][2]["hours"] == {"sleeping": 8, "working": 16}
    assert routine["days"][2]["nights"] == [{"start": at(-50), "end": at(-50) + 8 * HOUR}]
    assert routine["usual"] == {"bed": 23 * 60, "wake": 7 * 60, "nights": 3}


async def test_a_new_home_has_no_routine(owner):
    routine = await owner.send("routine", resident="", days=14, time_zone="UTC")

    assert routine == {"days": [], "weeks": [], "usual": None}
