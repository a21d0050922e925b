"""The card's "Why?" and "Wrong?"."""

from probatio import Required

from .command import Caller, Message, command


@command({Required("resident"): str})
async def explain(caller: Caller, message: Message) -> Message:
    """Return why someone's activity is what it is."""
    coordinator = caller.coordinator
    resident = coordinator.layout.find_resident(message["resident"])
    coordinator.permissions.ensure_can_read(caller.user, resident)
    return coordinator.explainer.explain(resident, caller.user)


@command({Required("resident"): str, Required("activity"): str})
async def correct(caller: Caller, message: Message) -> None:
    """Say what someone is really doing."""
    coordinator = caller.coordinator
    resident = coordinator.layout.find_resident(message["resident"])
    coordinator.permissions.ensure_can_label(caller.user, resident)
    await coordinator.labeller.async_correct(message["activity"], resident)
