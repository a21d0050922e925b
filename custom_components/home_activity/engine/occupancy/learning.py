"""Learn a home's rates and habits from its history, by expectation-maximisation."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..parameters import learning as params
from ..parameters.habits import PET_MINUTES
from ..progress import Progress
from ..types.arrays import Floats, Ints, Mask
from ..types.home import DAY, MINUTE
from .chains import HomeChains
from .hindsight import review
from .model import IN_BED, LYING, Occupancy, State
from .rates import tally, with_rates
from .rows import Rows
from .states import IS_OUT, PET, UNSEEN_SLEEP


def learn(
    prior: Occupancy, residents: Sequence[str], rows: Rows, known: Ints, progress: Progress
) -> Occupancy:
    """Fit the rates and habits to the latest rows. `known` is as for `review`."""
    counted = np.cumsum(rows.counted[::-1])[::-1]
    latest = rows.counted & (counted <= params.LEARNING_DAYS * DAY // MINUTE)
    if not latest.any():
        return prior
    rows, known = rows.take(latest), known[latest]
    # The first round goes without what is optional, whose priors may not suit this home at all.
    first = (replace(s, weight=0.0) if s.optional else s for s in prior.signals)
    occupancy = replace(prior, signals=tuple(first), night_pet=params.FIRST_NIGHT_PET)
    for _ in range(params.ROUNDS):
        occupancy = _improve(prior, HomeChains(occupancy, residents), rows, known, progress)
    return occupancy


def _improve(
    prior: Occupancy, chains: HomeChains, rows: Rows, known: Ints, progress: Progress
) -> Occupancy:
    """Return the model that best explains what the `chains` make of the rows."""
    states, old = chains.states, chains.occupancy
    minutes, changes, room_changes = np.zeros((3, 1))
    by_hour, rooms_by_hour, lying_by_hour = np.zeros((3, 24, states.size))
    beds = states.among(*IN_BED)
    real_beds = beds * (states.rooms @ [room.has_bed for room in prior.rooms])
    for part, household, rooms, residents in review(chains, rows, progress, known):
        symbols, followed = rows.symbols[part], household.smoothed[:, 0]
        minutes = (
            minutes
            + tally(chains.household, symbols, household.smoothed)
            + tally(chains.rooms, symbols, rooms.smoothed) * params.ROOM_SHARE
            + tally(chains.residents, symbols, residents.smoothed)
        )
        changes = changes + household.changes
        room_changes = room_changes + rooms.changes
        at_home = followed[:, UNSEEN_SLEEP:].sum(axis=1, keepdims=True)
        np.add.at(by_hour, rows.hours[part], followed)
        own = states.from_rooms(rooms.smoothed)
        np.add.at(rooms_by_hour, rows.hours[part], own * at_home)
        no_bed_in_use = (1 - own @ real_beds[:, None]).clip(0)
        np.add.at(lying_by_hour, rows.hours[part], followed * states.among(*LYING) * no_bed_in_use)

    at_home = by_hour[:, UNSEEN_SLEEP:].sum(axis=1)
    sleep = _hours(prior.sleep, by_hour @ beds, at_home)
    in_rooms = np.maximum(rooms_by_hour, by_hour) * beds @ states.rooms
    night = _hours(prior.sleep, by_hour @ states.among(*LYING), at_home) > params.DEEP_NIGHT
    has_bed = np.array([room.has_bed for room in prior.rooms], bool)
    has_sofa = beds @ states.rooms > 0
    slept = np.where(has_bed, in_rooms, lying_by_hour @ states.rooms * has_sofa)
    nights = night @ slept / (night @ by_hour @ states.among(*LYING) + params.PRIOR_SLEEP_MINUTES)
    away, about = by_hour[:, states.kinds == IS_OUT].sum(axis=0)
    pet = (about / PET_MINUTES + prior.pet * params.PRIOR_AWAY) / (away + params.PRIOR_AWAY)

    # Nothing but its prior tells falling asleep from lying still, and a pet has a rate of its own.
    fixed = states.among(*LYING)
    fixed[PET] = True
    lying = np.zeros(chains.rooms.start.shape, bool)
    for room, own in zip(prior.rooms, lying, strict=True):
        own[1 : 1 + len(room.states)] = [state in LYING for state in room.states]
    return replace(
        prior,
        signals=tuple(map(with_rates, prior.signals, minutes, strict=True)),
        rooms=tuple(
            replace(room, sleep=_hours(room.sleep, own, at_home), nights=round(min(share, 1), 3))
            for room, own, share in zip(prior.rooms, in_rooms.T, nights.tolist(), strict=True)
        ),
        # Two bedrooms that are slept in on the same nights hold two people.
        company=max(prior.company, float(nights @ has_bed > params.NIGHTS_OF_TWO)),
        sleep=sleep if prior.sees_sleep else prior.sleep,
        pet=min(float(pet), params.MOST_PET_ENTRY),
        night_pet=min(
            float(
                (
                    by_hour.sum(axis=0) @ states.among(State.ASLEEP_WITH_PET) / PET_MINUTES
                    + pet * params.PRIOR_ASLEEP
                )
                / (by_hour.sum(axis=0) @ beds + params.PRIOR_ASLEEP)
            ),
            params.MOST_NIGHT_PET,
        ),
        moves=_moves(changes, old.moves, fixed[None]),
        room_moves=_moves(room_changes, old.room_moves, lying) if prior.rooms else None,
    )


def _moves(changes: Floats, before: Floats | None, fixed: Mask) -> Floats:
    """Return how much commoner than its prior each change of state was, but into those `fixed`."""
    happened, expected = changes
    expected = expected if before is None else expected / before
    factors = (happened + params.PRIOR_MOVES) / (expected + params.PRIOR_MOVES)
    return np.where(fixed[:, None], 1, factors).astype(np.float32)


def _hours(prior: Floats, asleep: Floats, at_home: Floats) -> Floats:
    """Return how usual sleep is in each hour, given the minutes of each that were spent how."""
    nights = at_home / 60
    usual = nights * np.interp(asleep / (at_home + 1e-9), params.USUAL_SLEEP, (0, 1))
    found: Floats = (usual + params.PRIOR_NIGHTS * prior) / (nights + params.PRIOR_NIGHTS)
    return found.astype(np.float32)
