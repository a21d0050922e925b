"""The stored models: the one in use, and the one before it."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError

from ..common.errors import refusal
from ..common.worker import Worker
from ..engine.model import Model
from ..formats.files import FormatError
from ..formats.paths import MODELS
from ..formats.stored_models import StoredModel, read_models, write_models
from .backup_state import backup_is_running
from .writer import Writer

_LOGGER = logging.getLogger(__name__)


class ModelStore:
    """The `current` and the `previous` model. One that cannot be read is `None`."""

    def __init__(self, hass: HomeAssistant, worker: Worker, folder: Path) -> None:
        self._hass, self._worker = hass, worker
        self._path = folder / MODELS
        self.writer = Writer(hass)
        self.current: StoredModel | None = None
        self.previous: StoredModel | None = None
        self._unsaved = False

    def load(self) -> None:
        """Read the models. This blocks."""
        if not self._path.exists():
            return
        try:
            self.current, self.previous = [*read_models(self._path), None, None][:2]
        except (FormatError, OSError) as error:
            _LOGGER.debug("Could not read the models: %s", error)
        if self.current is None:
            _LOGGER.warning("The stored model cannot be read, so it will be rebuilt")

    async def async_put(self, model: Model, *, imported: bool = False) -> None:
        """Make a model the current one."""
        new = StoredModel(model, time.time(), imported)
        await self._async_store(lambda: [new, *self._models()][:2])

    async def async_put_first(self, model: Model) -> None:
        """Make a model the current one where there is none, even if it cannot be written yet."""
        try:
            await self.async_put(model)
        except HomeAssistantError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            self.current, self._unsaved = StoredModel(model, time.time()), True

    async def async_save(self) -> None:
        """Write a model that is only in memory."""
        if self._unsaved and not backup_is_running(self._hass):
            await self._async_store(self._models)

    async def async_rewrite(self, change: Callable[[Model], Model]) -> None:
        """Replace each model by what `change` makes of it, which is called in a thread."""
        if self.current:
            await self._async_store(
                lambda: [replace(each, model=change(each.model)) for each in self._models()]
            )

    async def async_go_back(self) -> StoredModel:
        """Swap the two models, and return the one that is now current."""

        def swap() -> list[StoredModel]:
            if self.previous is None:
                raise refusal("no_previous_model")
            return self._models()[::-1]

        return (await self._async_store(swap))[0]

    def _models(self) -> list[StoredModel]:
        return [each for each in (self.current, self.previous) if each is not None]

    async def _async_store(self, plan: Callable[[], list[StoredModel]]) -> list[StoredModel]:
        def store() -> list[StoredModel]:
            write_models(self._path, models := plan())
            return models

        async def commit() -> list[StoredModel]:
            models = await self._worker.async_run(store)
            self.current, self.previous = [*models, None][:2]
            self._unsaved = False
            return models

        return await self.writer.async_run(commit, after_backup=True)
