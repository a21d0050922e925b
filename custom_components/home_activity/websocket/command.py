"""What every command has in common: who asks, and what they may see."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

import probatio
from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_READ
from homeassistant.components.websocket_api.connection import ActiveConnection
from homeassistant.components.websocket_api.const import WebSocketCommandHandler
from homeassistant.components.websocket_api.decorators import (
    async_response,
    websocket_command,
)
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.typing import VolDictType

from ..const import DOMAIN
from ..coordinator import Coordinator, get_coordinator
from ..engine.types.home import Entity

type Message = dict[str, Any]

TIME = probatio.All(probatio.Coerce(float), probatio.Range(min=0, max=2**32))


@dataclass(frozen=True, slots=True)
class Caller:
    """A user, and the running integration as far as they may see it."""

    hass: HomeAssistant
    coordinator: Coordinator
    user: User
    context: Context

    def can_see(self, entity_id: str) -> bool:
        """Tell if the user may read an entity."""
        return self.user.permissions.check_entity(entity_id, POLICY_READ)

    def resident(self, message: Message) -> str:
        """Return the resident whom a command names."""
        return self.coordinator.layout.find_resident(message["resident"])

    def entities(self) -> dict[str, Entity]:
        """Return the home's entities that the user may read."""
        return {
            key: entity
            for key, entity in self.coordinator.layout.entities.items()
            if self.can_see(entity.entity_id)
        }

    def areas(self) -> dict[str, str]:
        """Return the names of the areas that the user may see."""
        return self.coordinator.permissions.readable_areas(self.user)

    def people(self) -> list[str]:
        """Return the household and the residents whose activity the user may read."""
        return self.coordinator.permissions.readable(self.user)


def error_message(error: HomeAssistantError | None) -> Message | None:
    """Return an error as a failed command would send it, which the page can translate."""
    if error is None:
        return None
    return {
        "message": str(error),
        "translation_domain": error.translation_domain,
        "translation_key": error.translation_key,
        "translation_placeholders": error.translation_placeholders,
    }


type Handler = Callable[[Caller, Message], Awaitable[object]]


def command(fields: VolDictType | None = None) -> Callable[[Handler], WebSocketCommandHandler]:
    """Make a function the command of its name, for users who may read the household's sensor."""

    def decorate(handler: Handler) -> WebSocketCommandHandler:
        @websocket_command({"type": f"{DOMAIN}/{handler.__name__}", **(fields or {})})
        @async_response
        async def respond(
            hass: HomeAssistant, connection: ActiveConnection, message: Message
        ) -> None:
            coordinator = get_coordinator(hass)
            coordinator.permissions.ensure_can_read(connection.user)
            caller = Caller(hass, coordinator, connection.user, connection.context(message))
            result = await handler(caller, message)
            connection.send_result(message["id"], result)

        return respond

    return decorate
