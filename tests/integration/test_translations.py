"""Each language has all that the English has, and the frontend's words."""

import json
import re

import pytest

from tests.integration.test_packaging import ENGLISH, ROOT, leaves, read

pytestmark = pytest.mark.parametrize("language", ["de", "es", "fr", "nl"])

# Placeholders, code, paragraphs, list items and the steps of a path through the menus.
MARKUP = re.compile(r"`[^`]*`|{\w+}|[{}]|\n- |\n| > |\*\*")


def test_no_key_is_missing_or_extra(language):
    assert leaves(read(f"translations/{language}.json")).keys() == leaves(ENGLISH).keys()


def test_placeholders_and_markdown_are_kept(language):
    english = leaves(ENGLISH)

    for key, text in leaves(read(f"translations/{language}.json")).items():
        assert sorted(MARKUP.findall(text)) == sorted(MARKUP.findall(english[key])), key


def test_no_sentence_is_left_in_english(language):
    english = leaves(ENGLISH)

    for key, text in leaves(read(f"translations/{language}.json")).items():
        assert text, key
        assert text != english[key] or len(MARKUP.sub("", text).split()) < 3, key


def test_kinds_of_room_are_named_as_in_the_panel(language):
    panel = json.loads((ROOT.parents[1] / "frontend/src/strings/area-kinds.json").read_bytes())
    forms = read(f"translations/{language}.json")["selector"]["area_kind"]["options"]

    assert forms == {kind: names[language] for kind, names in panel.items()}


def test_the_title_of_a_repairs_form_fits_one_line_on_a_phone(language):
    """Home Assistant draws a second line over the subtitle."""
    for key, text in leaves(read(f"translations/{language}.json")["issues"]).items():
        if "fix_flow" in key and key[-1] == "title":
            assert len(text) <= 30, key
