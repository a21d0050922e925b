"""Open, save, close and remove the stored data."""

import logging
import shutil
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..formats.files import DRAFT_SUFFIX
from ..formats.paths import DATA_FOLDER
from .archive import Archive
from .label_store import LabelStore
from .model_store import ModelStore
from .recognised_log import RecognitionLog

SAVE_EVERY = timedelta(minutes=5)
"""The most history that a power cut loses. Saving more often would wear an SD card."""

OPEN_STORAGE: HassKey[Storage] = HassKey(f"{DOMAIN}_storage")

_LOGGER = logging.getLogger(__name__)


class Storage:
    """The labels, the models, the archive and the log of what was recognised."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._folder = Path(hass.config.path(DATA_FOLDER))
        self.labels = LabelStore(hass, self._folder)
        self.models = ModelStore(hass, self._folder)
        self.archive = Archive(hass, self._folder, self.labels, self._save_soon)
        self.log = RecognitionLog(hass, self._folder)
        self.backing_up = False
        self._failing = False
        self._listeners: list[CALLBACK_TYPE] = []

    @classmethod
    async def async_open(cls, hass: HomeAssistant) -> Storage:
        """Load what is stored, and keep saving until closed."""
        self: Storage = cls(hass)
        await hass.async_add_executor_job(self._load)
        self._listeners = [
            async_track_time_interval(hass, self._save_soon, SAVE_EVERY, cancel_on_shutdown=True),
            hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self.async_save),
        ]
        hass.data[OPEN_STORAGE] = self
        return self

    def _load(self) -> None:
        # A kill leaves the file that was being written.
        for draft in self._folder.rglob(f"*{DRAFT_SUFFIX}"):
            with suppress(OSError):
                draft.unlink()
        self.labels.load()
        self.models.load()
        self.archive.load()

    @callback
    def _save_soon(self, _: object = None) -> None:
        if self._listeners and not self.backing_up:
            self._hass.async_create_task(self.async_save())

    async def async_save(self, _: object = None) -> None:
        """Write the archive and the log. On failure they stay in memory for the next time."""
        try:
            await self.archive.async_save()
            await self.log.async_save()
        except HomeAssistantError as error:
            if not self._failing:
                _LOGGER.error("Could not save the history: %s", error.__cause__ or error)
            self._failing = True
        else:
            if self._failing:
                _LOGGER.info("The history is being saved again")
            self._failing = False

    async def async_close(self) -> None:
        """Save, and wait for every write to end."""
        if not self._listeners:
            return
        while self._listeners:
            self._listeners.pop()()
        self._hass.data.pop(OPEN_STORAGE, None)
        await self.async_save()
        for part in (self.labels, self.models, self.archive, self.log):
            await part.writer.async_close()


async def async_remove_storage(hass: HomeAssistant) -> None:
    """Delete everything that is stored."""
    with suppress(FileNotFoundError):
        await hass.async_add_executor_job(shutil.rmtree, hass.config.path(DATA_FOLDER))
