"""Learn a home's hold times, rates and habits from its history, by expectation-maximisation."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from ..meaning.roles import WASHROOMS
from ..parameters import occupancy as params
from ..progress import Progress
from ..types.arrays import Floats, Ints, Mask
from ..types.home import DAY, MINUTE, History, Home
from . import hmm
from .chains import NO_BEARING, Chains, HomeChains
from .hindsight import Smoothed, smooth, smooth_household
from .model import BLIND, IDLE, LONG, OFF, ON, OUTCOMES, Occupancy, Signal, Situation, State
from .observer import USED, Observer, Rows
from .priors import PHONE_ROLES, prior_occupancy
from .transitions import ASLEEP

_SITUATIONS = list(Situation)
_EMPTY_HOME = [_SITUATIONS.index(one) for one in (Situation.QUIET, Situation.AWAY)]
_SLEEP = (State.ASLEEP, State.NAPPING)
_LYING = (*_SLEEP, State.RESTING)
_ELSEWHERE = _SITUATIONS.index(Situation.ELSEWHERE)
_ASLEEP = [_SITUATIONS.index(one) for one in (Situation.QUIET, Situation.ASLEEP)]
_DEFINING = {"tv": Situation.WATCHING, "shower": Situation.SHOWERING, "desk": Situation.WORKING}


def measure_signals(home: Home, history: History, drop_unused: bool) -> Occupancy:
    """Return the prior model with each signal's hold time, and without those that never start."""
    occupancy = prior_occupancy(home)
    observer = Observer(home, occupancy, ())
    for change in history:
        observer.observe(*change)
    lengths = {s.entities: own for s, own in zip(occupancy.signals, observer.lengths, strict=True)}
    if drop_unused:
        unused = {key for keys, own in lengths.items() if not own for key in keys}
        occupancy = prior_occupancy(home, unused, _resting_positions(occupancy, history))

    def with_hold(signal: Signal) -> Signal:
        own = lengths[signal.entities]
        if signal.role != "motion" or len(own) < params.HOLD_SAMPLES[0]:
            return signal
        hold = min(float(np.quantile(own, params.HOLD_QUANTILE)), params.LONGEST_HOLD)
        return replace(signal, hold=round(hold))

    return replace(occupancy, signals=tuple(map(with_hold, occupancy.signals)))


def _resting_positions(occupancy: Occupancy, history: History) -> dict[str, bool]:
    """Return the washrooms' doors that are nearly always one way, and whether that is open."""
    washrooms = {room.area for room in occupancy.rooms if room.kind in WASHROOMS}
    doors = (s for s in occupancy.signals if s.role == "door" and s.area in washrooms)
    seconds = {signal.entities[0]: Counter[str]() for signal in doors}
    last: dict[str, tuple[float, str]] = {}
    for time, key, state in history if seconds else ():
        if key in seconds:
            since, before = last.get(key, (time, ""))
            seconds[key][before] += round(time - since)
            last[key] = time, state
    return {
        key: own["on"] > own["off"]
        for key, own in seconds.items()
        if min(own["on"], own["off"]) < params.SELDOM * (own["on"] + own["off"])
    }


