"""Small state that outlasts a restart. Losing it loses none of the user's work.

Each part of the integration asks for slots of its own, and the store keeps them in one file.
The command line reads the slots `home` and `links` from that file too.
"""

from collections.abc import Callable
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.storage import Store

from ..const import DOMAIN, LOGGER
from ..formats.decode import DecodeError, decode

VERSION = 1
_SAVE_DELAY = 5


class Saved[T]:
    """One saved value. After changing it in place, call `save_soon`."""

    def __init__(self, value: T, save_soon: Callable[[], None]) -> None:
        self.value, self.save_soon = value, save_soon

    @callback
    def set(self, value: T) -> None:
        """Replace the value, and save it in a moment."""
        self.value = value
        self.save_soon()


class StateStore:
    """The file `home_activity.memory`."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._store: Store[dict[str, Any]] = Store(
            hass, VERSION, f"{DOMAIN}.memory", private=True, atomic_writes=True
        )
        self._loaded: dict[str, Any] = {}
        self._slots: dict[str, Saved[Any]] = {}

    async def async_load(self) -> None:
        """Read the file."""
        data = await self._store.async_load()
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
        """Save in a moment, or at shutdown if that comes first."""
        self._store.async_delay_save(self._data, _SAVE_DELAY)

    async def async_save(self) -> None:
        """Save now."""
        await self._store.async_save(self._data())

    async def async_remove(self) -> None:
        """Delete the file."""
        await self._store.async_remove()

    def _data(self) -> dict[str, Any]:
        return self._loaded | {key: saved.value for key, saved in self._slots.items()}
