"""Labels seen, created, moved and deleted in the calendar."""

import pytest

from tests.integration.helpers import activity, labels, set_up

pytestmark = pytest.mark.usefixtures("every_entity")

CALENDAR = "calendar.home_activity_labels"


@pytest.fixture
async def edit(hass, hass_ws_client):
    async def send(verb, entity_id=CALENDAR, **fields):
        client = await hass_ws_client(hass)
        await client.send_json_auto_id(
            {"type": f"calendar/event/{verb}", "entity_id": entity_id, **fields}
        )
        return await client.receive_json()

    return send


def event(summary, start, end):
    return {
        "summary": summary,
        "dtstart": f"2026-03-10T{start}:00Z",
        "dtend": f"2026-03-10T{end}:00Z",
    }


async def shown(hass, entity_id=CALENDAR):
    response = await hass.services.async_call(
        "calendar",
        "get_events",
        {"entity_id": entity_id, "start_date_time": "2026-03-10 00:00", "duration": {"days": 1}},
        blocking=True,
        return_response=True,
    )
    return [
        (x["summary"], x["start"][11:16], x["end"][11:16]) for x in response[entity_id]["events"]
    ]


async def test_create_move_and_delete(hass, coordinator, edit):
    assert (await edit("create", event=event("cooking", "08:00", "09:00")))["success"]
    assert await shown(hass) == [("Cooking", "08:00", "09:00")]
    uid = next(coordinator.storage.labels.snapshot()).id

    assert (await edit("update", uid=uid, event=event("Washing dishes", "11:30", "12:30")))[
        "success"
    ]
    assert labels(coordinator) == [(-30, 30, "washing_dishes", "")]
    assert activity(hass, CALENDAR) == "on"

    assert (await edit("delete", uid=uid))["success"]
    assert (labels(coordinator), activity(hass, CALENDAR)) == ([], "off")


async def test_the_newest_of_two_overlapping_labels_wins(hass, coordinator, edit):
    await edit("create", event=event("Working", "08:00", "11:00"))
    await edit("create", event=event("Eating", "09:00", "09:30"))

    assert await shown(hass) == [
        ("Working", "08:00", "09:00"),
        ("Eating", "09:00", "09:30"),
        ("Working", "09:30", "11:00"),
    ]


async def test_an_all_day_event_is_a_local_day(hass, coordinator, edit):
    await hass.config.async_set_time_zone("Europe/Paris")

    await edit("create", event={"summary": "Away", "dtstart": "2026-03-09", "dtend": "2026-03-10"})

    assert labels(coordinator) == [(-37 * 60, -13 * 60, "away", "")]


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"summary": "Dentist"}, "no activity called Dentist"),
        ({"rrule": "FREQ=DAILY"}, "cannot repeat"),
    ],
)
async def test_what_is_no_label_is_refused(hass, coordinator, edit, wrong, words):
    reply = await edit("create", event=event("Cooking", "08:00", "09:00") | wrong)

    assert words in reply["error"]["message"]
    assert labels(coordinator) == []


async def test_each_resident_has_their_own(hass, home, edit):
    coordinator = await set_up(hass, ["Resident 1"])
    own = "calendar.resident_1_labels"

    await edit("create", own, event=event("Working", "08:00", "09:00"))

    assert (await shown(hass), await shown(hass, own)) == ([], [("Working", "08:00", "09:00")])
    reply = await edit("delete", uid=next(coordinator.storage.labels.snapshot()).id)
    assert "not in this calendar" in reply["error"]["message"]
