"""The rule for rights, against every way to a resident's activity and labels."""

from types import SimpleNamespace

import pytest
from homeassistant.components.calendar import DATA_COMPONENT, CalendarEntity
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import intent
from pytest_homeassistant_custom_component.common import CLIENT_ID

from tests.integration.helpers import NOON, SENSOR, activity, advance, call, labels
from tests.websocket.helpers import ask, at, recognised

pytestmark = pytest.mark.usefixtures("every_entity")

ONE, TWO = "sensor.resident_1_activity", "sensor.resident_2_activity"
READ, CONTROL = {"read": True}, {"read": True, "control": True}
TODAY = {"date": "2026-03-10", "time_zone": "UTC"}
SPAN = {"start": at(3), "end": at(4)}
TRIED = {"recipe": "activity", "activity": "cooking", "resident": "$who"}
TIMES = {"start": "2026-03-10T00:00:00Z", "end": "2026-03-10T11:00:00Z"}
EVENT = {"summary": "cooking", "dtstart": "2026-03-10T03:00:00Z", "dtend": "2026-03-10T04:00:00Z"}

# Each user has every calendar and select. Rights to sensors: whom they may see, and may label.
USERS = [
    ({SENSOR: CONTROL, ONE: CONTROL, TWO: CONTROL}, {SENSOR, ONE, TWO}, {SENSOR, ONE, TWO}),
    ({SENSOR: READ, ONE: READ, TWO: READ}, {SENSOR, ONE, TWO}, set()),
    ({SENSOR: READ, ONE: CONTROL}, {SENSOR, ONE}, {ONE}),
    ({SENSOR: CONTROL, TWO: READ}, {SENSOR, TWO}, set()),
    ({SENSOR: CONTROL, ONE: CONTROL}, {SENSOR, ONE}, {ONE}),
]


def ws(command, **fields):
    return lambda x: x.client.ask({"type": f"home_activity/{command}", **x.fill(fields)})


def calendar(verb, **fields):
    kind = f"calendar/event/{verb}"
    return lambda x: x.client.ask({"type": kind, "entity_id": x.calendar, **x.fill(fields)})


def action(name, *, responds=False, **fields):
    return lambda x: x.hass.services.async_call(
        *name.split("."), x.fill(fields), True, x.context, return_response=responds
    )


def spoken(kind, **slots):
    async def say(x):
        given = {key: {"value": value} for key, value in x.fill(slots).items()}
        answer = await intent.async_handle(x.hass, "test", kind, given, context=x.context)
        return {"success": answer.error_code is None}

    return say


async def subscription(x):
    x.client.events.clear()
    started = await calendar("subscribe", **TIMES)(x)
    await x.hass.async_block_till_done()
    await x.client.ask({"type": "unsubscribe_events", "subscription": started["id"]})
    return x.client.events


async def rest(x):
    return await (await x.http.get(f"/api/calendars/{x.calendar}", params=TIMES)).text()


async def own_lane(x):
    return (await ws("told", **TODAY)(x))["result"].get(x.who)


async def own_labels(x):
    found = await x.client.labels()
    return [label for label in found if label["resident"] == x.who]


# `$name` stands for that field of the scene.
SEEING = {
    "lane": own_lane,
    "labels": own_labels,
    "routine": ws("routine", resident="$who", days=7, time_zone="UTC"),
    "calendar subscription": subscription,
    "calendar over HTTP": rest,
    "calendar.get_events": action(
        "calendar.get_events",
        responds=True,
        entity_id="$calendar",
        start_date_time=TIMES["start"],
        end_date_time=TIMES["end"],
    ),
}
ASKING = {
    "explain": ws("explain", resident="$who"),
    "forecast": ws("forecast", resident="$who"),
    "explain action": action("home_activity.explain", responds=True, resident="$who"),
    "preview": ws("preview", **TRIED, time_zone="UTC"),
    "why_fired": ws("why_fired", **TRIED, time=at(1), language="en"),
    "voice": spoken("HomeActivityGetActivity", name="$name"),
}
LABELLING = {
    "correct": ws("correct", resident="$who", activity="cooking"),
    "automatic": ws("automatic", resident="$who"),
    "save_label": ws("save_label", resident="$who", activity="cooking", **SPAN),
    "move": ws("save_label", label="$label", resident="$who", activity="cooking", **SPAN),
    "confirm": ws("confirm", resident="$who", activity="cooking", **SPAN),
    "delete_label": ws("delete_label", label="$label"),
    "undo": ws("undo", edit="$edit"),
    "answer": ws("answer", question="open", activity="cooking"),
    "skip": ws("answer", question="open", activity=None),
    "take_back": ws("take_back", question="answered"),
    "add_label": action("home_activity.add_label", resident="$who", activity="cooking", **TIMES),
    "start_label": action("home_activity.start_label", resident="$who", activity="cooking"),
    "stop_label": action("home_activity.stop_label", resident="$who"),
    "correct action": action("home_activity.correct", resident="$who", activity="cooking"),
    "answer_question": action("home_activity.answer_question", question="open", activity="eating"),
    "select": action("select.select_option", entity_id="$select", option="cooking"),
    "select automatic": action("select.select_option", entity_id="$select", option="automatic"),
    "select next": action("select.select_next", entity_id="$select"),
    "calendar.create_event": action(
        "calendar.create_event",
        entity_id="$calendar",
        summary="cooking",
        start_date_time=EVENT["dtstart"],
        end_date_time=EVENT["dtend"],
    ),
    "calendar create": calendar("create", event=EVENT),
    "calendar update": calendar("update", uid="$label", event=EVENT),
    "calendar delete": calendar("delete", uid="$label"),
    "voice": spoken("HomeActivitySetActivity", activity="cooking", name="$name"),
}


