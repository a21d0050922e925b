"""Offer our intents to language-model agents, as tools."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.llm import LLM_API_ASSIST, IntentTool, LLMContext, ToolAnnotations

from .const import DOMAIN
from .coordinator import find_coordinator
from .voice.intents import GET_ACTIVITY, SET_ACTIVITY, WHO_IS_DOING, exposed

_TITLES = {
    GET_ACTIVITY: "Get activity",
    WHO_IS_DOING: "Find who is doing an activity",
    SET_ACTIVITY: "Set activity",
}


@callback
def async_get_tools(hass: HomeAssistant, llm_context: LLMContext, api_id: str) -> LLMTools | None:
    """Return the tools, once an activity sensor is exposed to the assistant."""
    coordinator = find_coordinator(hass)
    if api_id != LLM_API_ASSIST or not (
        coordinator and exposed(coordinator, llm_context.assistant)
    ):
        return None
    return LLMTools(
        [
            IntentTool(
                f"{DOMAIN}__{handler.intent_type}",
                handler,
                title=_TITLES[handler.intent_type],
                integration=DOMAIN,
                annotations=ToolAnnotations(
                    read_only=handler.intent_type != SET_ACTIVITY,
                    destructive=False,
                    open_world=False,
                ),
            )
            for handler in intent.async_get(hass)
            if handler.intent_type in _TITLES
        ],
        f"The activities that the {DOMAIN} tools know: {', '.join(coordinator.layout.activities)}.",
    )
