"""The action that says what is likely to happen in the next 24 hours."""

import probatio
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv

from ..common.clock import local_time
from ..common.errors import failure
from ..const import CONF_RESIDENT, DOMAIN
from ..coordinator import get_coordinator
from ..home.permissions import async_user_of

_SCHEMA = probatio.Schema({probatio.Optional(CONF_RESIDENT): probatio.Any(None, cv.string)})


@callback
def async_setup_forecast(hass: HomeAssistant) -> None:
    """Register the action."""
    hass.services.async_register(DOMAIN, "forecast", _forecast, _SCHEMA, SupportsResponse.ONLY)


async def _forecast(call: ServiceCall) -> ServiceResponse:
    coordinator = get_coordinator(call.hass)
    user = await async_user_of(call.hass, call.context)
    resident = coordinator.own.find_resident(call.data.get(CONF_RESIDENT))
    coordinator.permissions.ensure_can_read(user, resident)
    if (made := await coordinator.routines.async_forecast(resident)) is None:
        raise failure("no_forecast")
    never = dict.fromkeys(coordinator.layout.activities, 0.0)
    return {
        "forecast": [
            {
                "start": local_time(made.time(step)),
                "end": local_time(made.time(step + 1)),
                "activity": max(shares, key=shares.__getitem__),
                "probabilities": {**never, **shares},
            }
            for step, shares in enumerate(made.by_activity())
        ]
    }
