"""The Areas page: kinds, roles, reasons, an admin's corrections, and what the home can tell."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from custom_components.home_activity.engine.limits import LIMITS
from custom_components.home_activity.engine.meaning.coverage import Missing
from custom_components.home_activity.engine.meaning.relevance import Unrelated
from custom_components.home_activity.engine.meaning.roles import Role
from custom_components.home_activity.engine.meaning.rooms import AREA_KINDS
from custom_components.home_activity.engine.training.train import Outcome
from custom_components.home_activity.engine.types.report import GateReport
from tests.frontend.test_strings import SOURCE, read
from tests.integration.helpers import add_entity, advance, key

STOVE, MOTION = "binary_sensor.stove", "binary_sensor.kitchen_motion"


async def gates(client):
    return {one["id"]: one for one in (await client.send("gates"))["gates"]}


async def rows(client):
    found = (await gates(client)).values()
    return {row["entity_id"]: row for one in found for row in one["entities"] + one["ignored"]}


def reasons(gate):
    return {row["entity_id"]: row["reason"] for row in gate["ignored"]}


async def test_a_gate_lists_what_matters_and_what_training_ignored(hass, coordinator, owner):
    model = coordinator.storage.models.current.model
    gate = GateReport(0.9, ("cooking",), {key(hass, MOTION): 0.25, key(hass, STOVE): 0.75})
    ignored = {key(hass, x): "constant" for x in ("sensor.kitchen_temperature", "light.kitchen")}
    report = replace(model.report, gates={"kitchen": gate}, ignored=ignored)
    await coordinator.storage.models.async_put(replace(model, report=report))

    found = await gates(owner)

    kitchen = found["kitchen"]
    assert (kitchen["held_back"], kitchen["opened_by"]) == (0.9, ["cooking"])
    assert [(x["entity_id"], x["importance"], x["role"]["guess"]) for x in kitchen["entities"]] == [
        (STOVE, 0.75, "cooker"),
        (MOTION, 0.25, "motion"),
    ]
    assert reasons(kitchen) == {
        "sensor.kitchen_temperature": "constant",
        "light.kitchen": "constant",
    }
    assert found["hall"]["held_back"] is None


async def test_every_ignored_entity_and_area_is_listed(hass, coordinator, owner):
    add_entity(hass, "camera.kitchen", "Kitchen")
    add_entity(hass, "sensor.battery", "Shed", "80", "battery", "%")
    add_entity(hass, "light.nowhere")
    hass.states.async_set("binary_sensor.from_yaml", "off")
    options = {
        "excluded_areas": ["hall"],
        "areas": {"bedroom": {"excluded": [key(hass, "binary_sensor.bed")]}},
    }
    hass.config_entries.async_update_entry(coordinator.entry, options=options)

    found = await gates(owner)

    assert reasons(found["kitchen"])["camera.kitchen"] == "type"
    assert {area: reasons(found[area]) for area in ("shed", "hall", "bedroom", "")} == {
        "shed": {"sensor.battery": "device_status"},
        "hall": {"binary_sensor.front_door": "area_excluded"},
        "bedroom": {"binary_sensor.bed": "excluded"},
        "": {"light.nowhere": "no_area", "binary_sensor.from_yaml": "no_area"},
    }


async def test_an_entity_is_new_only_until_the_next_retrain(hass, freezer, coordinator, connect):
    add_entity(hass, "binary_sensor.cupboard", "Kitchen")
    await advance(hass, freezer, 2, step=1)
    assert (await rows(await connect()))["binary_sensor.cupboard"]["reason"] == "new"

    rejected = Outcome(coordinator.storage.models.current.model, False)
    with patch("custom_components.home_activity.learning.retraining.train", return_value=rejected):
        await advance(hass, freezer, 301)

    assert (await rows(await connect()))["binary_sensor.cupboard"]["reason"] == "not_in_model"


async def test_an_admin_corrects_a_kind_and_a_role(hass, coordinator, owner):
    model = coordinator.storage.models.current.model
    await owner.send("set_role", entity=key(hass, "sensor.kitchen_temperature"), role="none")
    assert not coordinator.layout.fits(model)

    await owner.send("set_kind", area="bedroom", kind="office")
    await owner.send("set_role", entity=key(hass, STOVE), role="food")
    assert (await gates(owner))["bedroom"]["kind"] == {"chosen": "office", "guess": "bedroom"}
    role = (await rows(owner))[STOVE]["role"]
    assert (role["chosen"], role["guess"]) == ("food", "cooker")
    assert coordinator.layout.entities[key(hass, STOVE)].role == "food"

    await owner.send("set_kind", area="bedroom", kind="")
    for entity_id in (STOVE, "sensor.kitchen_temperature"):
        await owner.send("set_role", entity=key(hass, entity_id), role="")
    assert coordinator.layout.fits(model)


async def test_every_use_that_is_guessed_is_shown(hass, coordinator, owner):
    ar.async_get(hass).async_update("kitchen", name="Wohnküche")
    coordinator.registry.refresh()

    assert (await gates(owner))["kitchen"]["kind"] == {"chosen": "", "guess": "kitchen|living_room"}


async def test_an_admin_gives_a_room_several_uses(hass, coordinator, owner):
    fridge = add_entity(hass, "binary_sensor.fridge", "Bedroom", device_class="door")

    await owner.send("set_kind", area="bedroom", kind="bedroom|other|kitchen|bedroom")

    assert (await gates(owner))["bedroom"]["kind"]["chosen"] == "bedroom|kitchen"
    assert (await rows(owner))[fridge.entity_id]["role"]["guess"] == "food"
    assert await owner.refusal("set_kind", area="bedroom", kind="bedroom|cave") == "invalid_format"


async def test_an_admin_takes_an_entity_in_and_leaves_one_out(hass, coordinator, owner):
    spare = add_entity(hass, "light.spare", "Hall", hidden_by=er.RegistryEntryHider.USER)
    assert (await rows(owner))["light.spare"]["can_take"]

    await owner.send("set_watched", entity=spare.id, watched=True)
    await owner.send("set_watched", entity=key(hass, STOVE), watched=False)

    assert coordinator.layout.entities[spare.id].area == "hall"
    assert (await rows(owner))[STOVE]["reason"] == "excluded"


async def test_a_correction_that_cannot_work_is_refused(hass, coordinator, owner):
    camera = add_entity(hass, "camera.hall", "Hall")

    for name, fields in [
        ("set_kind", {"area": "gone", "kind": "office"}),
        ("set_role", {"entity": "gone", "role": "bed"}),
        ("set_role", {"entity": key(hass, STOVE), "role": "guests"}),
        ("set_watched", {"entity": camera.id, "watched": True}),
        ("set_watched", {"entity": camera.id, "watched": False}),
    ]:
        assert await owner.refusal(name, **fields) == "setting_outdated", fields
    assert coordinator.entry.options == {}


async def test_a_large_home_says_how_many_are_left_out_and_can_swap_them(hass, coordinator, owner):
    with patch.dict(LIMITS, entities=len(coordinator.home.entities)):
        add_entity(hass, "sensor.hall_temperature", "Hall", "9", "temperature", "°C")
        coordinator.registry.refresh()
        assert (await owner.send("gates"))["over_limit"] == 1
        [left] = [row for row in (await rows(owner)).values() if row.get("reason") == "limit"]

        await owner.send("set_watched", entity=left["key"], watched=True)

        assert left["key"] in coordinator.layout.entities
        assert (await owner.send("gates"))["over_limit"] == 1


async def test_what_the_home_can_tell_follows_its_sensors(hass, coordinator, owner):
    before = await owner.send("coverage")
    assert {"away", "sleeping", "cooking"} <= set(before["shown"])
    assert "watching_tv" in before["not_shown"]

    await owner.send("set_watched", entity=key(hass, "binary_sensor.front_door"), watched=False)

    assert (await owner.send("coverage"))["advice"]["sensor"] == "front_door_contact"


async def test_a_person_without_a_tracker_tells_nothing(hass, coordinator, owner):
    await owner.send("set_watched", entity=key(hass, "binary_sensor.front_door"), watched=False)
    add_entity(hass, "person.owner", state="unknown")
    coordinator.registry.refresh()
    assert (await rows(owner))["person.owner"]["reason"] == "untracked"
    assert "away" in (await owner.send("coverage"))["not_shown"]

    hass.states.async_set("person.owner", "home")

    assert "away" in (await owner.send("coverage"))["shown"]


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("area-kinds", AREA_KINDS),
        ("entity-roles", [role.name.lower() for role in Role]),
        ("entity-reasons", list(Unrelated)),
        ("coverage-advice", list(Missing)),
    ],
)
def test_the_page_has_words_for_all_that_the_engine_can_say(name, keys):
    assert read(SOURCE / "strings" / f"{name}.json").keys() >= set(keys)


async def test_two_corrections_at_once_are_both_saved(coordinator, owner):
    kinds = {"bedroom": "office", "kitchen": "utility"}
    for area, kind in kinds.items():
        message = {"type": "home_activity/set_kind", "area": area, "kind": kind}
        await owner.socket.send_json_auto_id(message)
    for _ in kinds:
        assert (await owner.socket.receive_json())["success"]

    assert {area.id: area.kind for area in coordinator.home.areas if area.kind} == kinds
