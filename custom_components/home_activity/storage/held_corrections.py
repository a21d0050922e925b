"""Move the corrections that 0.2.0 was holding from its saved state to the labels."""

import time
from contextlib import suppress
from dataclasses import dataclass, replace

from homeassistant.exceptions import HomeAssistantError
from homeassistant.util.ulid import ulid_now

from .label_store import LabelStore
from .state_store import Saved, StateStore


@dataclass(frozen=True, slots=True)
class _Correction:
    time: float
    activity: str
    wrong: str | None
    label: str


async def async_migrate_corrections(state: StateStore, labels: LabelStore, hold: float) -> None:
    """Store a hold for each correction that is under `hold` seconds old."""
    saved: Saved[dict[str, _Correction]] = state.slot("corrections", dict[str, _Correction], {})
    holds = [
        replace(
            label, id=ulid_now(), start=x.time, end=x.time + hold, resident=who, open=True, weight=0
        )
        for who, x in saved.value.items()
        if time.time() < x.time + hold and (label := labels.get(x.label))
    ]
    with suppress(HomeAssistantError):  # With a full disk, the next start tries again.
        if holds:
            await labels.async_apply((), holds, undoable=False)
        saved.set({})
