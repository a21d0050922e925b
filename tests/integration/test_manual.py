"""The manual's links lead somewhere, and Home Assistant accepts its examples."""

import re
from pathlib import Path

import pytest
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.condition import async_validate_conditions_config
from homeassistant.helpers.template import is_complex
from homeassistant.helpers.trigger import async_validate_trigger_config
from homeassistant.util.yaml import parse_yaml

from custom_components.home_activity.const import DOMAIN

ROOT = Path(__file__).parents[2]
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_every_link_leads_somewhere():
    links = [(page, x) for page in PAGES for x in re.findall(r"\]\(([^):\s]+)\)", prose(page))]

    assert links
    assert [(page.name, link) for page, link in links if not leads_somewhere(page, link)] == []


def mappings(tree):
    if isinstance(tree, dict):
        yield tree
        yield from mappings(list(tree.values()))
    elif isinstance(tree, list):
        for part in tree:
            yield from mappings(part)


def examples(kind):
    """Return each use of one of our actions, triggers or conditions in the manual's YAML."""
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    blocks = [parse_yaml(block) for block in re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)]
    return [one for one in mappings(blocks) if str(one.get(kind)).startswith(f"{DOMAIN}.")]


@pytest.mark.usefixtures("coordinator")
async def test_the_examples_are_valid(hass):
    actions = hass.services.async_services_for_domain(DOMAIN)
    for example in examples("action"):
        action = actions[example["action"].removeprefix(f"{DOMAIN}.")]
        if not is_complex(data := cv.SERVICE_SCHEMA(example).get("data", {})):
            action.schema(data)

    assert await async_validate_trigger_config(hass, cv.TRIGGER_SCHEMA(examples("trigger")))
    await async_validate_conditions_config(hass, cv.CONDITIONS_SCHEMA(examples("condition")))
