"""Learn a home's rates and habits from its history, by expectation-maximisation."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..parameters import occupancy as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, Mask
from ..types.home import DAY, MINUTE
from .chains import HomeChains
from .forward_backward import smooth
from .hmm import Smoothed
from .measuring import measure_rows
from .model import IS_ASLEEP, Occupancy, State
from .rates import tally, with_rates
from .rows import Rows
from .transitions import ASLEEP, PET

_SLEEP = (State.ASLEEP, State.NAPPING)
_LYING = (*_SLEEP, State.RESTING)


def learn(
    prior: Occupancy, residents: Sequence[str], rows: Rows, labels: Ints, progress: Progress
) -> Occupancy:
    """Fit the rates and habits to the latest rows. `labels` is as for `smooth`."""
    counted = np.cumsum(rows.counted[::-1])[::-1]
    latest = slice(int((counted > params.LEARNING_DAYS * DAY // MINUTE).sum()), None)
    rows, labels = rows.take(latest), labels[latest]
    if not rows.counted.any():
        return prior
    prior = measure_rows(prior, rows, progress)
    # The first round goes without what is optional, whose priors may not suit this home at all.
    first = (replace(s, weight=0.0) if s.optional else s for s in prior.signals)
    occupancy = replace(prior, signals=tuple(first))
    for _ in range(params.ROUNDS):
        chains = HomeChains(occupancy, residents)
        occupancy = _maximise(
            prior, chains, rows, smooth(chains, rows, chains.start, progress, labels)
        )
    return occupancy


def _maximise(
    prior: Occupancy, chains: HomeChains, rows: Rows, found: Sequence[Smoothed]
) -> Occupancy:
    """Return the model that best explains what was `found`."""
    household, rooms, residents = (one.states for one in found)
    for states in (household, rooms, residents):
        states[~rows.counted] = 0
    minutes = (
        tally(chains.household, rows.symbols, household)
        + tally(chains.rooms, rows.symbols, rooms) * params.ROOM_SHARE
        + tally(chains.residents, rows.symbols, residents)
    )
    at_home = household[:, 0, ASLEEP:].sum(axis=1)
    sleeping = household[:, 0, chains.coarse == IS_ASLEEP].sum(axis=1)
    in_rooms = rooms.sum(axis=2, where=_room_states(chains, _SLEEP)).T * at_home
    away, about = household[:, 0, :ASLEEP].sum(axis=0)
    pet = (about / params.PET_MINUTES + prior.pet * params.PRIOR_AWAY) / (away + params.PRIOR_AWAY)
    # Nothing but its prior tells falling asleep from lying still, and a pet has a rate of its own.
    fixed = [PET, ASLEEP, *(i for i, place in chains.places.items() if place.state in _LYING)]
    kept, old = np.isin(np.arange(len(chains.coarse)), fixed)[None], chains.occupancy
    room_moves = _moves(found[1], old.room_moves, _room_states(chains, _LYING))
    return replace(
        prior,
        signals=tuple(map(with_rates, prior.signals, minutes, strict=True)),
        rooms=tuple(
            replace(room, sleep=_hours(room.sleep, rows.hours, own, at_home))
            for room, own in zip(prior.rooms, in_rooms, strict=True)
        ),
        sleep=_hours(prior.sleep, rows.hours, sleeping, at_home)
        if prior.sees_sleep
        else prior.sleep,
        pet=min(float(pet), params.MOST_PET_ENTRY),
        moves=_moves(found[0], old.moves, kept),
        room_moves=room_moves if prior.rooms else None,
    )


def _room_states(chains: HomeChains, wanted: Sequence[State]) -> Mask:
    """Mark some states, by room and state."""
    found = np.zeros(chains.rooms.start.shape, bool)
    for room, own in zip(chains.occupancy.rooms, found, strict=True):
        own[1 : 1 + len(room.states)] = [state in wanted for state in room.states]
    return found


def _hours(prior: Floats, hours: Ints, asleep: Floats, at_home: Floats) -> Floats:
    slept, total = (np.bincount(hours, minutes, 24) / 60 for minutes in (asleep, at_home))
    usual = total * np.interp(slept / (total + 1e-9), params.USUAL_SLEEP, (0, 1))
    found: Floats = (usual + params.PRIOR_NIGHTS * prior) / (total + params.PRIOR_NIGHTS)
    return found.astype(np.float32)


def _moves(found: Smoothed, before: Floats | None, kept: Mask) -> Floats:
    """Return how much commoner than its prior each change of state was, but into those `kept`."""
    expected = found.expected if before is None else found.expected / before
    factors = (found.happened + params.PRIOR_MOVES) / (expected + params.PRIOR_MOVES)
    return np.where(kept[:, None], 1, factors).astype(np.float32)
