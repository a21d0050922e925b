"""The sensors: activities, the mode, the routine, and facts about the model."""

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from ..coordinator import HomeActivityConfigEntry
from ..entity import follow_layout
from ..home.subjects import rooms
from .activity import ActivitySensor
from .areas import AreaSensor
from .mode import ModeSensor
from .model import MODEL_SENSORS, ModelSensor
from .routine import routine_sensors

PARALLEL_UPDATES = 0


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add the sensors."""
    coordinator = entry.runtime_data
    follow_layout(
        coordinator,
        add_entities,
        Platform.SENSOR,
        lambda: [
            *(ActivitySensor(coordinator, resident) for resident in coordinator.layout.everyone),
            ModeSensor(coordinator),
            *(ModelSensor(coordinator, description) for description in MODEL_SENSORS),
            *routine_sensors(coordinator),
            *(AreaSensor(coordinator, area) for area in rooms(coordinator.layout)),
        ],
    )
