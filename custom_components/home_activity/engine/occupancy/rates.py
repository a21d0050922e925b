"""Learn how often each signal starts and stays on, in each situation."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..meaning.roles import BY_HAND
from ..parameters import learning as params
from ..types.arrays import Floats, Ints
from .chain import NO_BEARING, Chain
from .hmm import normalised
from .model import BLIND, IDLE, LONG, OFF, ON, PHONE_ROLES, RECENT, SHUT_IN, Signal, Situation

_QUIET, _AWAY, _ASLEEP, _ELSEWHERE = (
    one.row for one in (Situation.QUIET, Situation.AWAY, Situation.ASLEEP, Situation.ELSEWHERE)
)
_RESTING = Situation.RESTING.row
_BY_HAND = tuple(role.name.lower() for role in BY_HAND)
_SLEEPERS = ("bed", *PHONE_ROLES)


def tally(chain: Chain[Any], symbols: Ints, states: Floats) -> Floats:
    """Return the expected minutes of each symbol, by signal and situation."""
    found = np.zeros((symbols.shape[1], NO_BEARING + 1, BLIND + 1))
    flat = states.reshape(len(states), -1)
    for faced, column, own in zip(chain.situations, symbols.T, found, strict=True):
        if (faced != NO_BEARING).any():
            np.add.at(own, faced.ravel(), flat.T @ np.eye(BLIND + 1)[column])
    return found[:, :NO_BEARING, :BLIND]


def with_rates(prior: Signal, minutes: Floats) -> Signal:
    """Return a signal whose rates lie between its priors and the minutes that were tallied."""
    if prior.role == SHUT_IN:  # The history would only bear out what this signal made it believe.
        return prior
    seen = minutes.reshape(prior.rates.shape).copy()
    # A false alarm does not know whether people are asleep or out.
    seen[[_QUIET, _AWAY], OFF] = params.QUIET_SHARE * seen[_QUIET, OFF] + seen[_AWAY, OFF]
    if prior.defines:  # Or the state would come to mean something else.
        seen[prior.defines.row, :ON] = 0
    worth = np.tile(params.PRIOR_MINUTES, (len(seen), 1))
    if prior.role == "motion":
        worth[np.arange(len(seen)) != _ELSEWHERE, ON] = params.MOTION_PRIOR_MINUTES
    elif prior.role in _BY_HAND:
        worth[[_AWAY, Situation.PET.row], OFF] = params.UNTOUCHED_MINUTES
    rates = normalised(seen + worth[:, :, None] * prior.rates)
    if prior.role == "motion":  # Or a nap would come to stand for hours of sitting.
        for context in (OFF, RECENT):
            usual = 1 - prior.rates[_RESTING, context, IDLE]
            _limit(rates[_RESTING, context], params.MOST_WHILE_RESTING * float(usual))
    if prior.role not in _SLEEPERS:
        _limit_while_asleep(prior.role, rates)
        if prior.left_on:
            rates[:, LONG] = rates[:, LONG].mean(axis=0)
    return replace(prior, rates=np.maximum(rates, params.LEAST_RATE).astype(np.float32))


def _limit_while_asleep(role: str, rates: Floats) -> None:
    """Keep sleep from coming to stand for whatever the others in a family do."""
    # In the bedroom itself, a radar or a television may well stay on all night.
    in_bedroom = {"light": (ON, LONG), "motion": (ON,)}.get(role, ())
    limits = params.MOST_WHILE_ASLEEP.get(role, params.MOST_WHILE_ASLEEP[""])
    for situation, contexts in ((_QUIET, (ON, LONG)), (_ASLEEP, in_bedroom)):
        for context in contexts:
            _limit(rates[situation, context], limits[context - ON])


def _limit(outcomes: Floats, most: float) -> None:
    """Lower the chance of a signal's being active to `most`, in place."""
    if 1 - outcomes[IDLE] > most:
        outcomes[:] = 1 - most, *most * normalised(outcomes[1:])
