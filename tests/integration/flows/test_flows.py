"""Set-up and options."""

import shutil
from unittest.mock import patch

import pytest
from homeassistant.helpers import area_registry as ar

from custom_components.home_activity.const import DOMAIN
from custom_components.home_activity.discovery.discover import discover
from custom_components.home_activity.engine.limits import LIMITS
from custom_components.home_activity.formats.paths import EXPORTS
from tests.integration.helpers import (
    SENSOR,
    activity,
    add_entity,
    advance,
    call,
    key,
    labels,
    set_up,
    settle,
)


def defaults(form):
    return form["data_schema"]({})


async def begin(hass):
    return await hass.config_entries.flow.async_init(DOMAIN, context={"source": "user"})


async def options(hass, coordinator, step, *inputs):
    """Choose a step in the menu, fill in its forms, and return the last result."""
    manager = hass.config_entries.options
    result = await manager.async_init(coordinator.entry.entry_id)
    for given in ({"next_step_id": step}, *inputs):
        result = await manager.async_configure(result["flow_id"], given)
    await settle(hass)
    return result


@pytest.fixture
def no_setup():
    with patch("custom_components.home_activity.async_setup_entry", return_value=True):
        yield


async def test_the_defaults_work(hass, home, no_setup):
    add_entity(hass, "sensor.battery", "Garage", "80", "battery")

    form = await begin(hass)
    assert defaults(form) == {"areas": ["bathroom", "bedroom", "hall", "kitchen"]}
    result = await hass.config_entries.flow.async_configure(form["flow_id"], {})

    assert (result["title"], result["options"]) == ("Home Activity", {"excluded_areas": []})
    assert (await begin(hass))["reason"] == "single_instance_allowed"


async def test_set_up_recovers_from_errors(hass, home, no_setup):
    submit, flow = hass.config_entries.flow.async_configure, (await begin(hass))["flow_id"]

    assert (await submit(flow, {"areas": []}))["errors"] == {"base": "nothing_to_watch"}
    result = await submit(flow, {"areas": ["kitchen"]})

    assert result["options"] == {"excluded_areas": ["bathroom", "bedroom", "hall"]}


async def test_the_defaults_work_with_2500_entities(hass, home, no_setup):
    for n in range(2_493):
        add_entity(hass, f"sensor.a{n}", f"Area {n % 20}", "20", "temperature", "°C")

    result = await hass.config_entries.flow.async_configure((await begin(hass))["flow_id"], {})

    assert result["description"] == "over_limit"
    assert result["description_placeholders"] == {"watched": "999", "left_out": "1501"}
    kept = {entity.entity_id for entity in discover(hass, result["options"]).home.entities}
    assert kept >= {"binary_sensor.bed", "binary_sensor.front_door", "light.kitchen"}


async def test_over_the_limit_entities_can_be_removed_but_not_all_be_picked(hass, coordinator):
    limit = len(coordinator.home.entities)
    lamps = [add_entity(hass, f"light.lamp_{n}").entity_id for n in range(9)]
    add_entity(hass, "light.hall", "Hall")
    add_entity(hass, "light.bedside", "Bedroom")
    with patch.dict(LIMITS, entities=limit):
        coordinator.registry.refresh()
        await options(hass, coordinator, "pick_area", {"area": "hall"}, {"entities": []})
        assert key(hass, "binary_sensor.front_door") not in coordinator.layout.entities
        assert len(coordinator.home.entities) == limit

        form = await options(hass, coordinator, "pick_area", {"area": "hall"}, {"entities": lamps})
        assert form["errors"] == {"base": "over_limit_entities"}


async def test_the_next_set_up_offers_back_what_was_kept(hass, freezer, coordinator):
    await advance(hass, freezer, 600)
    period = {"start": "2026-03-10 12:01", "end": "2026-03-10 12:05"}
    await call(hass, "add_label", activity="cooking", **period)
    await hass.config_entries.async_remove(coordinator.entry.entry_id)
    submit = hass.config_entries.flow.async_configure

    menu = await begin(hass)
    assert "2026-03-10 12:10 (labels: 1, days: 1)" in menu["description_placeholders"]["exports"]
    assert (await submit(menu["flow_id"], {"next_step_id": "afresh"}))["step_id"] == "user"
    hass.config_entries.flow.async_abort(menu["flow_id"])

    result = await submit((await begin(hass))["flow_id"], {"next_step_id": "restore"})
    await settle(hass)
    assert labels(result["result"].runtime_data) == [(1, 5, "cooking", "")]


