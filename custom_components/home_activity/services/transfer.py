"""The actions for training on another computer: export a home folder, and import a model."""

import math
import shutil
from collections.abc import Iterable
from dataclasses import replace
from itertools import count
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

from ..common.errors import failure, refusal
from ..const import DOMAIN
from ..coordinator import get_coordinator
from ..engine.errors import EngineError
from ..engine.model import Model
from ..engine.types.home import History, Home, Label
from ..formats.home_folder import write_home_folder
from ..formats.model_json import loads
from ..storage.binding import bound

EXPORTS = "home_activity_exports"
LARGEST_MODEL_MB = 50


@callback
def async_setup_transfer(hass: HomeAssistant) -> None:
    """Register both actions, for admins."""
    period = {probatio.Optional("start"): cv.datetime, probatio.Optional("end"): cv.datetime}
    for name, action, fields in (
        ("export_home", _async_export, period),
        ("import_model", _async_import, {probatio.Required(CONF_PATH): cv.string}),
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
        for label in await coordinator.data.async_labels(history)
        if label.end > first
    ]
    folder = Path(hass.config.path(EXPORTS, dt_util.now().strftime("%Y-%m-%d_%H-%M-%S")))
    try:
        folder, changes = await hass.async_add_executor_job(_write, folder, home, history, labels)
    except OSError as error:
        raise failure("write_failed", reason=error.strerror or str(error)) from error
    return {"path": str(folder), "changes": changes, "labels": len(labels)}


def _write(wish: Path, home: Home, history: History, labels: Iterable[Label]) -> tuple[Path, int]:
    wish.parent.mkdir(exist_ok=True)
    folder, numbers = wish, count(2)
    while True:
        try:
            folder.mkdir()
            break
        except FileExistsError:
            folder = wish.with_name(f"{wish.name}_{next(numbers)}")
    try:
        return folder, write_home_folder(folder, home, history, labels)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise


async def _async_import(call: ServiceCall) -> ServiceResponse:
    hass, coordinator = call.hass, get_coordinator(call.hass)
    theirs = await hass.async_add_executor_job(_read_model, hass, call.data[CONF_PATH].strip())
    model = await coordinator.trainer.async_adopt(bound(theirs, coordinator.layout.home))
    return {"entities": len(model.inputs), "activities": list(model.activities)}


def _read_model(hass: HomeAssistant, name: str) -> Model:
    try:
        path = Path(hass.config.path(name)).resolve()
        inside = path.is_relative_to(Path(hass.config.config_dir).resolve())
        if not inside and not hass.config.is_allowed_path(str(path)):
            raise refusal("import_path", path=name)
        if path.stat().st_size > LARGEST_MODEL_MB * 10**6:
            raise refusal("import_too_large", path=name, limit=str(LARGEST_MODEL_MB))
        if not path.is_file():
            raise refusal("import_unreadable", path=name, reason="Not a file")
        return loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise refusal("import_unreadable", path=name, reason=str(error.strerror)) from error
    except (EngineError, ValueError) as error:
        raise refusal("import_invalid", path=name, reason=str(error)) from error
