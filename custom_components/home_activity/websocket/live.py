"""The card's "Why?" and "Wrong?"."""

from probatio import Required

from ..home.permissions import ensure_can_label, ensure_can_read
from .command import Caller, Message, command


@command({Required("resident"): str})
async def explain(caller: Caller, message: Message) -> Message:
    """Return why someone's activity is what it is."""
    runtime = caller.runtime
    resident = runtime.layout.find_resident(message["resident"])
    ensure_can_read(runtime, caller.user, resident)
    return runtime.explain(resident, caller.user)


@command({Required("resident"): str, Required("activity"): str})
async def correct(caller: Caller, message: Message) -> None:
    """Say what someone is really doing."""
    runtime = caller.runtime
    resident = runtime.layout.find_resident(message["resident"])
    ensure_can_label(runtime, caller.user, resident)
    await runtime.teacher.async_correct(message["activity"], resident)
