"""The card's "Why?", "Wrong?" and the way back to automatic."""

from homeassistant.generated.languages import LANGUAGES
from probatio import In, Optional, Required

from .command import Caller, Message, command
from .edits import undoable


@command({Required("resident"): str, Optional("language"): In(LANGUAGES)})
async def explain(caller: Caller, message: Message) -> Message:
    """Return why someone's activity is what it is."""
    coordinator = caller.coordinator
    resident = coordinator.layout.find_resident(message["resident"])
    coordinator.permissions.ensure_can_read(caller.user, resident)
    return await coordinator.explainer.async_explain(resident, caller.user, message.get("language"))


@command({Required("resident"): str, Required("activity"): str})
async def correct(caller: Caller, message: Message) -> Message | None:
    """Say what someone is really doing."""
    resident = caller.resident_to_label(message["resident"])
    edit = await caller.coordinator.labeller.async_correct(
        message["activity"], resident, context=caller.context
    )
    return undoable(caller, edit)


@command({Required("resident"): str})
async def automatic(caller: Caller, message: Message) -> None:
    """Let the model answer for someone again."""
    resident = caller.resident_to_label(message["resident"])
    await caller.coordinator.labeller.async_stop(resident, context=caller.context)
