"""Set the home's mode."""

import probatio
from homeassistant.const import CONF_MODE
from homeassistant.core import Context, HomeAssistant, ServiceCall, callback
from homeassistant.helpers import config_validation as cv

from ..common.errors import refusal
from ..const import AUTOMATIC, DOMAIN
from ..coordinator import Coordinator, get_coordinator
from ..engine.types.answers import MODES
from ..home.permissions import async_user_of

MODE_CHOICES = (*MODES, AUTOMATIC)


async def async_set_mode(
    coordinator: Coordinator, mode: str | None, context: Context | None
) -> None:
    """Take the user's word for the mode. With `automatic` or `None`, go by the household again.

    The user of the `context` needs the right to label the household.
    """
    user = await async_user_of(coordinator.hass, context)
    coordinator.permissions.ensure_can_label(user)
    if mode is not None and mode not in MODE_CHOICES:
        raise refusal("unknown_mode", mode=mode, known=", ".join(MODE_CHOICES))
    if not coordinator.pipeline.set_mode(None if mode == AUTOMATIC else mode, context):
        raise refusal("no_model")


@callback
def async_setup_mode(hass: HomeAssistant) -> None:
    """Register the action."""
    mode = probatio.All(cv.string, probatio.Strip, probatio.Lower)
    schema = probatio.Schema({probatio.Required(CONF_MODE): mode})
    hass.services.async_register(DOMAIN, "set_mode", _set_mode, schema)


async def _set_mode(call: ServiceCall) -> None:
    await async_set_mode(get_coordinator(call.hass), call.data[CONF_MODE], call.context)
