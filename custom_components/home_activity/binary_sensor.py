"""Whether anyone is at home or doing an activity, and whether each area's gate is open."""

import time

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify

from .const import DOMAIN, PEOPLE, SIGNAL_ANSWERS, Update
from .coordinator import Coordinator, HomeActivityConfigEntry
from .engine.rate_limit import TokenBucket
from .engine.types.home import HOUSEHOLD, MINUTE, Area
from .entity import HomeActivityEntity, SummaryEntity, follow_layout
from .home.summary_keys import ANYONE_HOME, NOBODY, anyone_key, shared_activities
from .inference.write_budget import BURST, GATE_ROWS

PARALLEL_UPDATES = 0

_OFF_DELAY = 2 * MINUTE


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the binary sensors."""
    coordinator = entry.runtime_data
    follow_layout(
        coordinator,
        add_entities,
        Platform.BINARY_SENSOR,
        lambda: [
            AnyoneHome(coordinator),
            *(AnyoneDoing(coordinator, one) for one in shared_activities(coordinator.layout)),
            *(GateSensor(coordinator, area) for area in coordinator.home.areas),
        ],
    )


class AnyoneSensor(SummaryEntity, BinarySensorEntity):
    """On while something is true of at least one person. It never says of whom."""

    @property
    def is_on(self) -> bool | None:
        """Whether there is such a person."""
        return None if self.summary is None else self.summary != NOBODY


class AnyoneHome(AnyoneSensor):
    """On while the household is not away."""

    _attr_device_class = BinarySensorDeviceClass.PRESENCE

    def __init__(self, coordinator: Coordinator) -> None:
        super().__init__(coordinator, Platform.BINARY_SENSOR, ANYONE_HOME, ANYONE_HOME, ANYONE_HOME)


class AnyoneDoing(AnyoneSensor):
    """On while someone is doing an activity."""

    def __init__(self, coordinator: Coordinator, activity: str) -> None:
        name, layout = f"anyone_{activity}", coordinator.layout
        named = activity in layout.renamed
        words = "anyone" if named else name
        super().__init__(coordinator, Platform.BINARY_SENSOR, words, anyone_key(activity), name)
        if named:
            self._attr_translation_placeholders = {"activity": layout.activities[activity]}


class GateSensor(HomeActivityEntity, BinarySensorEntity):
    """On while an area is forwarded to the classifier.

    It turns on at once. It turns off late, and later still for a gate that is restless.
    """

    _attr_entity_category = EntityCategory.DIAGNOSTIC

    def __init__(self, coordinator: Coordinator, area: Area) -> None:
        # A resident's is on their device, or the right to the household's would show it.
        words = "own_gate" if area.resident else "gate"
        super().__init__(coordinator, Platform.BINARY_SENSOR, words, area.resident)
        self._area = area.id
        self._attr_unique_id = coordinator.own.unique_id("gate", area.id)
        self._attr_translation_placeholders = {"area": area.name}
        name = slugify(PEOPLE if area.id == PEOPLE else area.name)  # That name is translated.
        self.entity_id = f"{Platform.BINARY_SENSOR}.{DOMAIN}_{name}_gate"
        self._budget = TokenBucket(BURST)
        self._last_open = 0.0

    async def async_added_to_hass(self) -> None:
        """Follow the decisions."""
        self._refresh()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_ANSWERS, self._answered))

    @callback
    def _answered(self, _: Update) -> None:
        before = self._attr_is_on, self._attr_available
        self._refresh()
        if (self._attr_is_on, self._attr_available) != before:
            self.publish()

    def _refresh(self) -> None:
        pipeline, now = self.coordinator.pipeline, time.time()
        if self.coordinator.live.model is None:
            return
        guess = pipeline.guesses.get(HOUSEHOLD)
        self._attr_available = guess is None or guess.activity is not None
        if self._area in pipeline.forwarded:
            self._attr_is_on, self._last_open = True, now
        elif not self._attr_is_on:
            self._attr_is_on = False
        elif abs(now - self._last_open) >= _OFF_DELAY:
            # Turning off pays for the next turning on too, which must never wait.
            share = GATE_ROWS / max(len(self.coordinator.home.areas), 1)
            self._attr_is_on = not self._budget.take(now, share, tokens=2)
