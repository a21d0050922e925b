"""Open, save and close the stored data."""

import logging
from contextlib import suppress
from datetime import timedelta
from functools import partial
from pathlib import Path

from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import CALLBACK_TYPE, Event, HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.event import async_track_time_interval
from homeassistant.util.hass_dict import HassKey

from ..common.worker import Worker
from ..const import DOMAIN
from ..formats.files import DRAFT_SUFFIX, make_private
from ..formats.paths import DATA_FOLDER, EXPORTS
from .archive import Archive
from .backup_state import backup_is_running
from .label_store import LabelStore
from .model_store import ModelStore
from .recognised_log import RecognitionLog
from .writer import Writer

SAVE_EVERY = timedelta(minutes=5)
"""The most history that a power cut loses. Saving more often would wear an SD card."""

_LOG_MINUTES = 15
"""The timeline matters less, and a few minutes of it would cost a whole block of the disk."""

OPEN_STORAGE: HassKey[Storage] = HassKey(f"{DOMAIN}_storage")
UNSAVED_STORAGE: HassKey[Storage] = HassKey(f"{DOMAIN}_unsaved_storage")
"""One that was closed while the disk was full, and still holds what it could not save."""

_LOGGER = logging.getLogger(__name__)


class Storage:
    """The labels, the models, the archive and the log of what was recognised.

    `save_error` says why the last routine save failed, if it did.
    """

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._folder = Path(hass.config.path(DATA_FOLDER))
        self.worker = Worker(hass)
        self.labels = LabelStore(hass, self._folder)
        self.models = ModelStore(hass, self.worker, self._folder)
        self.archive = Archive(hass, self.worker, self._folder, self.labels, self._save_soon)
        self.log = RecognitionLog(hass, self.worker, self._folder)
        self.export_writer = Writer(hass)
        self.save_error: HomeAssistantError | None = None
        parts = (self.labels, self.models, self.archive, self.log)
        self._writers = [*(part.writer for part in parts), self.export_writer]
        self._listeners: list[CALLBACK_TYPE] = []

    @classmethod
    async def async_open(cls, hass: HomeAssistant) -> Storage:
        """Load what is stored, and keep saving until closed."""
        self: Storage = cls(hass)
        await hass.async_add_executor_job(self._load)
        if closed := hass.data.pop(UNSAVED_STORAGE, None):
            self.archive.take_over(closed.archive)
            self.log.take_over(closed.log)
        self._listeners = [
            async_track_time_interval(hass, self._save_soon, SAVE_EVERY, cancel_on_shutdown=True),
            hass.bus.async_listen(EVENT_HOMEASSISTANT_STOP, self._async_stopping),
        ]
        hass.data[OPEN_STORAGE] = self
        return self

    def _load(self) -> None:
        # A kill leaves the file that was being written.
        for draft in self._folder.rglob(f"*{DRAFT_SUFFIX}"):
            with suppress(OSError):
                draft.unlink()
        make_private(self._folder)
        make_private(Path(self._hass.config.path(EXPORTS)))
        self.labels.load()
        self.models.load()
        self.archive.load()

    @callback
    def _save_soon(self, _: object = None) -> None:
        if self._listeners and not backup_is_running(self._hass):
            self._hass.async_create_task(self.async_save(routine=True))

    async def _async_stopping(self, _: Event) -> None:
        await self.async_save(closing=True)
        await self.worker.async_close()

    async def async_save(self, *, closing: bool = False, routine: bool = False) -> None:
        """Write what is only in memory. On failure it stays there for the next time.

        When `closing`, every journal is folded into its file. A `routine` save may leave the log.
        """
        failed = None
        for save in (
            partial(self.archive.async_save, closing=closing),
            partial(self.log.async_save, closing=closing, at_least=_LOG_MINUTES if routine else 0),
            self.models.async_save,
            partial(self.labels.async_compact, always=closing),
        ):
            try:
                await save()
            except HomeAssistantError as error:
                failed = error
        before, self.save_error = self.save_error, failed
        if failed and not before:
            _LOGGER.error("Could not save the history: %s", failed.__cause__ or failed)
        elif before and not failed:
            _LOGGER.info("The history is being saved again")

    async def async_finish_writing(self) -> None:
        """Wait for the writes that are under way."""
        for writer in self._writers:
            await writer.async_finish()

    async def async_close(self) -> None:
        """Save, and wait for every write to end."""
        if not self._listeners:
            return
        while self._listeners:
            self._listeners.pop()()
        self._hass.data.pop(OPEN_STORAGE, None)
        await self.async_save(closing=True)
        if self.save_error:
            self._hass.data[UNSAVED_STORAGE] = self
        for writer in self._writers:
            await writer.async_close()
        await self.worker.async_close()
