"""The websocket commands behind the card and the panel."""

from homeassistant.components import websocket_api
from homeassistant.core import HomeAssistant, callback

from . import (
    area_settings,
    days,
    edits,
    gates,
    labels,
    live,
    model,
    preview,
    questions,
    routine,
    status,
)

COMMANDS = (
    status.subscribe,
    live.explain,
    live.correct,
    live.automatic,
    live.set_mode,
    days.today,
    days.day,
    days.told,
    routine.routine,
    routine.forecast,
    labels.labels,
    labels.save_label,
    labels.delete_label,
    labels.confirm,
    edits.undo,
    questions.answer,
    questions.answers,
    questions.take_back,
    questions.review,
    model.model,
    model.retrain,
    model.cancel_retrain,
    model.go_back,
    gates.gates,
    gates.coverage,
    preview.recipes,
    preview.preview,
    preview.why_fired,
    preview.corrections,
    preview.set_caution,
    area_settings.set_kind,
    area_settings.set_role,
    area_settings.set_watched,
)


@callback
def async_setup_api(hass: HomeAssistant) -> None:
    """Register every command."""
    for command in COMMANDS:
        websocket_api.async_register_command(hass, command)
