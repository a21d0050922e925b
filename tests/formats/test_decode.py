"""Dataclasses from JSON."""

import json
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Literal

import pytest

from custom_components.home_activity.formats.decode import DecodeError, decode


class Colour(StrEnum):
    RED = "red"


@dataclass(frozen=True)
class Part:
    name: str
    size: float = 1.0


@dataclass(frozen=True)
class Whole:
    parts: tuple[Part, ...]
    best: Part | None = None
    pairs: dict[str, tuple[str, int]] = field(default_factory=dict)
    flags: list[bool] = field(default_factory=list)
    side: Literal["left", "right"] = "left"
    colour: Colour = Colour.RED


def test_what_was_written_is_read_back():
    whole = Whole((Part("a", 2.5),), Part("b"), {"x": ("y", 3)}, [True], "right")
    assert decode(Whole, json.loads(json.dumps(asdict(whole)))) == whole
    assert decode(Whole, asdict(whole)) == whole


def test_a_field_with_a_default_may_be_absent():
    assert decode(Whole, {"parts": [{"name": "a"}], "best": None}) == Whole((Part("a"),))


@pytest.mark.parametrize(
    ("change", "path"),
    [
        ({"parts": None}, "data.parts"),
        ({"parts": [{}]}, "data.parts"),
        ({"parts": [{"name": 1}]}, "data.parts.name"),
        ({"best": {"name": "a", "size": float("nan")}}, "data.best.size"),
        ({"best": {"name": "a", "size": 10**400}}, "data.best.size"),
        ({"best": {"name": "a", "size": True}}, "data.best.size"),
        ({"pairs": {"x": ["y"]}}, "data.pairs"),
        ({"pairs": {"x": ["y", "z"]}}, "data.pairs"),
        ({"pairs": []}, "data.pairs"),
        ({"flags": [1]}, "data.flags"),
        ({"side": "up"}, "data.side"),
        ({"colour": []}, "data.colour"),
        ({"unheard_of": 1}, "data"),
    ],
)
def test_a_wrong_value_is_named(change, path):
    with pytest.raises(DecodeError, match=f"`{path}`"):
        decode(Whole, {"parts": []} | change)
