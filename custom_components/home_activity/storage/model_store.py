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
from ..formats.stored_models import StoredModel, read_model_file, write_models
from .backup_state import backup_is_running
from .writer import Writer

_LOGGER = logging.getLogger(__name__)

type _Pairs = tuple[list[StoredModel], list[StoredModel]]
"""The models in use, and those that are set aside."""


class ModelStore:
    """The `current` and the `previous` model. One that cannot be read is `None`.

    `set_aside` is the pair that was in use before a change of the home, in case that is undone.
    """

    def __init__(self, hass: HomeAssistant, worker: Worker, folder: Path) -> None:
        self._hass, self._worker = hass, worker
        self._path = folder / MODELS
        self.writer = Writer(hass)
        self.current: StoredModel | None = None
        self.previous: StoredModel | None = None
        self.set_aside: list[StoredModel] = []
        self._unsaved = False

    def load(self) -> None:
        """Read the models. This blocks."""
        if not self._path.exists():
            return
        try:
            models, self.set_aside = read_model_file(self._path)
            self.current, self.previous = [*models, None, None][:2]
        except (FormatError, OSError) as error:
            _LOGGER.debug("Could not read the models: %s", error)
        if self.current is None:
            _LOGGER.warning("The stored model cannot be read, so it will be rebuilt")

    @property
    def older_in_use(self) -> float | None:
        """When the current model was saved, unless it is the newer of the two."""
        current, previous = self.current, self.previous
        return current.saved if current and previous and current.saved <= previous.saved else None

    async def async_put(
        self, model: Model, *, imported: bool = False, home_changed: bool = False
    ) -> None:
        """Make a model the current one. If that is because the `home_changed`, lose no taught one."""
        new = StoredModel(model, time.time(), imported)

        def plan() -> _Pairs:
            old, waiting = self._models(), [] if imported else self.set_aside
            if home_changed and any(x.model.taught for x in old):
                waiting = max(old, waiting, key=_worth)
            return [new, *old][:2], waiting

        await self._async_store(plan)

    async def async_bring_back(self) -> None:
        """Put the models that were set aside in place of the two in use."""
        await self._async_store(lambda: (self.set_aside or self._models(), []))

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
            await self._async_store(lambda: (self._models(), self.set_aside))

    async def async_rewrite(self, change: Callable[[Model], Model]) -> None:
        """Replace each model by what `change` makes of it, which is called in a thread."""

        def changed(models: list[StoredModel]) -> list[StoredModel]:
            return [replace(each, model=change(each.model)) for each in models]

        if self.current:
            await self._async_store(lambda: (changed(self._models()), changed(self.set_aside)))

    async def async_go_back(self) -> StoredModel:
        """Swap the two models, and return the one that is now current."""

        def swap() -> _Pairs:
            if self.previous is None:
                raise refusal("no_previous_model")
            return self._models()[::-1], self.set_aside

        return (await self._async_store(swap))[0]

    def _models(self) -> list[StoredModel]:
        return [each for each in (self.current, self.previous) if each is not None]

    async def _async_store(self, plan: Callable[[], _Pairs]) -> list[StoredModel]:
        def store() -> _Pairs:
            write_models(self._path, *(pairs := plan()))
            return pairs

        async def commit() -> list[StoredModel]:
            models, self.set_aside = await self._worker.async_run(store)
            self.current, self.previous = [*models, None][:2]
            self._unsaved = False
            return models

        return await self.writer.async_run(commit, after_backup=True)


def _worth(models: list[StoredModel]) -> list[tuple[bool, bool]]:
    """Rank models by what losing them costs. An imported one cannot be trained again here."""
    return [(x.imported and x.model.taught, x.model.taught) for x in models]