async def test_set_up_starts_afresh_if_the_export_was_deleted_meanwhile(hass, freezer, coordinator):
    await advance(hass, freezer, 600)
    period = {"start": "2026-03-10 12:01", "end": "2026-03-10 12:05"}
    await call(hass, "add_label", activity="cooking", **period)
    await hass.config_entries.async_remove(coordinator.entry.entry_id)
    menu = await begin(hass)
    await hass.async_add_executor_job(shutil.rmtree, hass.config.path(EXPORTS))

    form = await hass.config_entries.flow.async_configure(
        menu["flow_id"], {"next_step_id": "restore"}
    )

    assert (form["type"], form["step_id"]) == ("form", "user")


async def test_set_up_needs_an_area(hass, enable_custom_integrations):
    add_entity(hass, "person.resident_1", state="home")

    assert (await begin(hass))["reason"] == "no_areas"


async def test_choosing_areas(hass, coordinator):
    await options(hass, coordinator, "areas", {"areas": ["kitchen", "bedroom"]})
    assert list(coordinator.layout.area_names) == ["bedroom", "kitchen"]
    assert defaults(await options(hass, coordinator, "areas")) == {"areas": ["bedroom", "kitchen"]}

    await options(hass, coordinator, "areas", {"areas": ["kitchen", "hall"]})
    assert list(coordinator.layout.area_names) == ["hall", "kitchen"]
    assert (await options(hass, coordinator, "areas", {"areas": []}))["errors"] == {
        "base": "nothing_to_watch"
    }


async def test_choosing_an_areas_entities(hass, freezer, coordinator):
    hass.states.async_set(
        "sensor.unregistered", "3", {"unit_of_measurement": "W", "friendly_name": "Plug"}
    )
    form = await options(hass, coordinator, "pick_area", {"area": "bedroom"})
    assert defaults(form) == {"kind": "bedroom", "entities": ["binary_sensor.bed"]}

    picked = ["binary_sensor.front_door", "sensor.unregistered"]
    await options(hass, coordinator, "pick_area", {"area": "bedroom"}, {"entities": picked})
    add_entity(hass, "light.bedside", "Bedroom")
    await advance(hass, freezer, 2, step=1)

    inside = {
        e.entity_id: (e.name, e.unit) for e in coordinator.home.entities if e.area == "bedroom"
    }
    assert list(inside) == ["binary_sensor.front_door", "light.bedside", "sensor.unregistered"]
    assert inside["sensor.unregistered"] == ("Plug", "W")
    assert {area.kind for area in coordinator.home.areas} == {""}

    await options(
        hass, coordinator, "pick_area", {"area": "hall"}, {"entities": ["binary_sensor.front_door"]}
    )
    assert coordinator.layout.entities[key(hass, "binary_sensor.front_door")].area == "hall"


async def test_an_area_that_was_taken_for_a_car_can_be_picked(hass, coordinator):
    add_entity(hass, "light.ceiling", "Car")
    chosen = defaults(await options(hass, coordinator, "areas"))["areas"]
    assert "car" not in chosen

    await options(hass, coordinator, "areas", {"areas": [*chosen, "car"]})

    assert "car" in coordinator.layout.area_names


async def test_a_residents_own_entity_is_refused_for_an_area(hass, home):
    coordinator = await set_up(hass, [("Resident 1", {"entities": [key(hass, "light.kitchen")]})])
    form = await options(hass, coordinator, "pick_area", {"area": "kitchen"})
    assert "light.kitchen" not in defaults(form)["entities"]

    picked = {"entities": ["light.kitchen"]}
    form = await options(hass, coordinator, "pick_area", {"area": "hall"}, picked)

    assert form["errors"] == {"entities": "own_entity"}
    assert form["description_placeholders"]["resident"] == "Resident 1"


async def test_an_unusable_entity_is_refused(hass, coordinator):
    add_entity(hass, "sensor.battery", "Hall", "80", "battery")

    form = await options(
        hass, coordinator, "pick_area", {"area": "hall"}, {"entities": ["sensor.battery"]}
    )

    assert form["errors"] == {"entities": "unusable_entity"}
    assert form["description_placeholders"] == {"area": "`Hall`", "entity": "sensor.battery"}


async def test_correcting_an_areas_kind_retrains(hass, freezer, taught, trainings):
    await options(hass, taught, "pick_area", {"area": "bedroom"}, {"kind": "office"})
    ar.async_get(hass).async_update("bedroom", name="Master bedroom")
    await advance(hass, freezer, 12, step=2)

    assert {area.id: area.kind for area in trainings[0]["home"].areas}["bedroom"] == "office"


