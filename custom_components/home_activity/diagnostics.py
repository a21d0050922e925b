"""Diagnostics that are safe to post: counts and scores, and no names, labels or timelines."""

from collections import Counter
from typing import Any

from homeassistant.core import HomeAssistant

from .coordinator import HomeActivityConfigEntry
from .engine.meaning.rooms import room_kinds
from .engine.meaning.states import kind_of


async def async_get_config_entry_diagnostics(
    hass: HomeAssistant, entry: HomeActivityConfigEntry
) -> dict[str, Any]:
    """Return the shape of the home and how well the model does."""
    coordinator = entry.runtime_data
    home, storage, last = coordinator.home, coordinator.storage, coordinator.trainer.last
    model = storage.models.current.model if storage.models.current else None
    return {
        "areas": [
            {
                "kind": room_kinds(home.entities, home.areas)[area.id],
                "entities": dict(
                    Counter(f"{e.domain}/{kind_of(e)}" for e in home.entities if e.area == area.id)
                ),
            }
            for area in home.areas
        ],
        "residents": len(home.residents),
        "activities": len(coordinator.layout.activities),
        "guests": coordinator.told.guests,
        "links": len(coordinator.layout.links),
        "label_count": sum(storage.labels.counts().values()),
        "labels_damaged": storage.labels.damaged,
        "ailments": dict(Counter(coordinator.live.health().values())),
        "hidden_as_feedback": len(coordinator.feedback.hidden),
        "retraining": coordinator.trainer.progress,
        "last_retrain_failed": coordinator.trainer.error is not None,
        "last_retrain_adopted": last and last.adopted,
        "model": model
        and {
            "taught": model.taught,
            "fits_home": coordinator.layout.fits(model),
            "inputs": len(model.inputs),
            "ignored": dict(Counter(model.report.ignored.values())),
            "macro_f1": model.report.macro_f1,
            "accuracy": model.report.accuracy,
            "held_back": model.report.reduction,
        },
    }
