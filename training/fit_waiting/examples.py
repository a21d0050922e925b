"""What the trees see of each room at each decision, and what waiting would have brought."""

import numpy as np

from custom_components.home_activity.engine.occupancy.belief import LiveOccupancy
from custom_components.home_activity.engine.occupancy.movements import RoomMovement
from custom_components.home_activity.engine.occupancy.waiting import WAITS, Describer
from custom_components.home_activity.engine.parameters.sensors import LONGEST_WAIT
from custom_components.home_activity.engine.progress import Progress
from custom_components.home_activity.engine.training.dataset import build_dataset
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask
from custom_components.home_activity.engine.types.home import MINUTE
from custom_components.home_activity.engine.types.timeline import minutes

from .flats import STEP, Flat

_LEARNT_SHARE = 0.4
_A_MINUTE = MINUTE // STEP
_SOON, _SHARES = 10 * MINUTE, (0.15, 0.4, 0.12)
"""The share of the decisions that are examples: in movement, soon after it, and later."""


def examples(flat: Flat, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """Return the trees' inputs and targets. The occupancy model learns from the first days."""
    history, (first, last) = flat.history(), flat.times[[0, -1]].tolist()
    until = first + _LEARNT_SHARE * (last - first)
    dataset = build_dataset(flat.home, history, (), until, Progress(), weak=True, recent=False)
    live = LiveOccupancy(flat.home, dataset.occupancy, ())
    describer, rooms = Describer(live), list(live.observer.movements.rooms.values())

    def is_example(room: RoomMovement, now: float) -> bool:
        quiet = 0 if room.on else now - room.ended
        share = 1 if room.started == now else _SHARES[(quiet > 0) + (quiet > _SOON)]
        return quiet < LONGEST_WAIT and rng.random() < share

    inputs, picked = [], []
    ticks = [(time, "", "") for time in minutes(first, last).tolist()]
    for time, entity, state in sorted(history + ticks):
        if (not entity or live.observe(time, entity, state)) and first <= time < last:
            moment = live.at(time)
            if chosen := [index for index, room in enumerate(rooms) if is_example(room, time)]:
                inputs.append(describer.describe(moment, time, chosen))
                picked += [(index, np.ceil((time - first) / STEP)) for index in chosen]
    x, (which, at), found = np.vstack(inputs), np.array(picked, int).T, []
    for index, room in enumerate(dataset.occupancy.rooms):
        kept = (which == index) & (flat.known[at] | flat.awake[room.area][at])
        found.append((x[kept], _targets(flat, room.area, at[kept])))
    return np.vstack([x for x, _ in found]), np.vstack([y for _, y in found]).astype(np.float32)


def _targets(flat: Flat, area: str, at: Ints) -> Floats:
    """Return the targets at some indices of the flat's times, in the order of the trees' outputs."""
    awake, size = flat.awake[area], len(flat.times)
    starts = [
        start
        for entity in flat.home.entities
        if entity.area == area and entity.device_class != "door"
        for start, _ in flat.spells[entity.id]
    ]
    # The next movement turns the light on again, whatever is decided now.
    relit = np.append(np.unique(np.searchsorted(flat.times, starts)), size)
    relit = relit[np.searchsorted(relit, at, "right")]
    stays = np.convolve(awake, np.ones(_A_MINUTE))[_A_MINUTE - 1 :] == _A_MINUTE
    dark, wasted = (np.append(0, np.cumsum(marks)) for marks in (stays, flat.known & ~awake))

    def is_left_dark(off: Ints) -> Mask:
        found: Mask = dark[np.maximum(relit - _A_MINUTE + 1, off)] > dark[off]
        return found

    offs = [np.minimum(at + wait * _A_MINUTE, relit) for wait in WAITS]
    gains = [is_left_dark(at) & ~is_left_dark(off) for off in offs]
    costs = [
        (wasted[off] - wasted[at]) / (wait * _A_MINUTE)
        for off, wait in zip(offs, WAITS, strict=True)
    ]
    soon = awake[at] | awake[np.minimum(at + _A_MINUTE // 2, size - 1)]
    return np.stack([soon, flat.asleep[area][at] & ~soon, *gains, *costs], axis=1)
