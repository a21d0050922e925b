"""The automation that does what a recipe showed: one of our blueprints, filled in."""

from typing import Any

from homeassistant.const import ATTR_RESTORED, CONF_ID, Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers.target import TargetSelection, async_extract_referenced_entity_ids
from homeassistant.util import slugify

from ..const import DOMAIN
from ..coordinator import Coordinator
from ..engine.preview.recipes import Kind, Recipe
from ..home.subjects import key_of


def lights_in(hass: HomeAssistant, area: str) -> list[str]:
    """Return the lights that an action on an area would switch."""
    found = async_extract_referenced_entity_ids(hass, TargetSelection({"area_id": area}))
    lights = (one for one in found.indirectly_referenced if one.startswith(f"{Platform.LIGHT}."))
    return sorted(filter(hass.states.get, lights))


def draft_of(coordinator: Coordinator, recipe: Recipe) -> dict[str, Any]:
    """Return what the page needs to make the automation, through Home Assistant's own API.

    The page adds a number to the `id`, so that it never replaces an automation. `existing` has the
    whole id of one that it made before. `lacks` says what stands in the way, if anything.
    """
    hass = coordinator.hass
    sensor = coordinator.own.find(Platform.SENSOR, key_of(recipe.subject))
    blueprint, inputs = _filled_in(coordinator, recipe, sensor)
    lights = inputs.get("lights", {}).get("entity_id", [])
    parts = DOMAIN, recipe.kind, recipe.subject.id, recipe.activity
    prefix = "-".join(slugify(part) for part in parts if part) + "-"
    made = (
        key
        for state in hass.states.async_all("automation")
        if (key := str(state.attributes.get(CONF_ID))).startswith(prefix)
        and key.removeprefix(prefix).isdigit()
        and not state.attributes.get(ATTR_RESTORED)
    )
    lacks = None
    if recipe.kind is Kind.LIGHTS and not lights:
        lacks = "lights"
    elif hass.states.get(sensor or "") is None:
        lacks = "sensor"
    return {
        "id": prefix,
        "use_blueprint": {"path": f"{DOMAIN}/{blueprint}.yaml", "input": inputs},
        "existing": next(made, None),
        "lacks": lacks,
        "sensor": sensor,
        "lights": _names(hass, lights),
        "motion": _names(hass, inputs.get("motion", [])),
    }


def _filled_in(
    coordinator: Coordinator, recipe: Recipe, sensor: str | None
) -> tuple[str, dict[str, Any]]:
    minutes, seconds = divmod(round(recipe.duration), 60)
    duration = {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}
    if recipe.kind is Kind.LIGHTS:
        return "motion_lights", {
            "motion": [coordinator.layout.entities[key].entity_id for key in recipe.motion],
            "lights": {"entity_id": lights_in(coordinator.hass, recipe.area)},
            "area": sensor,
            "wait": duration,
            "mode_sensor": coordinator.own.find(Platform.SENSOR, "mode"),
        }
    if recipe.kind is Kind.ACTIVITY:
        return "activity", {
            "sensor": sensor,
            "activity": recipe.activity,
            "min_confidence": recipe.min_confidence,
            "duration": duration,
        }
    return "modes", {"mode_sensor": sensor}


def _names(hass: HomeAssistant, entity_ids: list[str]) -> list[str]:
    return [state.name if (state := hass.states.get(one)) else one for one in entity_ids]
