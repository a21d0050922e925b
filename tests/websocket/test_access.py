"""Each command, tried by a user who lacks the right to it."""

from dataclasses import replace

import pytest

from custom_components.home_activity.websocket import COMMANDS
from tests.integration.helpers import SENSOR, add_entity, call, key, play, set_up
from tests.websocket.helpers import ask, at, recognised, spans

ZONE = {"time_zone": "UTC"}
READING = {
    "explain": {"resident": ""},
    "today": ZONE,
    "day": ZONE | {"date": "2026-03-10"},
    "routine": ZONE | {"resident": "", "days": 7},
    "forecast": {"resident": ""},
    "told": ZONE | {"date": "2026-03-10"},
    "labels": {"start": at(0), "end": at(24)},
    "answers": {},
    "model": {},
    "gates": {},
    "coverage": {},
    "recipes": {},
    "preview": ZONE | {"recipe": "night"},
}
LAST_WEEK = {"why_fired": {"recipe": "night", "time": at(1), "language": "en"}, "corrections": {}}
ADMIN = ("retrain", "cancel_retrain", "go_back")
SETTINGS = {
    "set_kind": {"area": "hall", "kind": "office"},
    "set_role": {"entity": "any", "role": "none"},
    "set_watched": {"entity": "any", "watched": False},
    "set_caution": {"setting": "away", "step": "careful"},
}
READ, CONTROL = {"read": True}, {"read": True, "control": True}


async def labelling(owner, coordinator, resident):
    """Return a well-formed use of every command that changes a resident's labels."""
    edit = await owner.label(1, 2, "sleeping", resident)
    label = next(coordinator.storage.labels.snapshot()).id
    ask(coordinator, resident)
    ask(coordinator, resident, "answered", hour=6)
    await owner.send("answer", question="answered", activity="eating")
    new = {"start": at(3), "end": at(4), "activity": "cooking", "resident": resident}
    return {
        "correct": {"resident": resident, "activity": "cooking"},
        "automatic": {"resident": resident},
        "save_label": new,
        "confirm": new,
        "delete_label": {"label": label},
        "undo": {"edit": edit["id"]},
        "answer": {"question": "question", "activity": "cooking"},
        "take_back": {"question": "answered"},
    }


async def test_a_user_who_may_not_read_the_sensor_gets_nothing(coordinator, owner, connect):
    commands = (
        READING | await labelling(owner, coordinator, "") | {name: {} for name in ADMIN} | SETTINGS
    )
    commands |= LAST_WEEK | {"review": {}, "set_mode": {"mode": "night"}}
    assert {f"home_activity/{name}" for name in [*commands, "subscribe"]} == {
        command._ws_command for command in COMMANDS
    }
    stranger = await connect({"domains": {"binary_sensor": True, "light": True}})

    for name, fields in commands.items():
        assert await stranger.refusal(name, **fields) == "unauthorized", name
    await stranger.send("subscribe")
    assert await stranger.status() == {"state": "unauthorized"}


async def test_a_reader_sees_everything_and_changes_nothing(coordinator, owner, connect):
    commands = await labelling(owner, coordinator, "")
    reader = await connect({"all": READ})

    for name, fields in READING.items():
        assert await reader.send(name, **fields), name
    for name, fields in commands.items():
        assert await reader.refusal(name, **fields) == "unauthorized", name
    assert spans(await owner.labels()) == [(1, 2, "sleeping"), (6, 7, "eating")]
    await reader.send("subscribe")
    assert [person["can_label"] for person in (await reader.status())["people"]] == [False] * 3


async def test_only_an_admin_changes_areas_and_entities(coordinator, connect):
    member = await connect({"all": True})

    for name, fields in SETTINGS.items():
        assert await member.refusal(name, **fields) == "unauthorized", name
    assert coordinator.entry.options == {}


@pytest.mark.parametrize("name", ADMIN)
async def test_only_an_admin_replaces_the_model(coordinator, connect, name):
    before = coordinator.storage.models.current
    member = await connect({"all": True})

    assert await member.refusal(name) == "unauthorized"
    assert coordinator.storage.models.current is before


