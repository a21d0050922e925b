"""The Model page: how good the model is, and the admin's ways to replace it."""

from collections import Counter

from homeassistant.components.websocket_api.decorators import require_admin

from ..common.errors import refusal
from ..engine.model import Model
from ..storage import StoredModel
from .command import Caller, Message, command, error_message
from .scores import ENOUGH_EXAMPLES, resident_result


def current_model(caller: Caller) -> StoredModel:
    """Return the model in use, or say that there is none yet."""
    if (current := caller.coordinator.storage.models.current) is None:
        raise refusal("no_model")
    return current


@command()
async def model(caller: Caller, _message: Message) -> Message:
    """Describe the model in use, and how it differs from the one before."""
    coordinator = caller.coordinator
    current, other = current_model(caller), coordinator.storage.models.previous
    # After going back, the other model is the newer one, and no change leads from it to this.
    newer = other.model if other and other.saved > current.saved else None
    previous = other.model if other and not newer else None
    people, trainer = caller.people(), coordinator.trainer
    stored = coordinator.storage.labels.snapshot()
    labels = await caller.hass.async_add_executor_job(
        lambda: Counter((x.resident, x.activity) for x in stored if x.resident in people)
    )
    last = trainer.last
    return {
        "trained_at": current.saved,
        "imported": current.imported,
        "score": current.model.report.macro_f1,
        "labels": labels.total(),
        "newer": {"score": newer.report.macro_f1} if newer else None,
        "residents": [
            resident_result(current.model, previous, one, coordinator.layout.activities, labels)
            for one in people
            if one in current.model.residents
        ],
        "changes": _changes(caller, current.model, previous) if previous else None,
        "rejected": {"challenger": last.challenger_score, "incumbent": last.incumbent_score}
        if last and not (last.adopted or last.outdated) and last.time > current.saved
        else None,
        "error": error_message(trainer.error),
        "enough_examples": ENOUGH_EXAMPLES,
    }


def _changes(caller: Caller, new: Model, old: Model) -> Message:
    entities = caller.entities()

    def used_only_by(one: Model, other: Model) -> list[str]:
        keys = (set(one.inputs) - set(other.inputs)) & entities.keys()
        return sorted(entities[key].title for key in keys)

    return {
        "learned": [one for one in new.activities if one not in old.activities],
        "forgotten": [one for one in old.activities if one not in new.activities],
        "now_used": used_only_by(new, old),
        "no_longer_used": used_only_by(old, new),
    }


@require_admin
@command()
async def retrain(caller: Caller, _message: Message) -> None:
    """Retrain, and answer when that is over. The subscription carries the progress."""
    await caller.coordinator.trainer.async_retrain()


@require_admin
@command()
async def cancel_retrain(caller: Caller, _message: Message) -> None:
    """Stop a retrain, which leaves the model as it was."""
    caller.coordinator.trainer.cancel()


@require_admin
@command()
async def go_back(caller: Caller, _message: Message) -> None:
    """Swap the model for the one before."""
    await caller.coordinator.trainer.async_go_back()
