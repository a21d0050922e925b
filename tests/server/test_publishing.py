"""What HACS asks of the repository."""

import json
import tomllib
from pathlib import Path

from awesomeversion import AwesomeVersion
from homeassistant.const import __version__ as tested_version
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
INTEGRATION = ROOT / "custom_components" / "home_activity"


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
    assert project["version"] == json.loads((INTEGRATION / "manifest.json").read_text())["version"]
