from itertools import permutations, product

import pytest
from homeassistant.components.sensor.const import UNIT_CONVERTERS

from custom_components.home_activity.formats.units import convert, convertible

# Units of these quantities that are not converted. Beaufort is not linear.
LEFT_OUT = {
    "temperature": set(),
    "power": {"GW", "TW"},
    "energy": {"TWh", "thm", "cal", "kcal", "Mcal", "Gcal"},
    "water": set(),
    "volume_flow_rate": set(),
    "pressure": {"atm", "inH₂O", "mPa"},
    "distance": {"nmi"},
    "current": set(),
    "speed": {"Beaufort", "m/min", "mm/s", "mm/h", "mm/d", "in/s", "in/h", "in/d"},
    "weight": {"μg"},
    "duration": {"μs", "w"},
    "data_rate": {"GB/s", "GiB/s"},
    "apparent_power": set(),
    "reactive_power": set(),
    "absolute_humidity": set(),
}


@pytest.mark.parametrize("device_class", LEFT_OUT)
def test_conversions_agree_with_home_assistant(device_class):
    converter = UNIT_CONVERTERS[device_class]
    pairs = list(permutations(converter.VALID_UNITS - LEFT_OUT[device_class], 2))
    assert pairs
    for pair in pairs:
        assert convertible(*pair)
        assert float(convert("71.5", *pair)) == pytest.approx(converter.convert(71.5, *pair), 1e-5)


def test_no_unit_converts_to_one_of_another_quantity():
    for one, other in permutations(LEFT_OUT, 2):
        for pair in product(UNIT_CONVERTERS[one].VALID_UNITS, UNIT_CONVERTERS[other].VALID_UNITS):
            assert convert("71.5", *pair) == "unavailable", pair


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


def test_a_difference_of_temperature_has_no_freezing_point():
    converter = UNIT_CONVERTERS["temperature_delta"]
    assert convert("9", "°F", "°C", "temperature_delta") == "5"
    for pair in permutations(converter.VALID_UNITS, 2):
        found = float(convert("9", *pair, "temperature_delta"))
        assert found == pytest.approx(converter.convert(9, *pair))
