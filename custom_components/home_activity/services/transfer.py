"""The actions that export a home folder, and import one or a model."""

import math
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import probatio
from homeassistant.const import CONF_PATH
from homeassistant.core import (
    HomeAssistant,
    ServiceCall,
    ServiceResponse,
    SupportsResponse,
    callback,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.service import async_register_admin_service
from homeassistant.util import dt as dt_util

from ..common.errors import failure, import_failure, refusal
from ..const import DOMAIN, LOGGER
from ..coordinator import get_coordinator
from ..engine.errors import ModelError
from ..engine.model import Model
from ..formats.model_json import loads
from ..formats.paths import EXPORTS
from ..storage.binding import bound
from ..storage.exports import export_name, write_export
from .home_import import async_import_home

LARGEST_MODEL_MB = 50


@callback
def async_setup_transfer(hass: HomeAssistant) -> None:
    """Register the actions, for admins."""
    period = {probatio.Optional("start"): cv.datetime, probatio.Optional("end"): cv.datetime}
    path = {probatio.Required(CONF_PATH): cv.string}
    for name, action, fields in (
        ("export_home", _async_export, period),
        ("import_home", _async_import_home, path),
        ("import_model", _async_import_model, path),
    ):
        async_register_admin_service(
            hass, DOMAIN, name, action, probatio.Schema(fields), SupportsResponse.OPTIONAL
        )


async def _async_export(call: ServiceCall) -> ServiceResponse:
    hass, coordinator = call.hass, get_coordinator(call.hass)
    start, end = (
        dt_util.as_utc(call.data[key]).timestamp() if key in call.data else None
        for key in ("start", "end")
    )
    if start is not None and end is not None and end <= start:
        raise refusal("export_period")
    if coordinator.storage.labels.damaged:
        raise failure("labels_damaged")
    home, archive = coordinator.layout.home, coordinator.storage.archive
    await archive.async_backfill(home.entities)
    history = await archive.async_history(home.entities, start, end)
    if history.start is None:
        raise refusal("export_empty")
    first = -math.inf if start is None else start
    labels = [
        replace(label, start=max(label.start, first))
        for label in await coordinator.data.async_given(history, first)
        if label.end > first
    ]
    wanted = Path(hass.config.path(EXPORTS, export_name()))
    write = partial(hass.async_add_executor_job, write_export, wanted, home, history, labels)
    folder, changes = await coordinator.storage.export_writer.async_run(write, after_backup=True)
    return {"path": str(folder), "changes": changes, "labels": len(labels)}


async def _async_import_home(call: ServiceCall) -> ServiceResponse:
    hass, coordinator = call.hass, get_coordinator(call.hass)
    name = call.data[CONF_PATH].strip()
    folder = await hass.async_add_executor_job(_allowed_path, hass, name)
    return asdict(await async_import_home(coordinator, folder, name))


async def _async_import_model(call: ServiceCall) -> ServiceResponse:
    hass, coordinator = call.hass, get_coordinator(call.hass)
    theirs = await hass.async_add_executor_job(_read_model, hass, call.data[CONF_PATH].strip())
    model = await coordinator.trainer.async_adopt(bound(theirs, coordinator.layout.home))
    return {"entities": len(model.inputs), "activities": list(model.activities)}


def _allowed_path(hass: HomeAssistant, name: str) -> Path:
    try:
        path = Path(hass.config.path(name)).resolve()
    except ValueError as error:
        raise refusal("import_not_found", path=name) from error
    inside = path.is_relative_to(Path(hass.config.config_dir).resolve())
    if not inside and not hass.config.is_allowed_path(str(path)):
        raise refusal("import_path", path=name)
    return path


def _read_model(hass: HomeAssistant, name: str) -> Model:
    path = _allowed_path(hass, name)
    try:
        if path.stat().st_size > LARGEST_MODEL_MB * 10**6:
            raise refusal("import_too_large", path=name, limit=str(LARGEST_MODEL_MB))
        if not path.is_file():
            raise refusal("import_model_not_a_file", path=name)
        return loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise import_failure(error, name) from error
    except ModelError as error:
        LOGGER.warning("Could not import %s: %s", name, error)
        raise refusal(f"import_model_{error.reason}", path=name, **error.details) from error
    except ValueError as error:
        raise refusal("import_model_not_a_model", path=name) from error
