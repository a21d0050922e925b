"""An event for the household and each resident, when a day is unlike their others."""

from typing import Any

from homeassistant.components.event import EventEntity
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.translation import async_get_cached_translations
from homeassistant.util import dt as dt_util

from .common.clock import local_time
from .const import DOMAIN
from .coordinator import Coordinator, HomeActivityConfigEntry
from .engine.routine.unusual import KINDS, Unusual
from .engine.types.home import HOUSEHOLD
from .entity import HomeActivityEntity, follow_layout
from .routine.routines import SIGNAL_UNUSUAL

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the event entities."""
    coordinator = entry.runtime_data
    follow_layout(
        coordinator,
        add_entities,
        Platform.EVENT,
        lambda: [UnusualEvent(coordinator, resident) for resident in coordinator.layout.everyone],
    )


class UnusualEvent(HomeActivityEntity, EventEntity):
    """Fires once for each unusual thing, with the reason in the server's language."""

    def __init__(self, coordinator: Coordinator, resident: str) -> None:
        super().__init__(coordinator, Platform.EVENT, "unusual", resident)
        self._attr_event_types = list(KINDS)
        self._attr_entity_registry_enabled_default = resident == HOUSEHOLD

    async def async_added_to_hass(self) -> None:
        """Wait for something unusual."""
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_UNUSUAL, self._report))

    @callback
    def _report(self, resident: str, unusual: Unusual) -> None:
        if resident != self.resident:
            return
        words = async_get_cached_translations(
            self.hass, self.hass.config.language, "common", DOMAIN
        )
        since = dt_util.as_local(dt_util.utc_from_timestamp(unusual.since))
        reason = words[f"component.{DOMAIN}.common.unusual_{unusual.kind}"].format(
            since=f"{since:%H:%M}",
            minutes=unusual.minutes,
            sensors=", ".join(sensor.title for sensor in unusual.sensors),
        )
        details: dict[str, Any] = {
            "reason": reason,
            "since": local_time(unusual.since),
            "minutes": unusual.minutes,
        }
        if unusual.times is not None:
            details["times"] = unusual.times
        if unusual.sensors:
            details["sensors"] = [sensor.entity_id for sensor in unusual.sensors]
        self._trigger_event(unusual.kind, details)
        self.publish()