async def test_adding_renaming_and_removing_an_activity(hass, coordinator):
    select = "select.home_activity_i_am"
    await options(hass, coordinator, "add_activity", {"name": " Playing  piano "})
    await hass.services.async_call(
        "select", "select_option", {"entity_id": select, "option": "Playing piano"}, blocking=True
    )
    assert activity(hass) == "playing_piano"

    await options(
        hass, coordinator, "rename_activity", {"activity": "playing_piano", "name": "Music"}
    )
    assert (activity(hass), activity(hass, select)) == ("playing_piano", "Music")
    assert hass.states.get(SENSOR).attributes["activity_name"] == "Music"
    assert labels(coordinator) == [(0, 60, "playing_piano", "")]

    form = await options(hass, coordinator, "remove_activity", {"activity": "playing_piano"})
    assert form["errors"] == {"activity": "activity_in_use"}
    await call(hass, "stop_label")
    await options(hass, coordinator, "remove_activity", {"activity": "playing_piano"})
    assert "playing_piano" not in hass.states.get(SENSOR).attributes["options"]


async def test_an_old_name_and_a_removed_activitys_state_are_remembered(hass, coordinator):
    await options(hass, coordinator, "add_activity", {"name": "Piano"})
    await options(hass, coordinator, "rename_activity", {"activity": "piano", "name": "Music"})
    assert coordinator.layout.find_activity("Piano") == "piano"

    await options(hass, coordinator, "remove_activity", {"activity": "piano"})
    await options(hass, coordinator, "add_activity", {"name": "music"})

    assert coordinator.layout.activities["piano"] == "music"


async def test_a_name_without_letters_gets_a_state_that_says_something(hass, coordinator):
    for name in ("🎹", "🧘", "???", "!!!"):
        await options(hass, coordinator, "add_activity", {"name": name})

    assert coordinator.entry.options["activities"] == {
        "musical_keyboard": "🎹",
        "person_in_lotus_position": "🧘",
        "activity": "???",
        "activity_2": "!!!",
    }


@pytest.mark.parametrize("name", ["🧘", "瑜伽", "<img src=x onerror=alert(1)>"])
async def test_any_name_can_be_labelled(hass, coordinator, name):
    await options(hass, coordinator, "add_activity", {"name": name})

    await call(hass, "start_label", activity=name)

    assert hass.states.get(SENSOR).attributes["activity_name"] == name


@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("  ", "bad_name"),
        ("x" * 61, "bad_name"),
        ("watching tv", "name_taken"),
        ("Automatic", "name_taken"),
    ],
)
async def test_bad_activity_names(hass, coordinator, name, error):
    assert (await options(hass, coordinator, "add_activity", {"name": name}))["errors"] == {
        "name": error
    }


async def test_too_many_activities(hass, home):
    coordinator = await set_up(hass, options={"activities": {f"a{n}": f"A{n}" for n in range(38)}})

    assert (await options(hass, coordinator, "add_activity", {"name": "More"}))["errors"] == {
        "base": "over_limit_activities"
    }
    await hass.config_entries.async_unload(coordinator.entry.entry_id)
    assert (await options(hass, coordinator, "remove_activity"))["reason"] == "not_loaded"


async def test_activities_are_known_in_the_servers_language(hass, home):
    hass.config.language = "de"
    await set_up(hass)

    await call(hass, "start_label", activity="kochen")

    assert activity(hass) == "cooking"
    assert hass.states.get(SENSOR).attributes["activity_name"] == "Kochen"
    assert hass.states.get("select.home_activity_i_am").name == "Home Activity Ich bin gerade…"


async def test_a_person_who_never_leaves_can_be_left_out(hass, home, trainings):
    for entity_id in ("person.wall_tablet", "person.one", "vacuum.robot"):
        add_entity(hass, entity_id, state="home")
    coordinator = await set_up(hass)

    def roaming():
        return {e.entity_id for e in coordinator.home.entities if e.domain in {"person", "vacuum"}}

    await options(hass, coordinator, "persons", {"entities": ["person.one"]})
    assert roaming() == {"person.one", "vacuum.robot"}
    await options(hass, coordinator, "persons", {})
    assert roaming() == {"person.one", "vacuum.robot"}
    await options(hass, coordinator, "persons", {"entities": ["person.wall_tablet"]})
    assert roaming() == {"person.wall_tablet", "vacuum.robot"}
