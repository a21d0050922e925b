"""Who may do what.

The right to a resident is the right to their activity sensor, by whichever way a user comes.
Seeing what they do or did takes the right to read it, and changing their labels the right to
control it. A label for the household speaks of every resident, so it takes control of them all.
"""

from homeassistant.auth.models import User
from homeassistant.auth.permissions.const import POLICY_CONTROL, POLICY_READ
from homeassistant.const import Platform
from homeassistant.core import Context, HomeAssistant
from homeassistant.exceptions import Unauthorized, UnknownUser

from ..engine.subjects import Part, Subject
from ..engine.types.home import HOUSEHOLD
from .layout import GetLayout, Layout
from .own_entities import OwnEntities
from .subjects import key_of


async def async_user_of(hass: HomeAssistant, context: Context | None) -> User | None:
    """Return who is acting, or `None` for Home Assistant itself, as in an automation."""
    if context is None or not context.user_id:
        return None
    if (user := await hass.auth.async_get_user(context.user_id)) is None:
        raise UnknownUser(context=context)
    return user


def residents_of(hass: HomeAssistant, layout: Layout, user: User | None) -> list[str]:
    """Return the residents whose person logs in as a user."""
    return [
        resident.id
        for resident in layout.home.residents
        if user
        and (person := layout.entities.get(resident.person))
        and (state := hass.states.get(person.entity_id))
        and state.attributes.get("user_id") == user.id
    ]


class Permissions:
    """Checks a user's rights. Home Assistant itself, given as `None`, has them all."""

    def __init__(self, own: OwnEntities, layout: GetLayout) -> None:
        self._own, self._layout = own, layout

    def can_read(self, user: User | None, resident: str = HOUSEHOLD) -> bool:
        """Say whether a user may see what a resident does."""
        return self._may(user, resident, POLICY_READ)

    def can_label(self, user: User | None, resident: str = HOUSEHOLD) -> bool:
        """Say whether a user may say what a resident does."""
        return all(self._may(user, one, POLICY_CONTROL) for one in self._spoken_of(resident))

    def can_read_room(self, user: User | None, area: str) -> bool:
        """Say whether a user may see what is done in a room.

        That can give a resident away, so a user who may not see them all needs the room's sensor.
        """
        if user is None or len(self.readable(user)) == len(self._layout().everyone):
            return True
        sensor = self._own.find(Platform.SENSOR, key_of(Subject(Part.AREA, area)))
        return sensor is not None and user.permissions.check_entity(sensor, POLICY_READ)

    def readable(self, user: User | None) -> list[str]:
        """Return the household and the residents, as far as a user may see what they do."""
        return [one for one in self._layout().everyone if self.can_read(user, one)]

    def readable_areas(self, user: User | None) -> dict[str, str]:
        """Return each area's name, without the own entities of residents hidden from a user."""
        return {
            area.id: area.name
            for area in self._layout().home.areas
            if not area.resident or self.can_read(user, area.resident)
        }

    def ensure_can_read(self, user: User | None, resident: str = HOUSEHOLD) -> None:
        """Refuse a user who may not see what a resident does."""
        self._ensure(user, resident, POLICY_READ)

    def ensure_can_label(self, user: User | None, resident: str = HOUSEHOLD) -> None:
        """Refuse a user who may not say what a resident does."""
        for one in self._spoken_of(resident):
            self._ensure(user, one, POLICY_CONTROL)

    def _spoken_of(self, resident: str) -> tuple[str, ...]:
        return self._layout().everyone if resident == HOUSEHOLD else (resident,)

    def _may(self, user: User | None, resident: str, policy: str) -> bool:
        if user is None:
            return True
        if entity_id := self._own.entity_id(resident):
            return user.permissions.check_entity(entity_id, policy)
        return user.permissions.access_all_entities(policy)

    def _ensure(self, user: User | None, resident: str, policy: str) -> None:
        # The sensor is not named, as its id would tell who lives here.
        if user and not self._may(user, resident, policy):
            raise Unauthorized(user_id=user.id, permission=policy)
