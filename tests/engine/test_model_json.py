"""The model file."""

import json
from dataclasses import replace

import pytest

from custom_components.home_activity.engine.errors import ModelError
from custom_components.home_activity.formats.model_json import dumps, loads
from tests.engine.flat import BED, FLAT, day, during, live, trained, warmed


def test_a_model_read_back_is_the_same_to_the_last_digit():
    text = dumps(trained())
    assert dumps(loads(text)) == text
    assert warmed(loads(text), day(7)).decide(day(7)) == warmed(trained(), day(7)).decide(day(7))


def test_renaming_changes_no_answer():
    entities = tuple(replace(e, id="cot") if e.id == BED else e for e in FLAT.entities)
    model = trained().rebound(
        replace(FLAT, entities=entities), {BED: "cot"}, activities={"relaxing": "napping"}
    )
    history = [(time, "cot" if key == BED else key, state) for time, key, state in live()[0]]
    now = during("relaxing", 7).end - 600
    before = warmed(trained(), now).decide(now).answers[""]
    after = warmed(loads(dumps(model)), now, history).decide(now).answers[""]
    assert after == replace(before, activity="napping")
    assert "cot" in model.report.gates["bedroom"].importance
    assert "napping" in model.report.scores[""].confusion["napping"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not JSON"),
        ("[]", "not a Home Activity model"),
        ('{"format": "home_activity model", "version": 99}', "version 99"),
        ('{"format": "home_activity model", "version": 1}', "damaged"),
    ],
)
def test_other_files_are_refused(text, reason):
    with pytest.raises(ModelError, match=reason):
        loads(text)


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("activities", ["away"]),
        ("channels.0.entity", "binary_sensor.nobody"),
        ("channels.0.kind", "smell"),
        ("channels.0.span", 0),
        ("home.time_zone", "Mars/Olympus"),
        ("network.bias.0.0", float("nan")),
        ("network.bias.0.0", "x"),
        ("network.gates", []),
        ("network.gates.0.active", []),
        ("network.weights.0", [1]),
        ("report.ignored", {"switch.a": "boring"}),
        ("until", None),
    ],
)
def test_damage_anywhere_is_found_on_reading(path, value):
    data = json.loads(dumps(trained()))
    *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
    node = data["model"]
    for key in parents:
        node = node[key]
    node[last] = value
    with pytest.raises(ModelError, match="damaged"):
        loads(json.dumps(data))
