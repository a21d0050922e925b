"""Whether anyone is at home, in a room or doing an activity, and whether each gate is open."""

from typing import Any

from homeassistant.components.binary_sensor import BinarySensorEntity
from homeassistant.components.binary_sensor.const import BinarySensorDeviceClass
from homeassistant.const import EntityCategory, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.util import slugify

from .const import DOMAIN
from .coordinator import Coordinator, HomeActivityConfigEntry
from .engine.subjects import NOBODY, Part, Subject
from .engine.types.answers import EMPTY
from .engine.types.home import HOUSEHOLD, PEOPLE, Area
from .entity import AreaEntity, SnapshotEntity, SummaryEntity, follow_layout
from .home.subjects import floors, occupied_key, rooms, shared_activities

PARALLEL_UPDATES = 0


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
            *(AreaOccupied(coordinator, area) for area in rooms(coordinator.layout)),
            *(FloorOccupied(coordinator, floor) for floor in floors(coordinator.layout)),
            *(GateSensor(coordinator, area) for area in coordinator.home.areas),
        ],
    )


class AnyoneSensor(SummaryEntity, BinarySensorEntity):
    """On while something is true of at least one person. It never says of whom."""

    @property
    def is_on(self) -> bool | None:
        """Whether there is such a person."""
        return None if self.activity is None else self.activity not in (NOBODY, EMPTY)

    def _essentials(self) -> object:
        return self.is_on


class AnyoneHome(AnyoneSensor):
    """On while the household is not away."""

    _attr_device_class = BinarySensorDeviceClass.PRESENCE

    def __init__(self, coordinator: Coordinator) -> None:
        part = Part.ANYONE_HOME
        super().__init__(coordinator, Platform.BINARY_SENSOR, part, Subject(part), part)


class AnyoneDoing(AnyoneSensor):
    """On while someone is doing an activity."""

    # The triggers' picker goes by the class, to leave out the gates.
    _attr_device_class = BinarySensorDeviceClass.OCCUPANCY

    def __init__(self, coordinator: Coordinator, activity: str) -> None:
        name, layout = f"anyone_{activity}", coordinator.layout
        named = activity in layout.renamed
        words = "anyone" if named else name
        super().__init__(
            coordinator, Platform.BINARY_SENSOR, words, Subject(Part.ANYONE, activity), name
        )
        if named:
            self._attr_translation_placeholders = {"activity": layout.activities[activity]}

    @property
    def entity_registry_enabled_default(self) -> bool:
        """Whether the home's sensors can show the activity, or the user has a use for it."""
        return self.subject.id in self.coordinator.relevance.activities


class OccupiedSensor(AnyoneSensor):
    """On while someone is in a place, awake or asleep."""

    _attr_device_class = BinarySensorDeviceClass.OCCUPANCY
    _unrecorded_attributes = frozenset({"probability"})
    _real_change = 0.25

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The chance that someone is there. It can be low while waiting is the safer choice."""
        return {"probability": self._details()[0] if self.activity else None}


class AreaOccupied(AreaEntity, OccupiedSensor):
    """On while an area's activity sensor is not `empty`."""

    def __init__(self, coordinator: Coordinator, area: Area) -> None:
        super().__init__(
            coordinator,
            Platform.BINARY_SENSOR,
            "occupied",
            area,
            f"{area.name} occupied",
            occupied_key(area.id),
        )

    def _details(self) -> tuple[float, object]:
        return self.snapshot.occupied.get(self.subject.id, 0.0), None


class FloorOccupied(OccupiedSensor):
    """On while any of a floor's areas is."""

    def __init__(self, coordinator: Coordinator, floor: str) -> None:
        name = coordinator.layout.floor_names.get(floor, floor)
        super().__init__(
            coordinator,
            Platform.BINARY_SENSOR,
            "occupied",
            Subject(Part.FLOOR, floor),
            f"{name} occupied",
        )
        self._attr_translation_placeholders = {"area": name}

    @property
    def entity_registry_enabled_default(self) -> bool:
        """Whether the model can tell if anyone is in one of the floor's areas."""
        return self.answer is not None

    def _details(self) -> tuple[float, object]:
        areas = floors(self.coordinator.layout).get(self.subject.id, ())
        return max((self.snapshot.occupied.get(area, 0.0) for area in areas), default=0.0), None


class GateSensor(SnapshotEntity, BinarySensorEntity):
    """On while an area is forwarded to the classifier."""

    _attr_entity_category = EntityCategory.DIAGNOSTIC
    _attr_entity_registry_enabled_default = False

    def __init__(self, coordinator: Coordinator, area: Area) -> None:
        household = Subject(Part.PERSON, HOUSEHOLD)
        super().__init__(coordinator, Platform.BINARY_SENSOR, "gate", household, area.resident)
        if area.resident:
            # The right to the household's device would show it, and on theirs it has no own name.
            self._attr_device_info = None
        self._area = area.id
        self._attr_unique_id = coordinator.own.unique_id("gate", area.id)
        self._attr_translation_placeholders = {"area": area.name}
        name = slugify(PEOPLE if area.id == PEOPLE else area.name)  # That name is translated.
        self.entity_id = f"{Platform.BINARY_SENSOR}.{DOMAIN}_{name}_gate"

    @property
    def is_on(self) -> bool | None:
        """Whether the gate is open, once there is a model."""
        return self._area in self.snapshot.forwarded if self.coordinator.live.model else None

    def _essentials(self) -> object:
        return self.is_on
