"""Offer our intents to language-model agents, as tools."""

from homeassistant.components.llm import LLMTools
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers import intent
from homeassistant.helpers.llm import LLM_API_ASSIST, IntentTool, LLMContext, ToolAnnotations

from .const import DOMAIN
from .coordinator import find_coordinator
from .voice.exposure import exposed
from .voice.intents import Handler


@callback
def async_get_tools(hass: HomeAssistant, llm_context: LLMContext, api_id: str) -> LLMTools | None:
    """Return the tools, once one of our sensors is exposed to the assistant."""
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
                title=handler.title,
                integration=DOMAIN,
                annotations=ToolAnnotations(
                    read_only=handler.response_type is intent.IntentResponseType.QUERY_ANSWER,
                    destructive=False,
                    open_world=False,
                ),
            )
            for handler in intent.async_get(hass)
            if isinstance(handler, Handler)
        ],
        f"The activities that the {DOMAIN} tools know: {', '.join(coordinator.layout.activities)}.",
    )
