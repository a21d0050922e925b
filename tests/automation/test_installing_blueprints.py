"""The integration installs its blueprints, and leaves alone those that the user changed."""

import shutil
from pathlib import Path

import pytest
from homeassistant.components.blueprint import BLUEPRINT_SCHEMA
from homeassistant.components.blueprint.models import Blueprint
from homeassistant.setup import async_setup_component
from homeassistant.util.yaml import parse_yaml

from custom_components.home_activity.automation import blueprints
from tests.integration.helpers import activity, restart, set_up, settle

RELEASED = (Path(__file__).parent / "motion_lights-0.2.0.yaml").read_text()
NAMES = {"activity", "check_in", "modes", "motion_lights", "questions", "scenes"}
INPUTS = {
    "motion": ["binary_sensor.kitchen_motion"],
    "lights": {"entity_id": "light.kitchen"},
    "area": "sensor.home_activity_kitchen",
    "dark": [],
    "wait": "00:05:00",
    "only_if": [],
}


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "blueprints" / "automation"


def put(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def imported(text):
    """Return a blueprint as Home Assistant saves it on import."""
    blueprint = Blueprint(parse_yaml(text), schema=BLUEPRINT_SCHEMA)
    blueprint.update_metadata(source_url="https://example.invalid/" + "long/" * 30 + "lights.yaml")
    return blueprint.yaml()


async def test_the_editor_lists_them_beside_home_assistants_own(hass, home):
    assert await async_setup_component(hass, "automation", {})
    await settle(hass)
    await set_up(hass)

    listed = await hass.data["blueprint"]["automation"].async_get_blueprints()

    assert listed.keys() >= {f"home_activity/{name}.yaml" for name in NAMES}
    assert "homeassistant/motion_light.yaml" in listed
    assert all(isinstance(one, Blueprint) for one in listed.values())


async def test_an_upgrade_updates_only_what_is_unchanged(hass, home, folder, tmp_path, monkeypatch):
    coordinator = await set_up(hass)
    mine = folder / "home_activity" / "scenes.yaml"
    text = put(mine, mine.read_text() + "# My note\n").read_text()
    newer = shutil.copytree(blueprints.SHIPPED, tmp_path / "newer")
    for path in newer.iterdir():
        put(path, path.read_text() + "# Newer\n")
    monkeypatch.setattr(blueprints, "SHIPPED", newer)

    await restart(hass, coordinator)

    assert mine.read_text() == text
    updated = {x.stem for x in mine.parent.iterdir() if x.read_text().endswith("# Newer\n")}
    assert updated == NAMES - {"scenes"}


@pytest.mark.parametrize(
    ("subfolder", "text", "is_updated"),
    [
        ("home_activity", RELEASED, True),
        ("home_activity", RELEASED.replace("\n", "\r\n"), True),
        ("someone", imported(RELEASED), True),
        ("home_activity", RELEASED.replace("minutes: 2", "minutes: 3"), False),
        ("someone", imported(RELEASED).replace("minutes: 2", "minutes: 3"), False),
    ],
    ids=["copied", "copied on Windows", "imported", "copied and changed", "imported and changed"],
)
async def test_an_automation_of_a_released_blueprint_goes_on(
    hass, home, folder, monkeypatch, subfolder, text, is_updated
):
    path = put(folder / subfolder / "motion_lights.yaml", text)
    blueprint = {"path": f"{subfolder}/motion_lights.yaml", "input": INPUTS}
    config = {"automation": {"alias": "Lights", "use_blueprint": blueprint}}
    monkeypatch.setattr("homeassistant.config.load_yaml_config_file", lambda *_: dict(config))
    assert await async_setup_component(hass, "automation", config)

    await set_up(hass)

    assert ("night_brightness" in path.read_text()) == is_updated
    assert activity(hass, "automation.lights") == "on"
    running = hass.data["automation"].get_entity("automation.lights").raw_config
    assert ("night_brightness" in running.get("variables", {})) == is_updated
    await hass.services.async_call("automation", "turn_off", {"entity_id": "all"}, blocking=True)


async def test_a_folder_that_cannot_be_written_costs_only_the_blueprints(
    hass, home, folder, caplog
):
    put(folder / "home_activity", "A file is in the way.")

    await set_up(hass)

    assert activity(hass) != "unavailable"
    assert "Could not install the blueprint" in caplog.text


async def test_removing_the_integration_leaves_those_in_use_or_changed(hass, couple, folder, use):
    await use("modes")
    put(folder / "home_activity" / "scenes.yaml", "Mine")

    await hass.config_entries.async_remove(couple.entry.entry_id)

    assert {path.stem for path in (folder / "home_activity").iterdir()} == {"modes", "scenes"}
