from itertools import permutations

import pytest
from homeassistant.components.sensor.const import UNIT_CONVERTERS

from custom_components.home_activity.formats.units import convert, convertible


@pytest.mark.parametrize(
    "device_class",
    [
        "temperature",
        "power",
        "energy",
        "water",
        "volume_flow_rate",
        "pressure",
        "distance",
        "current",
        "speed",
        "weight",
        "duration",
        "data_rate",
        "apparent_power",
        "reactive_power",
    ],
)
def test_conversions_agree_with_home_assistant(device_class):
    converter = UNIT_CONVERTERS[device_class]
    pairs = [pair for pair in permutations(converter.VALID_UNITS, 2) if convertible(*pair)]
    assert pairs
    for pair in pairs:
        assert float(convert("71.5", *pair)) == pytest.approx(converter.convert(71.5, *pair), 1e-5)


@pytest.mark.parametrize(
    ("state", "units", "expected"),
    [
        ("212", ("°F", "°C"), "100"),
        ("unknown", ("W", "kW"), "unknown"),
        ("nan", ("W", "kW"), "nan"),
        ("5", ("W", "kWh"), "unavailable"),
        ("5.0", ("", "W"), "5.0"),
        ("5.0", ("W", ""), "5.0"),
    ],
)
def test_edges(state, units, expected):
    assert convert(state, *units) == expected
