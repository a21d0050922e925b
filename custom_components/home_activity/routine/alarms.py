"""Read when each resident's alarm clocks will ring."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime

from homeassistant.core import HomeAssistant, callback
from homeassistant.util import dt as dt_util

from ..engine.meaning.sensors import Sensor


@callback
def alarm_times(hass: HomeAssistant, clocks: Iterable[Sensor]) -> dict[str, list[float]]:
    """Return the times by resident. Those of a clock that is nobody's own are the household's."""
    found = defaultdict(list)
    for clock in clocks:
        if state := hass.states.get(clock.entity.entity_id):
            with suppress(ValueError, OverflowError):  # With no alarm set, it is `unavailable`.
                rings = dt_util.as_utc(datetime.fromisoformat(state.state))
                found[clock.resident].append(rings.timestamp())
    return found
