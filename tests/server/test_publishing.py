"""What HACS and the quality scale ask of the repository."""

import json
import re
import tomllib
from importlib import import_module
from pathlib import Path

import homeassistant
import pytest
import yaml
from awesomeversion import AwesomeVersion
from homeassistant.const import __version__ as tested_version
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.dispatcher import DATA_DISPATCHER
from homeassistant.helpers.entity_platform import async_get_platforms
from PIL import Image

from custom_components.home_activity import PLATFORMS
from custom_components.home_activity.const import SIGNAL_SNAPSHOT
from tests.integration.conftest import hass_config_dir, home  # noqa: F401
from tests.integration.helpers import SENSOR, add_entity, set_up

ROOT = Path(__file__).resolve().parents[2]
INTEGRATION = ROOT / "custom_components" / "home_activity"


def rules(integration):
    return yaml.safe_load((integration / "quality_scale.yaml").read_text())["rules"]


def test_every_rule_up_to_platinum_is_done_or_has_a_reason():
    platinum = Path(homeassistant.__file__).parent / "components" / "elgato"
    ours = rules(INTEGRATION)
    assert ours.keys() == rules(platinum).keys()
    for name, rule in ours.items():
        if rule != "done":
            assert rule["status"] in {"done", "exempt", "todo"}, name
            assert rule["comment"], name


def text(*patterns):
    return "\n".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))


def manifest():
    return json.loads((INTEGRATION / "manifest.json").read_text())


def module(name):
    return import_module(f"custom_components.home_activity.{name}")


def documented(kind):
    """Say whether the docs name every action, trigger or condition."""
    names = yaml.safe_load((INTEGRATION / f"{kind}.yaml").read_text())
    docs = text("README.md", "docs/*.md")
    return all(f"{name}`" in docs for name in names if not name.startswith("."))


def words():
    return json.loads((INTEGRATION / "translations" / "en.json").read_text())


def errors_are_wholly_translated():
    """A cause or a limit's name that is put into a message as it is stays English."""
    source = text("custom_components/home_activity/**/*.py")
    calls = re.findall(r"\b(?:HomeAssistant|ServiceValidation)Error\(([^)]*)", source)
    messages = [error["message"] for error in words()["exceptions"].values()]
    return all("translation_key" in arguments for arguments in calls) and not any(
        re.search("{(reason|what)}", message) for message in messages
    )


def documents_every_option():
    choices = words()["options"]["step"]["init"]["menu_options"].values()
    return all(f"| {choice} |" in text("docs/installation.md") for choice in choices)


def requires_coverage(share):
    return int(re.search(r"--cov-fail-under=(\d+)", text(".ci/run"))[1]) >= share


EVIDENCE = {
    "brands": lambda: (INTEGRATION / "brand" / "icon.png").exists(),
    "common-modules": lambda: module("entity") and module("coordinator"),
    "config-flow": lambda: manifest()["config_flow"],
    "config-flow-test-coverage": lambda: re.search(r"flows/.*--fail-under=100", text(".ci/run")),
    "dependency-transparency": lambda: manifest()["requirements"] == ["numpy>=2.3.2"],
    "diagnostics": lambda: hasattr(module("diagnostics"), "async_get_config_entry_diagnostics"),
    "docs-actions": lambda: documented("services"),
    "docs-conditions": lambda: documented("conditions"),
    "docs-configuration-parameters": documents_every_option,
    "docs-triggers": lambda: documented("triggers"),
    "exception-translations": errors_are_wholly_translated,
    "integration-owner": lambda: set(manifest()["codeowners"]) - {"@OWNER"},
    "parallel-updates": lambda: all(hasattr(module(x), "PARALLEL_UPDATES") for x in PLATFORMS),
    "repair-issues": lambda: hasattr(module("repairs"), "async_create_fix_flow"),
    "strict-typing": lambda: tomllib.loads(text("pyproject.toml"))["tool"]["mypy"]["strict"],
    "test-coverage": lambda: requires_coverage(95),
    "unique-config-entry": lambda: manifest()["single_config_entry"],
}


def is_done(name):
    rule = rules(INTEGRATION)[name]
    return (rule if isinstance(rule, str) else rule["status"]) == "done"


@pytest.mark.parametrize("name", EVIDENCE)
def test_a_rule_is_called_done_if_and_only_if_it_holds(name):
    assert is_done(name) == bool(EVIDENCE[name]())


async def test_the_rules_about_the_running_integration(hass, home, caplog):  # noqa: F811
    add_entity(hass, "person.one", state="home")
    hass.config.language = "de"
    caplog.set_level("INFO")
    coordinator = await set_up(hass, ["Resident 1"])
    entry, icons = coordinator.entry, json.loads((INTEGRATION / "icons.json").read_text())
    entities = er.async_entries_for_config_entry(er.async_get(hass), entry.entry_id)
    names = {one.original_name for one in entities}

    holds = {
        "devices": len(dr.async_entries_for_config_entry(dr.async_get(hass), entry.entry_id)) == 2,
        "entity-category": {one.entity_category for one in entities} > {None},
        "entity-device-class": er.async_get(hass).async_get(SENSOR).original_device_class == "enum",
        "entity-disabled-by-default": any(one.disabled for one in entities),
        "entity-translations": not any("People" in (name or "") for name in names)
        and all(one.translation_key in words()["entity"][one.domain] for one in entities),
        "entity-unique-id": {one.entity_id for one in entities if not one.disabled}
        == {key for one in async_get_platforms(hass, entry.domain) for key in one.entities},
        "has-entity-name": all(one.has_entity_name for one in entities),
        "icon-translations": all(
            one.translation_key in icons["entity"][one.domain] and not one.original_icon
            for one in entities
        ),
        "runtime-data": entry.runtime_data is coordinator,
    }
    for entity in coordinator.home.entities:
        hass.states.async_set(entity.entity_id, "unavailable")
    await hass.async_block_till_done()
    holds["log-when-unavailable"] = caplog.text.count(f"{SENSOR} is unavailable") == 1
    holds["config-entry-unloading"] = await hass.config_entries.async_unload(entry.entry_id)
    holds["entity-event-setup"] = not hass.data[DATA_DISPATCHER].get(SIGNAL_SNAPSHOT)
    holds["action-setup"] = hass.services.has_service(entry.domain, "retrain")

    assert {name: is_done(name) for name in holds} == holds


def test_hacs_finds_one_integration_with_its_icons():
    assert list(ROOT.glob("custom_components/*/manifest.json")) == [INTEGRATION / "manifest.json"]
    for name, side in [("icon.png", 256), ("icon@2x.png", 512)]:
        with Image.open(INTEGRATION / "brand" / name) as icon:
            assert (icon.format, icon.size) == ("PNG", (side, side))


def test_the_oldest_release_offered_is_the_one_tested():
    oldest = AwesomeVersion(json.loads((ROOT / "hacs.json").read_text())["homeassistant"])
    tested = AwesomeVersion(tested_version)
    assert (oldest.section(0), oldest.section(1)) == (tested.section(0), tested.section(1))


def test_the_command_and_the_integration_have_one_version():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["version"] == manifest()["version"]
