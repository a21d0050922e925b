"""Who may do what. The right to a resident is the right to their activity sensor."""

from typing import TYPE_CHECKING

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized, UnknownUser

from ..engine.types.home import HOUSEHOLD

if TYPE_CHECKING:
    from ..coordinator import Coordinator


async def async_user_of(hass: HomeAssistant, context: Context | None) -> User | None:
    """Return who is acting, or `None` for Home Assistant itself, as in an automation."""
    if context is None or not context.user_id:
        return None
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        raise UnknownUser(context=context)
    return user


def can_read(runtime: Coordinator, user: User | None, resident: str = HOUSEHOLD) -> bool:
    """Say whether a user may see what a resident does."""
    return _may(runtime, user, resident, POLICY_READ)


def can_label(runtime: Coordinator, user: User | None, resident: str = HOUSEHOLD) -> bool:
    """Say whether a user may say what a resident does."""
    return _may(runtime, user, resident, POLICY_CONTROL)


def readable_areas(runtime: Coordinator, user: User | None) -> dict[str, str]:
    """Return the name of each area, but for the own entities of a resident whom a user may not see."""
    return {
        area.id: area.name
        for area in runtime.home.areas
        if not area.resident or can_read(runtime, user, area.resident)
    }


def ensure_can_read(runtime: Coordinator, user: User | None, resident: str = HOUSEHOLD) -> None:
    """Refuse a user who may not see what a resident does."""
    _ensure(runtime, user, resident, POLICY_READ)


def ensure_can_label(runtime: Coordinator, user: User | None, resident: str = HOUSEHOLD) -> None:
    """Refuse a user who may not say what a resident does."""
    _ensure(runtime, user, resident, POLICY_CONTROL)


def _may(runtime: Coordinator, user: User | None, resident: str, policy: str) -> bool:
    if user is None:
        return True
    if entity_id := runtime.entity_id(resident):
        return user.permissions.check_entity(entity_id, policy)
    return user.permissions.access_all_entities(policy)


def _ensure(runtime: Coordinator, user: User | None, resident: str, policy: str) -> None:
    if user and not _may(runtime, user, resident, policy):
        raise Unauthorized(
            user_id=user.id, entity_id=runtime.entity_id(resident), permission=policy
        )
