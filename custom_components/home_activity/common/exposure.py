"""Keep our entities from voice assistants until the user exposes them."""

from homeassistant.components.homeassistant.exposed_entities import KNOWN_ASSISTANTS
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import entity_registry as er

SHOULD_EXPOSE = "should_expose"

NOT_EXPOSED = {assistant: {SHOULD_EXPOSE: False} for assistant in KNOWN_ASSISTANTS}
"""The options that each of our entities starts with."""

_ASSIST = "conversation"


@callback
def withdraw_default_exposure(hass: HomeAssistant, entry_id: str) -> None:
    """Take from Assist the two entities of 0.2.0 that Home Assistant exposed by itself."""
    registry = er.async_get(hass)
    for entity in er.async_entries_for_config_entry(registry, entry_id):
        if entity.translation_key in ("anyone_home", "guests"):
            for assistant, unexposed in NOT_EXPOSED.items():
                options = dict(entity.options.get(assistant) or {})
                if assistant == _ASSIST or SHOULD_EXPOSE not in options:
                    registry.async_update_entity_options(
                        entity.entity_id, assistant, {**options, **unexposed}
                    )
