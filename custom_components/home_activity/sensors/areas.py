"""A sensor for each area: what is being done there."""

from typing import Any

from homeassistant.components.sensor import SensorDeviceClass, SensorEntity
from homeassistant.const import Platform
from homeassistant.helpers import entity_registry as er

from ..const import DOMAIN
from ..coordinator import Coordinator
from ..engine.types.answers import EMPTY
from ..engine.types.home import AWAY, Area
from ..entity import SummaryEntity
from ..home.summary_keys import area_key


class AreaSensor(SummaryEntity, SensorEntity):
    """It never says who, so it tells nothing about a resident whom a user may not see."""

    _attr_device_class = SensorDeviceClass.ENUM

    def __init__(self, coordinator: Coordinator, area: Area) -> None:
        super().__init__(coordinator, Platform.SENSOR, "area", area_key(area.id), area.name)
        self._area = area.id
        self._attr_translation_placeholders = {"area": area.name}
        self._is_new = not er.async_get(coordinator.hass).async_get_entity_id(
            Platform.SENSOR, DOMAIN, str(self.unique_id)
        )

    async def async_added_to_hass(self) -> None:
        """Put a new sensor in its area, so that triggers can target that."""
        await super().async_added_to_hass()
        if self._is_new:
            self._is_new = False
            er.async_get(self.hass).async_update_entity(self.entity_id, area_id=self._area)

    @property
    def options(self) -> list[str]:
        """Empty, and every activity that is done at home."""
        activities = self.coordinator.layout.activities
        return [EMPTY, *(one for one in activities if one not in {AWAY, EMPTY})]

    @property
    def native_value(self) -> str | None:
        """The activity, or `empty`."""
        return self.summary

    @property
    def extra_state_attributes(self) -> dict[str, Any]:
        """The activity's name."""
        return {"activity_name": self.coordinator.layout.activities.get(self.summary or "")}
