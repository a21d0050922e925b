"""The manifest, translations, icons and action descriptions agree with the code."""

import ast
import json
import re
from pathlib import Path

import pytest
from homeassistant.helpers.service import async_get_all_descriptions
from homeassistant.util.yaml import load_yaml_dict

from custom_components.home_activity.engine.limits import LIMITS
from custom_components.home_activity.engine.meaning.rooms import AREA_KINDS
from custom_components.home_activity.engine.types.home import BUILT_IN_ACTIVITIES

ROOT = Path(__file__).parents[2] / "custom_components" / "home_activity"


def read(name):
    return json.loads((ROOT / name).read_text(encoding="utf-8"))


def leaves(tree, path=()):
    if isinstance(tree, str):
        return {path: tree}
    return {
        key: text
        for name, part in tree.items()
        for key, text in leaves(part, (*path, name)).items()
    }


def placeholders(text):
    return set(re.findall(r"{(\w+)}", text))


def calls_of(*names):
    for path in ROOT.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in names:
                yield node


ENGLISH, ICONS = read("translations/en.json"), read("icons.json")


def test_manifest():
    manifest = read("manifest.json")

    assert list(manifest) == ["domain", "name", *sorted(list(manifest)[2:])]
    assert {"codeowners", "documentation", "issue_tracker", "iot_class", "version"} <= set(manifest)
    assert (manifest["domain"], manifest["requirements"]) == (ROOT.name, ["numpy>=2.3.2"])


@pytest.mark.parametrize(
    "path", sorted((ROOT / "translations").iterdir()), ids=lambda path: path.name
)
def test_translations_are_plain_and_follow_the_english(path):
    english, texts = leaves(ENGLISH), leaves(read(path))

    for key, text in texts.items():
        assert placeholders(text) == placeholders(english[key]), key
        assert text == text.strip(), key
        assert not re.search(r"\[%key|<\w+.*>|https?://|'{\w+}'", text), key
    assert tuple(read(path)["entity"]["sensor"]["activity"]["state"]) == BUILT_IN_ACTIVITIES


def test_every_error_has_a_message_with_its_placeholders():
    for node in calls_of("refusal", "failure"):
        given = {keyword.arg for keyword in node.keywords}
        if isinstance(node.args[0], ast.JoinedStr):
            continue  # tests/integration/common/test_errors.py has those that name a reason.
        for key in ast.walk(node.args[0]):
            if isinstance(key, ast.Constant):
                wanted = placeholders(ENGLISH["exceptions"][key.value]["message"])
                assert None in given or given == wanted, key.value


def test_no_error_is_raised_in_english_alone():
    for node in calls_of("HomeAssistantError", "ServiceValidationError"):
        assert "translation_key" in {keyword.arg for keyword in node.keywords}, ast.unparse(node)


def test_every_form_error_and_field_has_words():
    flows = [ENGLISH["config"], ENGLISH["options"], *ENGLISH["config_subentries"].values()]

    keys = [node.args[1] for node in calls_of("FormError")]
    limits = {f"over_limit_{what}" for what in LIMITS if what != "labels"}

    assert limits | {key.value for key in keys if isinstance(key, ast.Constant)} == {
        key for flow in flows for key in flow["error"]
    }
    for step in (step for flow in flows for step in flow["step"].values()):
        assert step.get("data", {}).keys() == step.get("data_description", {}).keys()
    assert tuple(ENGLISH["selector"]["area_kind"]["options"]) == AREA_KINDS


@pytest.mark.parametrize("kind", ["services", "triggers", "conditions"])
def test_everything_described_has_words_and_an_icon(kind):
    described = {
        name: set((body or {}).get("fields", ()))
        for name, body in load_yaml_dict(ROOT / f"{kind}.yaml").items()
        if not name.startswith(".")
    }

    assert described == {
        name: set(words.get("fields", ())) for name, words in ENGLISH[kind].items()
    }
    assert described.keys() == ICONS[kind].keys()


def test_every_entity_has_an_icon():
    assert {key: set(part) for key, part in ICONS["entity"].items()} == {
        key: set(part) for key, part in ENGLISH["entity"].items()
    }
    assert all(re.fullmatch(r"mdi:[a-z0-9-]+", icon) for icon in leaves(ICONS).values())


async def test_actions_take_the_fields_that_they_describe(hass, coordinator):
    descriptions = (await async_get_all_descriptions(hass))["home_activity"]

    for name, action in hass.services.async_services_for_domain("home_activity").items():
        taken = {str(field): type(field).__name__ == "Required" for field in action.schema.schema}
        fields = descriptions[name]["fields"]
        assert taken == {key: field.get("required", False) for key, field in fields.items()}, name
    offered = descriptions["correct"]["fields"]["activity"]["selector"]["select"]["options"]
    assert tuple(offered) == BUILT_IN_ACTIVITIES
