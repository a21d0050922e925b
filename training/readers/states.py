"""States as a spreadsheet leaves them, back in Home Assistant's spelling."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from custom_components.home_activity.engine.meaning.classes import class_of
from custom_components.home_activity.engine.types.home import Entity

from ..errors import InputError
from .names import fold

_NUMERIC_DOMAINS = {"sensor", "number", "input_number", "counter"}
_TEXT_DOMAINS = {
    "select",
    "input_select",
    "text",
    "input_text",
    "event",
    "button",
    "input_button",
    "scene",
}
_PLACE_DOMAINS = {"person", "device_tracker"}
_ON_OFF_DOMAINS = {"binary_sensor", "switch", "light", "fan", "input_boolean"}
_ON_OFF = {"on": "on", "true": "on", "1": "on", "off": "off", "false": "off", "0": "off"}
_WHOLE_FILE = ""

_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
_POINT = re.compile(r"[+-]?([1-9]\d{0,2}([, '’]\d{3})+|\d+)(\.\d+)?([eE][+-]?\d+)?")
_COMMA = re.compile(r"[+-]?([1-9]\d{0,2}([. '’]\d{3})+|\d+)(,\d+)?([eE][+-]?\d+)?")


def _readings(text: str) -> tuple[str | None, str | None]:
    """Return the number that a text is with a decimal point, and with a decimal comma."""
    point = (
        re.sub(r"[, '’]", "", text) if _POINT.fullmatch(text) or _PLAIN.fullmatch(text) else None
    )
    comma = re.sub(r"[. '’]", "", text).replace(",", ".") if _COMMA.fullmatch(text) else None
    return point, comma


class StateReader:
    """Reads one file's states. `survey` yields them all, and is only called to settle 1,234."""

    def __init__(
        self, file: str, survey: Callable[[], Iterable[tuple[Entity, str]]], separator: str = ""
    ) -> None:
        self._file, self._survey, self._separator = file, survey, separator

    def read(self, entity: Entity, text: str, line: int) -> str:
        """Return the state, or raise ValueError if this entity cannot have it."""
        lower, domain = text.lower(), entity.domain
        if lower in ("unknown", "unavailable", ""):
            return lower or "unknown"
        if domain in _NUMERIC_DOMAINS:
            number = self._number(entity, text.removesuffix(entity.unit).rstrip(), line)
            if number is None and entity.unit:
                raise ValueError(f"{text!r} is not a number of {entity.unit}")
            return number or unicodedata.normalize("NFC", text)
        if domain in _ON_OFF_DOMAINS:
            if state := _ON_OFF.get(lower) or _ON_OFF.get(fold(text)):
                return state
            raise ValueError(f"{text!r} is neither on nor off")
        if domain in _PLACE_DOMAINS and fold(text) not in ("home", "not_home"):
            return unicodedata.normalize("NFC", text)
        return unicodedata.normalize("NFC", text) if domain in _TEXT_DOMAINS else fold(text)

    def _number(self, entity: Entity, text: str, line: int) -> str | None:
        if text.isascii() and text[-4:-3] != "." and _PLAIN.fullmatch(text):
            return text
        point, comma = _readings(unicodedata.normalize("NFKC", text).replace("−", "-"))
        if point is None or comma is None or point == comma:
            return point or comma
        own = self._decimal_marks.get(entity.id, set())
        marks = own or self._decimal_marks[_WHOLE_FILE]
        if "," in text and self._may_be_text(entity) and len(own) != 1 and marks != {","}:
            return None
        if len(marks) != 1 and "," in text:
            raise InputError(
                f"{self._file}:{line}: the comma in {text!r} could mark decimals or thousands. Save numbers with a decimal point and no thousands separator."
            )
        return comma if marks == {","} else point

    def _may_be_text(self, entity: Entity) -> bool:
        """Tell whether Home Assistant may have written a state such as 1,234 itself, as text."""
        measures = entity.unit or entity.state_class or class_of(entity) not in ("", "enum")
        return self._separator == "," and entity.domain == "sensor" and not measures

    @cached_property
    def _decimal_marks(self) -> defaultdict[str, set[str]]:
        """The marks in the numbers that can be read in one way only, by entity and in all."""
        found: defaultdict[str, set[str]] = defaultdict(set)
        for entity, text in self._survey():
            if entity.domain in _NUMERIC_DOMAINS and ("," in text or "." in text):
                point, comma = _readings(text.removesuffix(entity.unit).rstrip())
                # Points alone between the thousands may as well be an address or a version.
                if (point is None) != (comma is None) and (point or "," in text):
                    for owner in (entity.id, _WHOLE_FILE):
                        found[owner].add("." if point else ",")
        return found
