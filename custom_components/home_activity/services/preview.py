"""The action that says what an automation would have done in the last seven days."""

from typing import Any

import probatio
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)

from ..common.clock import local_time
from ..common.errors import failure
from ..const import DOMAIN
from ..coordinator import get_coordinator
from ..engine.types.home import MINUTE
from ..home.permissions import async_user_of
from ..preview.outcome import async_try
from ..preview.recipes import FIELDS, recipe_from


@callback
def async_setup_preview(hass: HomeAssistant) -> None:
    """Register the action."""
    schema = probatio.Schema(FIELDS)
    hass.services.async_register(DOMAIN, "preview", _preview, schema, SupportsResponse.ONLY)


async def _preview(call: ServiceCall) -> ServiceResponse:
    coordinator = get_coordinator(call.hass)
    user = await async_user_of(call.hass, call.context)
    recipe = recipe_from(coordinator, user, call.data)
    week = await coordinator.last_week.async_get()
    if (outcome := await async_try(coordinator, user, week, recipe, call.data)) is None:
        raise failure("preview_no_past")
    response: dict[str, Any] = {
        "start": local_time(week.start),
        "end": local_time(week.end),
        "trained_until": local_time(week.model.until),
        "caution": recipe.step,
        "firings": [
            {
                "time": local_time(event.time),
                "event": event.what.value,
                "doubt": doubt and doubt.value,
            }
            for event, doubt in outcome.events
        ],
    }
    for name, burning in (("lights", outcome.lights), ("timer", outcome.timer)):
        if burning:
            minutes = round(burning.seconds / MINUTE)
            response[name] = {"minutes_on": minutes, "off_on_someone": burning.off_on_someone}
    return response