def learn(
    prior: Occupancy, residents: Sequence[str], rows: Rows, labels: Ints, progress: Progress
) -> Occupancy:
    """Fit the rates and habits to the latest rows. `labels` is as for `smooth`."""
    counted = np.cumsum((rows.seen & ~rows.guests)[::-1])[::-1]
    latest = slice(int((counted > params.LEARNING_DAYS * DAY // MINUTE).sum()), None)
    rows, labels = rows.take(latest), labels[latest]
    counts = (rows.seen & ~rows.guests).astype(float)
    if not counts.any():
        return prior
    prior = _weigh(prior, rows)
    prior = replace(prior, other_exits=_has_other_exits(prior, rows, labels, progress))
    # The first round goes without what is optional, whose priors may not suit this home at all.
    first = (replace(s, weight=0.0) if s.optional else s for s in prior.signals)
    occupancy = replace(prior, signals=tuple(first), pet=params.FIRST_PET_ENTRY)
    for _ in range(params.ROUNDS):
        chains = HomeChains(occupancy, residents)
        found = smooth(chains, rows, labels, chains.start, progress)
        occupancy = _maximise(prior, chains, rows, counts, found)
    return occupancy


def _has_other_exits(occupancy: Occupancy, rows: Rows, labels: Ints, progress: Progress) -> bool:
    """Say whether most long absences, judged by the quiet alone, ended with no door being used."""
    if not occupancy.doors or not any(room.watched for room in occupancy.rooms):
        return False
    chains = HomeChains(replace(occupancy, other_exits=True), ())
    states = smooth_household(chains, rows, labels, chains.start.household, progress).states
    away = (states[:, 0, :ASLEEP].sum(axis=1) > 0.5) & rows.seen
    spans = np.flatnonzero(np.diff(away, prepend=False, append=False)).reshape(-1, 2).tolist()
    slack = params.ABSENCE_SLACK
    used = [
        bool((rows.doors[end - slack : end + slack] == USED).any())
        for start, end in spans
        if end - start >= params.LONG_ABSENCE and end < len(away) and rows.seen[end]
    ]
    return used.count(False) > max(used.count(True), 1)


def _weigh(occupancy: Occupancy, rows: Rows) -> Occupancy:
    """Share the say of signals in one room that start in the same minutes."""
    starts = (rows.symbols < ON * OUTCOMES) & (rows.symbols % OUTCOMES > 0)
    signals = []
    for index, signal in enumerate(occupancy.signals):
        peers = starts[:, [_repeats(signal, other) for other in occupancy.signals]]
        together = (peers & starts[:, index, None]).sum(axis=0)
        overlap = together**2 / np.maximum(peers.sum(axis=0) * starts[:, index].sum(), 1)
        signals.append(
            replace(signal, weight=round(min(1 / max(float(overlap.sum()), 1), signal.weight), 3))
        )
    return replace(occupancy, signals=tuple(signals))


def _repeats(signal: Signal, other: Signal) -> bool:
    """Say whether a signal may only repeat another, as a light does that motion turns on."""
    follows = other.role == "motion" and signal.role != "exit"
    return other.area == signal.area and (other.role == signal.role or follows)


def _maximise(
    prior: Occupancy, chains: HomeChains, rows: Rows, counts: Floats, found: Sequence[Smoothed]
) -> Occupancy:
    household, rooms, _ = found
    tallies = np.zeros((len(prior.signals), NO_BEARING + 1, BLIND + 1))
    kinds = (chains.household, chains.rooms, chains.residents)
    for kind, own, share in zip(kinds, found, (1, params.ROOM_SHARE, 1), strict=True):
        _tally(kind, rows.symbols, own.states * (share * counts)[:, None, None], tallies)
    asleep, lying_in_room = np.zeros((2, *chains.rooms.start.shape), bool)
    for at, room in enumerate(prior.rooms):
        for index, state in enumerate(room.states, 1):
            asleep[at, index], lying_in_room[at, index] = state in _SLEEP, state in _LYING
    lying = chains.coarse == 1
    lying[[index for index, place in chains.places.items() if place.state in _LYING]] = True
    at_home = household.states[:, 0, ASLEEP:].sum(axis=1) * counts
    sleeping = household.states[:, 0, chains.coarse == 1].sum(axis=1) * counts
    in_rooms = (rooms.states * asleep).sum(axis=2).T * at_home
    away, about = counts @ household.states[:, 0, :ASLEEP]
    pet = (about / params.PET_MINUTES + prior.pet * params.PRIOR_AWAY) / (away + params.PRIOR_AWAY)
    lying[:ASLEEP] = [False, True]
    # What is on through most nights has been left on, whoever is up.
    nights = rows.symbols[np.isin(rows.hours, params.SMALL_HOURS) & (counts > 0)]
    left_on = (nights >= LONG * OUTCOMES).sum(axis=0) > params.LEFT_ON * len(nights)
    old = chains.occupancy
    return replace(
        prior,
        signals=tuple(map(_with_rates, prior.signals, tallies, left_on, strict=True)),
        rooms=tuple(
            replace(room, sleep=_hours(room.sleep, rows.hours, own, at_home))
            for room, own in zip(prior.rooms, in_rooms, strict=True)
        ),
        sleep=_hours(prior.sleep, rows.hours, sleeping, at_home),
        pet=min(float(pet), params.MOST_PET_ENTRY),
        moves=_moves(chains.household, household, counts, old.moves, lying[None]),
        room_moves=_moves(chains.rooms, rooms, counts, old.room_moves, lying_in_room)
        if prior.rooms
        else None,
    )


def _tally(chains: Chains, symbols: Ints, states: Floats, tallies: Floats) -> None:
    """Add the expected minutes of each signal's symbols, by situation."""
    flat = states.reshape(len(states), -1).astype(np.float32)
    for faced, column, tally in zip(chains.situations, symbols.T, tallies, strict=True):
        if (faced != NO_BEARING).any():
            by_state = flat.T @ np.eye(BLIND + 1, dtype=np.float32)[column]
            np.add.at(tally, faced.ravel(), by_state)


def _with_rates(signal: Signal, tally: Floats, left_on: bool) -> Signal:
    seen = tally[:NO_BEARING, :BLIND].reshape(signal.rates.shape).copy()
    # A false alarm does not know whether people are asleep or out.
    seen[_EMPTY_HOME, OFF] = (params.QUIET_SHARE, 1) @ seen[_EMPTY_HOME, OFF]
    if signal.role in _DEFINING:  # Or the state would come to mean something else.
        seen[_SITUATIONS.index(_DEFINING[signal.role]), :ON] = 0
    worth = np.tile(params.PRIOR_MINUTES, (NO_BEARING, 1))
    if signal.role == "motion":
        worth[:, ON], worth[_ELSEWHERE, ON] = params.MOTION_PRIOR_MINUTES, params.PRIOR_MINUTES[ON]
    rates = hmm.normalised(seen + worth[:, :, None] * signal.rates)
    # Or sleep would come to stand for whatever the others in a family do.
    for situation, context in product(_ASLEEP, (ON, LONG)):
        own = rates[situation, context]
        is_there = situation != _EMPTY_HOME[0] and (context == LONG or signal.role != "motion")
        most = params.MOST_WHILE_ASLEEP.get(signal.role, params.MOST_WHILE_ASLEEP[""])[context - ON]
        if (
            signal.role not in ("bed", *PHONE_ROLES)
            and not (is_there and signal.role != "light")
            and 1 - own[IDLE] > most
        ):
            own[:] = 1 - most, *most * hmm.normalised(own[1:])
    if left_on and signal.role not in ("bed", *PHONE_ROLES):
        rates[:, LONG] = rates[:, LONG].mean(axis=0)
    return replace(
        signal, rates=np.maximum(rates, params.LEAST_RATE).astype(np.float32), left_on=bool(left_on)
    )


def _hours(prior: Floats, hours: Ints, asleep: Floats, at_home: Floats) -> Floats:
    slept, total = (np.bincount(hours, minutes, 24) / 60 for minutes in (asleep, at_home))
    usual = np.minimum(slept / params.USUAL_SLEEP, total)
    found: Floats = (usual + params.PRIOR_NIGHTS * prior) / (total + params.PRIOR_NIGHTS)
    return found.astype(np.float32)


def _moves(
    chains: Chains, found: Smoothed, counts: Floats, before: Floats | None, lying: Mask
) -> Floats:
    """Return how much commoner than its prior each change of state was."""
    modes, later = np.array(found.inputs.modes[1:]), (found.inputs.likelihood * found.beta)[1:]
    happened, expected = np.zeros((2, *chains.start.shape, chains.start.shape[1]))
    for mode in np.unique(modes).tolist():
        rows, table = np.flatnonzero(modes == mode), chains.transitions(mode)
        earlier, after = found.alpha[rows].swapaxes(0, 1), later[rows].swapaxes(0, 1)
        scale = counts[rows, None] / ((earlier @ table * after).sum(axis=2, keepdims=True) + 1e-300)
        pairs = (earlier * scale).swapaxes(1, 2) @ after * table
        happened += pairs
        expected += pairs.sum(axis=2, keepdims=True) * table
    if before is not None:
        expected /= before
    factors = (happened + params.PRIOR_MOVES) / (expected + params.PRIOR_MOVES)
    # Nothing but its prior tells falling asleep from lying still.
    return np.where(lying[:, None], 1, factors).astype(np.float32)
