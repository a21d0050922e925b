"""Unit conversion, alike inside Home Assistant and in the command, which runs without it."""

from ..engine.meaning.states import number

UNAVAILABLE = "unavailable"

_GALLON, _CUBIC_FOOT, _INCH = 3.785411784, 28.316846592, 0.0254

# The size of each unit, in the first of its quantity.
_QUANTITIES: tuple[dict[str, float], ...] = (
    {"°C": 1, "°F": 5 / 9, "K": 1},
    {"W": 1, "mW": 1e-3, "kW": 1e3, "MW": 1e6, "BTU/h": 0.29307107},
    {"VA": 1, "mVA": 1e-3, "kVA": 1e3},
    {"var": 1, "mvar": 1e-3, "kvar": 1e3},
    {"A": 1, "mA": 1e-3, "μA": 1e-6},
    {"Wh": 1, "mWh": 1e-3, "kWh": 1e3, "MWh": 1e6, "GWh": 1e9}
    | {"J": 1 / 3600, "kJ": 1 / 3.6, "MJ": 1e3 / 3.6, "GJ": 1e6 / 3.6},
    {"L": 1, "mL": 1e-3, "m³": 1e3, "gal": _GALLON, "fl. oz.": _GALLON / 128}
    | {"ft³": _CUBIC_FOOT, "CCF": 100 * _CUBIC_FOOT, "MCF": 1000 * _CUBIC_FOOT},
    {"L/min": 1, "L/s": 60, "L/h": 1 / 60, "mL/s": 0.06, "ft³/min": _CUBIC_FOOT}
    | {"m³/h": 1e3 / 60, "m³/min": 1e3, "m³/s": 6e4}
    | {"gal/min": _GALLON, "gal/h": _GALLON / 60, "gal/d": _GALLON / 1440},
    {"Pa": 1, "hPa": 100, "kPa": 1e3, "mbar": 100, "cbar": 1e3, "bar": 1e5}
    | {"mmHg": 133.322387, "inHg": 3386.38864, "psi": 6894.757},
    {"m": 1, "mm": 1e-3, "cm": 0.01, "km": 1e3}
    | {"in": _INCH, "ft": 12 * _INCH, "yd": 36 * _INCH, "mi": 63_360 * _INCH},
    {"m/s": 1, "km/h": 1 / 3.6, "mph": 0.44704, "ft/s": 12 * _INCH, "kn": 1852 / 3600},
    {"g": 1, "mg": 1e-3, "kg": 1e3, "oz": 28.349523125, "lb": 453.59237, "st": 6350.29318},
    {"s": 1, "ms": 1e-3, "min": 60, "h": 3600, "d": 86_400},
    {"ppm": 1, "ppb": 1e-3},
    {"μg/m³": 1, "mg/m³": 1e3, "g/m³": 1e6},
    {"bit/s": 1, "kbit/s": 1e3, "Mbit/s": 1e6, "Gbit/s": 1e9}
    | {"B/s": 8, "kB/s": 8e3, "MB/s": 8e6, "KiB/s": 8 * 2**10, "MiB/s": 8 * 2**20},
)
_FREEZING = {"°F": 32.0, "K": 273.15}
_SIZES = {unit: sizes for sizes in _QUANTITIES for unit in sizes}


def convertible(from_unit: str, to_unit: str) -> bool:
    """Say whether numbers carry over. Where either unit is not known, they do as they are."""
    return not from_unit or to_unit in ("", from_unit) or to_unit in _SIZES.get(from_unit, ())


def convert(state: str, from_unit: str, to_unit: str, device_class: str = "") -> str:
    """Return a state in another unit. A number that does not convert is missing, not wrong."""
    if not from_unit or to_unit in ("", from_unit) or (value := number(state)) is None:
        return state
    if not convertible(from_unit, to_unit):
        return UNAVAILABLE
    sizes = _SIZES[from_unit]
    # A difference of 9 °F is one of 5 °C, wherever water freezes.
    zeros = {} if device_class == "temperature_delta" else _FREEZING
    value = (value - zeros.get(from_unit, 0)) * sizes[from_unit] / sizes[to_unit]
    return f"{value + zeros.get(to_unit, 0):.10g}"
