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
from PIL import Image

from custom_components.home_activity import PLATFORMS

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


def raises_only_translated_errors():
    source = text("custom_components/home_activity/**/*.py")
    calls = re.findall(r"\b(?:HomeAssistant|ServiceValidation)Error\(([^)]*)", source)
    return all("translation_key" in arguments for arguments in calls)


EVIDENCE = {
    "config-flow": lambda: manifest()["config_flow"],
    "diagnostics": lambda: hasattr(module("diagnostics"), "async_get_config_entry_diagnostics"),
    "docs-actions": lambda: documented("services"),
    "docs-conditions": lambda: documented("conditions"),
    "docs-removal-instructions": lambda: "## Remove" in text("docs/installation.md"),
    "docs-triggers": lambda: documented("triggers"),
    "docs-troubleshooting": lambda: "## Troubleshooting" in text("docs/*.md"),
    "exception-translations": raises_only_translated_errors,
    "parallel-updates": lambda: all(hasattr(module(x), "PARALLEL_UPDATES") for x in PLATFORMS),
    "repair-issues": lambda: hasattr(module("repairs"), "async_create_fix_flow"),
    "strict-typing": lambda: tomllib.loads(text("pyproject.toml"))["tool"]["mypy"]["strict"],
    "test-coverage": lambda: "--cov-fail-under=95" in text(".ci/run"),
    "unique-config-entry": lambda: manifest()["single_config_entry"],
}


@pytest.mark.parametrize("name", EVIDENCE)
def test_a_rule_that_is_called_done_holds(name):
    rule = rules(INTEGRATION)[name]
    status = rule if isinstance(rule, str) else rule["status"]
    assert status != "done" or EVIDENCE[name]()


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
