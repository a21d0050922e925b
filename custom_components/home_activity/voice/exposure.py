"""What is exposed to an assistant, and by which names it is known."""

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.const import Platform
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import entity_registry as er

from ..coordinator import Coordinator
from ..engine.subjects import Subject
from ..home.subjects import rooms, subjects_by_key


@callback
def exposed(coordinator: Coordinator, assistant: str | None) -> dict[str, Subject]:
    """Return the subject of each exposed sensor. With no assistant, exposure plays no part."""
    return {
        entity_id: subject
        for key, subject in subjects_by_key(coordinator.layout).items()
        for platform in (Platform.SENSOR, Platform.BINARY_SENSOR)
        if (entity_id := coordinator.own.find(platform, key))
        and (assistant is None or async_should_expose(coordinator.hass, assistant, entity_id))
    }


@callback
def names_of(coordinator: Coordinator, resident: str) -> list[str]:
    """Return a resident's name, the aliases of their activity sensor, and their person's names."""
    hass, layout = coordinator.hass, coordinator.layout
    key = next((one.person for one in layout.home.residents if one.id == resident), "")
    return [
        *filter(None, [layout.residents.get(resident)]),
        *_aliases(hass, coordinator.own.entity_id(resident) or ""),
        *(person_names(hass, person.entity_id) if (person := layout.entities.get(key)) else ()),
    ]


@callback
def person_names(hass: HomeAssistant, entity_id: str) -> list[str]:
    """Return the name and the aliases of one of Home Assistant's persons."""
    state = hass.states.get(entity_id)
    return [*([state.name] if state else []), *_aliases(hass, entity_id)]


@callback
def room_names(coordinator: Coordinator) -> dict[str, list[str]]:
    """Return each room's name and aliases, by its id."""
    registry = ar.async_get(coordinator.hass)
    return {
        room.id: [room.name, *(sorted(entry.aliases) if entry else ())]
        for room in rooms(coordinator.layout)
        for entry in [registry.async_get_area(room.id)]
    }


def _aliases(hass: HomeAssistant, entity_id: str) -> list[str]:
    entry = er.async_get(hass).async_get(entity_id)
    return [one for one in entry.aliases if isinstance(one, str)] if entry else []
