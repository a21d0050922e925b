"""The Automations page, in a simulated house whose last day and a half is in the archive."""

import time
from dataclasses import replace
from datetime import datetime
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest
from homeassistant.core import Context
from homeassistant.exceptions import Unauthorized
from homeassistant.helpers import entity_registry as er

from custom_components.home_activity.engine.preview.week import WeekReplay
from custom_components.home_activity.engine.types.home import DAY, HOUR, MINUTE
from custom_components.home_activity.formats.archive import extend_day
from custom_components.home_activity.formats.paths import ARCHIVE, DATA_FOLDER
from custom_components.home_activity.formats.span import Span, to_tick
from tests.automation.helpers import without_retraining
from tests.engine import house
from tests.integration.helpers import SENSOR, add_entity, call, key, refused, set_up, settle
from tests.websocket.helpers import MIDNIGHT, at, recognised

READ = {"read": True}
LIGHTS = {"recipe": "lights", "area": "living_room"}
COOKING = {"recipe": "activity", "activity": "cooking"}
SHIFT = MIDNIGHT - house.at(4)


@cache
def simulated():
    lived = house.House().live(5)
    return lived, lived.train(3)


def write_archive(folder, changes, states):
    for day, of_day in groupby(changes, key=lambda change: int(change[0] // DAY)):
        times, sensors, new = map(list, zip(*of_day, strict=True))
        ends = to_tick(max(day * DAY, at(-12))), to_tick(min((day + 1) * DAY, at(12)))
        ticks, units = list(map(to_tick, times)), dict.fromkeys(states, "")
        extend_day(folder, day, [Span(*ends, units, states, ticks, sensors, new)])
        states = states | dict(zip(sensors, new, strict=True))


async def put_to_work(coordinator, model):
    await coordinator.storage.models.async_put(model)
    await coordinator.pipeline.async_load_model()
    await settle(coordinator.hass)


@pytest.fixture
async def coordinator(hass, home, monkeypatch):
    """The house since noon yesterday. Its resident came home, cooked, slept and left again."""
    lived, model = await hass.async_add_executor_job(simulated)
    for entity_id in list(er.async_get(hass).entities):
        er.async_get(hass).async_remove(entity_id)
        hass.states.async_remove(entity_id)
    for one in lived.home.entities:
        add_entity(hass, one.id, one.area.replace("_", " "), device_class=one.device_class)
    coordinator = await set_up(hass)
    without_retraining(monkeypatch, coordinator)
    keys = {one.id: key(hass, one.id) for one in lived.home.entities}
    changes = [(when + SHIFT, keys[entity], state) for when, entity, state in lived.history]
    await hass.async_add_executor_job(
        write_archive,
        Path(hass.config.path(DATA_FOLDER, ARCHIVE)),
        [change for change in changes if at(-12) <= change[0] < at(12)],
        dict.fromkeys(keys.values(), "off"),
    )
    await put_to_work(coordinator, replace(model.rebound(coordinator.home, keys), until=at(-24)))
    return coordinator


async def ask(client, **fields):
    return await client.send("preview", **fields, time_zone="UTC")


async def week_of(hass, client, **fields):
    await ask(client, **fields)
    await settle(hass)
    answer = await ask(client, **fields)
    assert answer["progress"] is None
    return answer["week"]


def events(week):
    return [firing["what"] for firing in week["firings"]]


async def test_the_page_and_the_action_tell_the_same_days(hass, owner):
    first = await ask(owner, **LIGHTS)
    assert (first["progress"], first["week"]) == (0, None)

    for fields in (LIGHTS, {"recipe": "night", "caution": "careful"}, COOKING | {"for": 60}):
        week, response = await week_of(hass, owner, **fields), await call(hass, "preview", **fields)
        assert len(week["firings"]) >= 2
        assert [
            (x["what"], pytest.approx(x["time"], abs=1), x["doubt"]) for x in week["firings"]
        ] == [
            (x["event"], datetime.fromisoformat(x["time"]).timestamp(), x["doubt"])
            for x in response["firings"]
        ]

    night = await week_of(hass, owner, recipe="night")
    assert [date for date, _, _ in night["days"]] == ["2026-03-09", "2026-03-10"]
    assert (events(night)[-2:], night["trained_until"]) == (["night", "morning"], at(-24))
    assert events(await week_of(hass, owner, recipe="away"))[-2:] == ["home", "away"]
    sleep = night["firings"][-2]["time"]
    why = await owner.send("why_fired", recipe="night", time=sleep, language="de")
    assert "Bewegung" in " ".join(why)

    short, long = [await call(hass, "preview", **LIGHTS, timer=timer) for timer in (30, HOUR)]
    assert short["timer"]["off_on_someone"] > short["lights"]["off_on_someone"] == 0
    assert short["timer"]["minutes_on"] < long["timer"]["minutes_on"]
    assert short["lights"] == long["lights"]


async def test_the_first_hours_are_shown_while_the_rest_is_replayed(
    hass, coordinator, owner, monkeypatch
):
    shown, advance = [], WeekReplay.advance

    def looking(replay, until, progress):
        shown.append((coordinator.last_week.progress, coordinator.last_week.get()))
        return advance(replay, until, progress)

    monkeypatch.setattr(WeekReplay, "advance", looking)
    whole = await week_of(hass, owner, **LIGHTS)

    assert [share for share, _ in shown] == [0, 0.25, 0.5, 0.75]
    hours = [week and round((week.end - whole["start"]) / HOUR) for _, week in shown]
    assert (hours, whole["end"]) == ([None, 6, 12, 18], at(12))


async def test_that_was_wrong_labels_the_room_and_is_counted(hass, freezer, coordinator, owner):
    kitchen = {"recipe": "lights", "area": "kitchen"}
    off = next(x for x in (await week_of(hass, owner, **kitchen))["firings"] if x["what"] == "off")
    start, end, activity, resident, area = off["correction"]
    assert (off["doubt"], start, activity, area) == (None, off["time"], "", "kitchen")
    assert await owner.send("corrections") == {"learnt": 0, "mended": 0, "waiting": 0}

    await owner.send(
        "save_label", start=start, end=end, activity="eating", resident=resident, area=area
    )

    assert [label.area for label in coordinator.storage.labels.snapshot()] == ["kitchen"]
    week = await week_of(hass, owner, **kitchen)
    assert [x["time"] for x in week["firings"] if x["doubt"] == "labelled"] == [off["time"]]
    assert week["lights"]["off_on_someone"] == 1
    assert await owner.send("corrections") == {"learnt": 0, "mended": 0, "waiting": 1}

    # An earlier model took the night for an absence. The last label only agrees with it.
    await recognised(coordinator, 1, 11, "away")
    for hour, said in ((2, "sleeping"), (4, "sleeping"), (10, "away")):
        await owner.label(hour, hour + 0.25, said)
    freezer.tick(MINUTE)
    await put_to_work(coordinator, replace(coordinator.live.model, until=time.time()))
    await week_of(hass, owner, **kitchen)
    assert await owner.send("corrections") == {"learnt": 3, "mended": 2, "waiting": 0}


async def test_only_what_a_user_may_read_is_used(hass, owner, connect):
    kitchen = house.motion("kitchen")
    user = await connect({"entity_ids": {SENSOR: READ, kitchen: READ}})

    offer = await user.send("recipes")
    assert [room["id"] for room in offer["rooms"] if room["motion"]] == ["kitchen"]
    assert await user.refusal("preview", **LIGHTS, time_zone="UTC") == "preview_no_motion"
    night = (await week_of(hass, user, recipe="night"))["firings"][-2]
    why = {"recipe": "night", "time": night["time"], "language": "en"}
    assert "bedroom" in str(await owner.send("why_fired", **why)).lower()
    assert "bedroom" not in str(await user.send("why_fired", **why)).lower()
    assert (await ask(user, recipe="night"))["automation"] is None
    with pytest.raises(Unauthorized):
        await call(hass, "preview", Context(user_id=(await connect({})).user.id), recipe="night")


async def test_the_draft_has_the_rooms_lights_and_motion_sensors(hass, owner):
    assert (await ask(owner, **LIGHTS))["automation"]["lacks"] == "lights"
    add_entity(hass, "light.sofa", "living room")

    draft = (await ask(owner, **LIGHTS))["automation"]

    assert (draft["lacks"], draft["existing"]) == (None, None)
    assert (
        draft["use_blueprint"]["input"].items()
        >= {
            "motion": [house.motion("living_room")],
            "lights": {"entity_id": ["light.sofa"]},
            "area": "sensor.home_activity_living_room",
        }.items()
    )


async def test_a_request_that_makes_no_sense_is_refused(hass, coordinator):
    for reason, fields in (
        ("preview_needs", {"recipe": "lights"}),
        ("preview_needs", {"recipe": "activity"}),
        ("unknown_area", {"recipe": "lights", "area": "Attic"}),
        ("preview_does_not_take", {"recipe": "night", "min_confidence": 0.5}),
        ("preview_does_not_take", COOKING | {"caution": "careful"}),
    ):
        with refused(reason):
            await call(hass, "preview", **fields)
