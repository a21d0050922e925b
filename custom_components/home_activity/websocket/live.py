"""The card's "Why?", "Wrong?", the mode, and the way back to automatic."""

from homeassistant.generated.languages import LANGUAGES
from probatio import Any, In, Optional, Required

from ..engine.types.answers import MODES
from ..services.mode import async_set_mode
from .command import Caller, Message, command
from .edits import async_report


@command({Required("resident"): str, Optional("language"): In(LANGUAGES)})
async def explain(caller: Caller, message: Message) -> Message:
    """Return why someone's activity is what it is."""
    coordinator = caller.coordinator
    resident = caller.resident(message)
    coordinator.permissions.ensure_can_read(caller.user, resident)
    return await coordinator.explainer.async_explain(resident, caller.user, message.get("language"))


@command({Required("resident"): str, Required("activity"): str})
async def correct(caller: Caller, message: Message) -> Message | None:
    """Say what someone is really doing."""
    edit = await caller.coordinator.labeller.async_correct(
        message["activity"], caller.resident(message), context=caller.context
    )
    return await async_report(caller, edit)


@command({Required("resident"): str})
async def automatic(caller: Caller, message: Message) -> None:
    """Let the model answer for someone again."""
    await caller.coordinator.labeller.async_stop(caller.resident(message), context=caller.context)


@command({Required("mode"): Any(None, In(MODES))})
async def set_mode(caller: Caller, message: Message) -> None:
    """Say what the mode is, or with none let it be recognised again."""
    await async_set_mode(caller.coordinator, message["mode"], caller.context)