async def scene(hass, coordinator, client, sensor, http=None):
    """Give someone alone a label, an edit to undo, an open question and an answered one."""
    who, store = coordinator.own.resident_of(sensor), coordinator.storage.labels
    await store.async_apply(store.words(at(0), at(24)), ())
    edit = await store.async_add(at(1), at(2), "showering", who)
    ask(coordinator, who, "open")
    ask(coordinator, who, "answered", hour=6)
    await coordinator.questions.async_answer("answered", "eating")
    device = {SENSOR: "home_activity", ONE: "resident_1", TWO: "resident_2"}[sensor]
    x = SimpleNamespace(hass=hass, client=client, http=http, who=who, edit=edit.id)
    x.context, x.label = Context(user_id=client.user.id), edit.label.id
    x.calendar, x.select = f"calendar.{device}_labels", f"select.{device}_i_am"
    x.name = coordinator.layout.residents.get(who, "everyone")
    x.fill = lambda fields: {
        key: getattr(x, value[1:]) if str(value).startswith("$") else value
        for key, value in fields.items()
    }
    return x


async def attempt(entrance, x):
    try:
        return await entrance(x)
    except Unauthorized:
        return {"success": False}


def succeeded(answer):
    return (answer or {}).get("success", True)


@pytest.mark.parametrize(("rights", "may_see", "may_label"), USERS)
async def test_every_entrance_keeps_to_the_rule(
    hass, coordinator, connect, hass_client, rights, may_see, may_label
):
    client = await connect({"entity_ids": rights, "domains": {"calendar": True, "select": True}})
    token = await hass.auth.async_create_refresh_token(client.user, CLIENT_ID)
    http = await hass_client(hass.auth.async_create_access_token(token))

    for sensor in (SENSOR, ONE, TWO):
        x = await scene(hass, coordinator, client, sensor, http)
        for name, entrance in SEEING.items():
            shown = str(await attempt(entrance, x)).lower()
            assert ("showering" in shown) == (sensor in may_see), (sensor, name)
        for name, entrance in ASKING.items():
            assert succeeded(await attempt(entrance, x)) == (sensor in may_see), (sensor, name)
        for name, entrance in LABELLING.items():
            x = await scene(hass, coordinator, client, sensor)
            before = labels(coordinator), coordinator.questions.pending()
            assert succeeded(await attempt(entrance, x)) == (sensor in may_label), (sensor, name)
            after = labels(coordinator), coordinator.questions.pending()
            assert sensor in may_label or after == before, (sensor, name)


async def test_a_hidden_residents_past_stays_out_of_the_households(
    coordinator, owner, connect, residents
):
    mine, theirs = residents
    await recognised(coordinator, 0, 11, "sleeping")
    await owner.label(1, 2, "showering", theirs)
    await owner.label(3, 4, "cooking", mine)
    user = await connect({"entity_ids": {SENSOR: READ, ONE: READ}})

    for name, fields in {
        "told": TODAY,
        "today": {"time_zone": "UTC"},
        "routine": {"resident": "", "days": 7, "time_zone": "UTC"},
    }.items():
        assert "showering" in str(await owner.send(name, **fields))
        shown = str(await user.send(name, **fields))
        assert ("cooking" in shown, "showering" in shown) == (True, False)


async def test_a_calendar_subscription_follows_only_its_own_users_right(
    hass, freezer, coordinator, owner, connect, residents
):
    user = await connect(
        {"entity_ids": {SENSOR: READ, ONE: CONTROL}, "domains": {"calendar": True}}
    )
    subscribe = {"type": "calendar/event/subscribe", "entity_id": "calendar.resident_2_labels"}
    await owner.label(1, 2, "showering", residents[1])
    for client in (owner, user):
        await client.ask(subscribe | TIMES)

    await advance(hass, freezer, 5)
    await user.label(3, 4, "cooking", residents[0])
    await advance(hass, freezer, 5)

    assert "Showering" in str(await owner.status())
    assert (await user.status(), "Showering" in str(user.events)) == ({"events": None}, False)
    assert len(owner.events) > 1


async def test_a_subscription_that_cannot_be_guarded_gets_no_labels(
    hass, coordinator, owner, residents, monkeypatch
):
    await owner.label(1, 2, "showering", residents[1])
    calendar = hass.data[DATA_COMPONENT].get_entity("calendar.resident_2_labels")
    monkeypatch.delattr(CalendarEntity, "async_subscribe_events")
    events = []

    CalendarEntity.async_update_single_event_listener(
        calendar, NOON.replace(hour=0), NOON, events.append
    )
    await hass.async_block_till_done()

    assert events == [None]


async def test_correcting_one_resident_changes_no_label_of_the_others(
    hass, freezer, coordinator, connect, residents
):
    await call(hass, "start_label", activity="sleeping")
    await advance(hass, freezer, 120)
    (shared,) = labels(coordinator)
    user = await connect({"entity_ids": {SENSOR: READ, ONE: CONTROL}})

    edit = await user.send("correct", resident=residents[0], activity="cooking")

    assert [activity(hass, one) for one in (SENSOR, ONE, TWO)] == ["cooking", "cooking", "sleeping"]
    assert [x for x in labels(coordinator) if x[3] != residents[0]] == [shared]
    await user.send("undo", edit=edit["id"])
    assert (activity(hass, ONE), labels(coordinator)) == ("sleeping", [shared])
