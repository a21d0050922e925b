"""Whether a backup is copying the configuration folder.

A backup fails if a file vanishes between being listed and being read. So while one runs,
nothing is replaced or deleted. Journals can still grow.
"""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from homeassistant.core import HomeAssistant, callback
from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..engine.types.home import HOUR

_LONGEST = 2 * HOUR
"""If a backup never says that it has ended, as when the Supervisor dies, writing goes on."""


@dataclass(frozen=True, slots=True)
class _Backup:
    deadline: float
    ended: asyncio.Event


_BACKUP: HassKey[_Backup] = HassKey(f"{DOMAIN}_backup")


@callback
def backup_started(hass: HomeAssistant) -> None:
    """Note that a backup is about to copy the files."""
    ended = hass.data[_BACKUP].ended if _BACKUP in hass.data else asyncio.Event()
    hass.data[_BACKUP] = _Backup(hass.loop.time() + _LONGEST, ended)


@callback
def backup_ended(hass: HomeAssistant) -> None:
    """Let go on whatever waited for the backup."""
    if backup := hass.data.pop(_BACKUP, None):
        backup.ended.set()


@callback
def backup_is_running(hass: HomeAssistant) -> bool:
    """Say whether files have to stay where they are."""
    return _BACKUP in hass.data and hass.loop.time() < hass.data[_BACKUP].deadline


async def async_wait_for_backup(hass: HomeAssistant) -> None:
    """Return once no backup is running."""
    while backup_is_running(hass):
        backup = hass.data[_BACKUP]
        with suppress(TimeoutError):
            async with asyncio.timeout_at(backup.deadline):
                await backup.ended.wait()
