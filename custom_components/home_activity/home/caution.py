"""The user's caution, as it is kept in the config entry's options."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, Final

from ..engine.decoder.caution import Caution
from ..engine.preview.week import ROOMS

CONF_CAUTION: Final = "caution"


def caution_of(options: Mapping[str, Any]) -> Caution:
    """Return the caution that the options hold."""
    return Caution(**options.get(CONF_CAUTION, {}))


def with_step(
    options: Mapping[str, Any], setting: str, step: str, area: str = "", *, everywhere: bool = False
) -> dict[str, Any]:
    """Return options with one setting at a step.

    With an `area`, the step is that room's exception. `everywhere` ends the exception instead, and
    makes the step that of all rooms that have none.
    """
    caution = asdict(caution_of(options))
    if everywhere or not area or setting != ROOMS:
        caution[setting] = step
    if setting == ROOMS and area:
        caution["areas"].pop(area, None)
        if step != caution[ROOMS]:
            caution["areas"][area] = step
    return {**options, CONF_CAUTION: caution}
