"""The "I am…" select, which labels time as it passes."""

import time
from contextlib import suppress

from homeassistant.components.select import SelectEntity
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.exceptions import ServiceValidationError
from homeassistant.helpers.dispatcher import async_dispatcher_connect
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .const import AUTOMATIC, SIGNAL_LAYOUT, SIGNAL_SNAPSHOT, Update
from .coordinator import HomeActivityConfigEntry
from .entity import HomeActivityEntity, follow_layout

PARALLEL_UPDATES = 1


async def async_setup_entry(
    hass: HomeAssistant,
    entry: HomeActivityConfigEntry,
    add_entities: AddConfigEntryEntitiesCallback,
) -> None:
    """Add a select for the household and each resident."""
    coordinator = entry.runtime_data
    follow_layout(
        coordinator,
        add_entities,
        Platform.SELECT,
        lambda: [
            IAmSelect(coordinator, Platform.SELECT, "i_am", one)
            for one in coordinator.layout.everyone
        ],
    )


class IAmSelect(HomeActivityEntity, SelectEntity):
    """Shows what the user said is going on, and goes back to automatic when that expires."""

    _signals = (SIGNAL_LAYOUT,)
    _shown: str | None = None

    @property
    def options(self) -> list[str]:
        """Automatic, and every activity."""
        return [AUTOMATIC, *map(self._option, self.coordinator.layout.activities)]

    @property
    def current_option(self) -> str:
        """The running label or correction."""
        label = self.coordinator.told.running(time.time()).get(self.resident)
        return self._option(label.activity) if label else AUTOMATIC

    async def async_handle_select_option(self, option: str) -> None:  # type: ignore[misc]
        """Take an activity's id or an earlier name too, as automations outlive a rename."""
        with suppress(ServiceValidationError):
            if option not in self.options:
                option = self._option(self.coordinator.layout.find_activity(option))
        await super().async_handle_select_option(option)

    async def async_select_option(self, option: str) -> None:
        """Start or stop a label."""
        labeller = self.coordinator.labeller
        if option == AUTOMATIC:
            await labeller.async_stop(self.resident, context=self._context)
        else:
            await labeller.async_start(option, self.resident, context=self._context)

    async def async_added_to_hass(self) -> None:
        """Follow the decisions, as one comes with every edit and every minute."""
        await super().async_added_to_hass()
        self.async_on_remove(async_dispatcher_connect(self.hass, SIGNAL_SNAPSHOT, self._answered))

    @callback
    def _answered(self, update: Update) -> None:
        if (option := self.current_option) != self._shown:
            self._shown = option
            self.publish(update.context)

    def _option(self, activity: str) -> str:
        # Home Assistant translates the built-in ids, and shows anything else as it is.
        layout = self.coordinator.layout
        return layout.activities[activity] if activity in layout.renamed else activity
