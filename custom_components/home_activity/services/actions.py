"""The actions."""

from datetime import timedelta

import probatio
from homeassistant.auth.models import User
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service

from ..common.clock import timestamp_of
from ..const import CONF_ACTIVITY, CONF_RESIDENT, DOMAIN
from ..coordinator import Coordinator, get_coordinator
from ..home.permissions import async_user_of

_WHO = probatio.Schema({probatio.Optional(CONF_RESIDENT): probatio.Any(None, cv.string)})
_WHAT = _WHO.extend({probatio.Required(CONF_ACTIVITY): cv.string})
_ADD = _WHAT.extend(
    {probatio.Required("start"): cv.datetime, probatio.Required("end"): cv.datetime}
)
_START = _WHAT.extend(
    {
        probatio.Optional("duration"): probatio.All(
            cv.time_period, probatio.Range(min=timedelta(minutes=1))
        )
    }
)
_NOTHING = probatio.Schema({})


@callback
def async_setup_services(hass: HomeAssistant) -> None:
    """Register the actions."""
    for name, action, schema, response in (
        ("add_label", _add_label, _ADD, SupportsResponse.OPTIONAL),
        ("start_label", _start_label, _START, SupportsResponse.NONE),
        ("stop_label", _stop_label, _WHO, SupportsResponse.NONE),
        ("correct", _correct, _WHAT, SupportsResponse.NONE),
        ("explain", _explain, _WHO, SupportsResponse.ONLY),
    ):
        hass.services.async_register(DOMAIN, name, action, schema, response)
    async_register_admin_service(
        hass, DOMAIN, "retrain", _retrain, _NOTHING, SupportsResponse.OPTIONAL
    )
    async_register_admin_service(hass, DOMAIN, "cancel_retrain", _cancel_retrain)
    async_register_admin_service(hass, DOMAIN, "go_back", _go_back)


async def _labelling(call: ServiceCall) -> tuple[Coordinator, str]:
    """Return the coordinator and the resident whom the caller wants to label."""
    coordinator = get_coordinator(call.hass)
    user = await async_user_of(call.hass, call.context)
    return coordinator, _resident(coordinator, call, user)


def _resident(coordinator: Coordinator, call: ServiceCall, user: User | None) -> str:
    try:
        return coordinator.own.find_resident(call.data.get(CONF_RESIDENT))
    except ServiceValidationError:
        coordinator.permissions.ensure_can_read(user)  # The message names everyone who lives here.
        raise


async def _add_label(call: ServiceCall) -> ServiceResponse:
    coordinator, resident = await _labelling(call)
    start, end = timestamp_of(call.data["start"]), timestamp_of(call.data["end"])
    edit = await coordinator.labeller.async_add(
        start, end, call.data[CONF_ACTIVITY], resident, context=call.context
    )
    return {
        "id": edit.label.id if edit.label else None,
        "recorded": await coordinator.data.async_is_recorded(start, end),
    }


async def _start_label(call: ServiceCall) -> ServiceResponse:
    coordinator, resident = await _labelling(call)
    await coordinator.labeller.async_start(
        call.data[CONF_ACTIVITY], resident, call.data.get("duration"), context=call.context
    )
    return None


async def _stop_label(call: ServiceCall) -> ServiceResponse:
    coordinator, resident = await _labelling(call)
    await coordinator.labeller.async_stop(resident, context=call.context)
    return None


async def _correct(call: ServiceCall) -> ServiceResponse:
    coordinator, resident = await _labelling(call)
    await coordinator.labeller.async_correct(
        call.data[CONF_ACTIVITY], resident, context=call.context
    )
    return None


async def _explain(call: ServiceCall) -> ServiceResponse:
    coordinator = get_coordinator(call.hass)
    user = await async_user_of(call.hass, call.context)
    resident = _resident(coordinator, call, user)
    coordinator.permissions.ensure_can_read(user, resident)
    return await coordinator.explainer.async_explain(resident, user)


async def _retrain(call: ServiceCall) -> ServiceResponse:
    coordinator = get_coordinator(call.hass)
    result = await coordinator.trainer.async_retrain()
    stored = coordinator.storage.models.current
    assert stored is not None
    report = stored.model.report
    return {
        "adopted": result.adopted,
        "taught": stored.model.taught,
        "macro_f1": report.macro_f1,
        "accuracy": report.accuracy,
        "held_back": report.reduction,
        "challenger_score": result.challenger_score,
        "incumbent_score": result.incumbent_score,
    }


async def _cancel_retrain(call: ServiceCall) -> None:
    get_coordinator(call.hass).trainer.cancel()


async def _go_back(call: ServiceCall) -> None:
    await get_coordinator(call.hass).trainer.async_go_back()
