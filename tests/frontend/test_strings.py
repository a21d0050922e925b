"""The card's and the panel's strings are complete in every language."""

import json
import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "frontend" / "src"
LANGUAGES = {"en", "de", "fr", "nl", "es"}

each_file = pytest.mark.parametrize(
    "path", sorted((SOURCE / "strings").glob("*.json")), ids=lambda path: path.stem
)


def forms(text):
    return {"other": text} if isinstance(text, str) else text


def placeholders(text):
    return set(re.findall(r"{(\w+)}", text))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


@each_file
def test_every_string_has_every_language_form_and_placeholder(path):
    for key, texts in read(path).items():
        assert texts.keys() == LANGUAGES, key
        english = forms(texts["en"])
        assert english.keys() in ({"other"}, {"one", "other"}), key
        for language, text in texts.items():
            assert forms(text).keys() >= english.keys(), (key, language)
            for form in forms(text).values():
                assert form.strip(), (key, language)
                assert placeholders(form) == placeholders(english["other"]), (key, language)


@each_file
def test_every_placeholder_is_given_a_value(path):
    strings = read(path)
    sources = [file.read_text(encoding="utf-8") for file in SOURCE.rglob("*.ts")]
    users = [text for text in sources if f'strings/{path.name}"' in text]
    assert users

    name, code = ("common", sources) if path.stem == "common" else ("t", users)
    # A call's values reach to the end of its line or, when they start on the next, of their braces.
    for key, values in re.findall(rf'\b{name}\("(\w+)"(?=(, {{\n[^}}]*|.*))', "".join(code)):
        if key in strings:
            wanted = placeholders(forms(strings[key]["en"])["other"])
            assert wanted <= set(re.findall(r"\w+", values)), key
