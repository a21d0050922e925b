"""The titles of links, which follow the names of their entity, resident and activity."""

from collections.abc import Mapping
from typing import Any

from homeassistant.config_entries import ConfigEntry
from homeassistant.const import CONF_STATE
from homeassistant.core import HomeAssistant, callback

from ..const import CONF_ACTIVITY, CONF_ENTITY, CONF_RESIDENT, SUBENTRY_LINK
from .layout import Layout
from .link_states import can_occur
from .words import word

_ARROW = " → "
_IDLE = "⚠ "


def link_title(entity: str, resident: str | None, activity: str) -> str:
    """Return a link's title, given the names of its parts."""
    return f"{entity}{_ARROW}{': '.join(filter(None, (resident, activity)))}"


@callback
def retitle_links(hass: HomeAssistant, entry: ConfigEntry, layout: Layout) -> None:
    """Bring the titles up to date, and mark a link that cannot label. The user's own stay."""
    for link in entry.get_subentries_of_type(SUBENTRY_LINK):
        if _ARROW in link.title:
            named = link.title.split(f" {_IDLE}")[0]
            title = (
                _present_title(hass, link.data, layout)
                or f"{named} {_IDLE}{word(hass, 'idle_link')}"
            )
            hass.config_entries.async_update_subentry(entry, link, title=title)


def _present_title(hass: HomeAssistant, data: Mapping[str, Any], layout: Layout) -> str | None:
    entity = layout.entities.get(data[CONF_ENTITY])
    activity = layout.activities.get(data[CONF_ACTIVITY])
    if entity is None or activity is None or data[CONF_RESIDENT] not in layout.everyone:
        return None
    if data[CONF_STATE] and not can_occur(hass, entity, data[CONF_STATE]):
        return None
    return link_title(entity.title, layout.residents.get(data[CONF_RESIDENT]), activity)
