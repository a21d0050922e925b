"""Small state that outlasts a restart. Losing it loses none of the user's work.

Each part of the integration asks for slots of its own, and the store keeps them in one file.
The command line reads the slots `home` and `links` from that file too.
"""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.json import json_bytes
from homeassistant.helpers.storage import Store

from ..const import DOMAIN, LOGGER
from ..engine.types.home import DAY, HOUR
from ..formats.decode import DecodeError, decode
from .backup_state import backup_is_running

VERSION = 1
_SAVE_DELAY = 5

# The file holds the whole home, so in a large one each save is large. To spare an SD card, saves
# are put off once they run this far ahead of the daily allowance.
_BYTES_A_DAY, _HEAD_START = 1_000_000, 8 * HOUR


class Saved[T]:
    """One saved value. After changing it in place, call `save_soon`."""

    def __init__(self, value: T, save_soon: Callable[[], None]) -> None:
        self.value, self.save_soon = value, save_soon

    @callback
    def set(self, value: T) -> None:
        """Replace the value, and save it in a moment unless it is the same as before."""
        # The very same object may have been changed in place.
        changed, self.value = value is self.value or value != self.value, value
        if changed:
            self.save_soon()


class StateStore:
    """The file `home_activity.memory`."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._hass = hass
        self._store: Store[dict[str, Any]] = Store(
            hass, VERSION, f"{DOMAIN}.memory", private=True, atomic_writes=True
        )
        self._loaded: dict[str, Any] = {}
        self._slots: dict[str, Saved[Any]] = {}
        self._allowance_used_until = 0.0

    async def async_load(self) -> None:
        """Read the file. One that cannot be read, such as a later release's, is ignored."""
        try:
            data = await self._store.async_load()
        except (HomeAssistantError, LookupError, NotImplementedError, TypeError) as error:
            LOGGER.warning("Ignoring %s, which cannot be read: %r", self._store.path, error)
            data = None
        self._loaded = data if isinstance(data, dict) else {}

    @callback
    def slot[T](self, key: str, kind: Any, default: T) -> Saved[T]:
        """Return the value of type `kind` saved under `key`, or `default` if there is no valid one."""
        assert key not in self._slots, f"Two parts save {key}"
        value = default
        if key in self._loaded:
            try:
                value = decode(kind, self._loaded.pop(key))
            except DecodeError:
                LOGGER.warning("Ignoring `%s` in %s, which is damaged", key, self._store.path)
        saved = self._slots[key] = Saved(value, self.save_soon)
        return saved

    @callback
    def save_soon(self) -> None:
        """Save in a moment if the allowance permits, and at shutdown if that comes first."""
        wait = self._allowance_used_until - _HEAD_START - self._hass.loop.time()
        if backup_is_running(self._hass):
            wait = DAY  # The end of the backup saves.
        self._store.async_delay_save(self._data, max(wait, _SAVE_DELAY))

    async def async_save(self) -> None:
        """Save now."""
        await self._store.async_save(self._data())

    async def async_remove(self) -> None:
        """Delete the file."""
        await self._store.async_remove()

    def _data(self) -> dict[str, Any]:
        data = self._loaded | {key: saved.value for key, saved in self._slots.items()}
        start = max(self._allowance_used_until, self._hass.loop.time())
        self._allowance_used_until = start + DAY * len(json_bytes(data)) / _BYTES_A_DAY
        return data