async def test_the_right_to_one_resident_is_no_right_to_another(
    coordinator, owner, connect, residents
):
    mine, theirs = residents
    commands = await labelling(owner, coordinator, theirs)
    await recognised(coordinator, 0, 6, "sleeping")
    user = await connect({"entity_ids": {SENSOR: READ, coordinator.own.entity_id(mine): CONTROL}})

    for name, fields in commands.items():
        assert await user.refusal(name, **fields) == "unauthorized", name
    taken = commands["save_label"] | commands["delete_label"] | {"resident": mine}
    assert await user.refusal("save_label", **taken) == "unauthorized"
    for name in ("explain", "routine", "forecast"):
        assert await user.refusal(name, **READING[name] | {"resident": theirs}) == "unauthorized"

    await user.label(5, 6, "cooking", mine)
    await user.send("subscribe")
    seen = [await user.status()] + [await user.send(n, **f) for n, f in READING.items()]
    assert mine in str(seen)
    assert theirs not in str([seen[0]["people"], seen[0]["questions"], *seen[1:]])
    assert spans(await user.labels()) == [(5, 6, "cooking")]


async def test_entities_that_a_user_may_not_read_are_left_out(hass, freezer, owner, connect):
    await play(hass, freezer, stove="on", kitchen_motion="on")
    user = await connect({"entity_ids": {SENSOR: READ, "binary_sensor.kitchen_motion": READ}})

    for name in ("day", "gates"):
        assert "stove" in str(await owner.send(name, **READING[name])).lower()
        assert "Kitchen motion" in str(await user.send(name, **READING[name]))
    for name, fields in READING.items():
        shown = str(await user.send(name, **fields))
        assert "stove" not in shown.lower(), name
        assert key(hass, "binary_sensor.stove") not in shown, name


async def test_a_right_taken_away_ends_the_status(hass, freezer, coordinator, connect):
    user = await connect({"all": READ})
    await user.send("subscribe")
    assert (await user.status())["state"] == "ready"

    user.user.mock_policy({})
    await play(hass, freezer, stove="on")
    assert await user.status() == {"state": "unauthorized"}


async def test_a_hidden_residents_own_gate_and_name_stay_hidden(hass, home, connect):
    side = add_entity(hass, "binary_sensor.side", None, device_class="occupancy")
    coordinator = await set_up(hass, [("Resident 1", {"entities": [side.id]})])
    (own,) = coordinator.layout.residents
    await recognised(coordinator, 1, 7, "sleeping", (own,))
    coordinator.pipeline.snapshot = replace(
        coordinator.pipeline.snapshot, forwarded=(own, "kitchen")
    )
    guest = await connect({"entity_ids": {SENSOR: READ}})

    await guest.send("subscribe")
    seen = [await guest.status()]
    seen += [await guest.send(name, **READING[name]) for name in ("explain", "day", "gates")]

    for answer in map(str, seen):
        assert "kitchen" in answer.lower()
        assert own not in answer
        assert "Resident 1" not in answer


async def test_trying_a_room_takes_the_right_to_every_resident_or_to_its_sensor(
    hass, coordinator, connect
):
    cooking = ZONE | {"recipe": "activity", "activity": "cooking"}
    user = await connect({"entity_ids": {SENSOR: READ, f"{SENSOR}_kitchen": READ}})

    assert [room["id"] for room in (await user.send("recipes"))["rooms"]] == ["kitchen"]
    assert await user.send("preview", **cooking, area="kitchen")
    assert await user.refusal("preview", **cooking, area="bathroom") == "unauthorized"


async def test_a_residents_room_takes_the_right_to_their_sensor(hass, coordinator, connect):
    one = "sensor.resident_1_activity"
    await call(hass, "correct", activity="cooking", resident=one)

    async def rooms(*readable):
        user = await connect({"entity_ids": dict.fromkeys(readable, READ)})
        states = (await user.ask({"type": "get_states"}))["result"]
        return {state["entity_id"]: state["attributes"]["area"] for state in states}

    assert await rooms(SENSOR) == {SENSOR: None}
    assert await rooms(SENSOR, one) == {SENSOR: None, one: "Kitchen"}
