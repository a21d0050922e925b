"""Read models of versions 1 and 2.

Their channels, gates and perceptrons are kept, and so are the sensors' rates and the hours of sleep
that version 2 learnt. Their filter has no counterpart, so the usual blend takes its place until the
next retrain.
"""

from dataclasses import replace
from typing import Any

import numpy as np

from ..engine.classifier.blend import usual_blend
from ..engine.features.channels import Channel
from ..engine.features.history import WIDTH
from ..engine.features.vectors import CLOCK_WIDTH
from ..engine.gating.gates import Gate
from ..engine.model import Model, Network
from ..engine.occupancy.model import Occupancy, Signal
from ..engine.occupancy.priors import prior_occupancy
from ..engine.occupancy.states import States
from ..engine.types.arrays import Floats
from ..engine.types.home import Home
from ..engine.types.report import Report
from .decode import decode

_BELIEFS = np.array([0.2, 0.3, 0.4, 0.03, 0.03, 0, 0.02, 0.02], np.float32)
"""Version 2's perceptrons also took the belief in eight activities. This is a usual one."""

_LABELLED = 0.5
"""The share of time that a taught model is taken to have had labels for."""


def upgraded(old: dict[str, Any]) -> Model:
    """Return the model of a file's `model` object."""

    def field(kind: Any, name: str, within: dict[str, Any] = old) -> Any:
        return decode(kind, within[name], f"model.{name}")

    home, channels = field(Home, "home"), field(tuple[Channel, ...], "channels")
    learnt, known = field(tuple[int, ...], "learnt"), field(tuple[str, ...], "activities")
    occupancy = _occupancy(home, old.get("occupancy"))
    added = sorted({*States(occupancy.rooms).activities} - {*known})

    network, width = old["network"], len(channels) * WIDTH + CLOCK_WIDTH
    weights, bias = field(Floats, "weights", network), field(Floats, "bias", network)
    if len(weights) > width:
        bias = bias + np.tensordot(np.tile(_BELIEFS, len(bias)), weights[width:], 1)
    # With one resident, the household had no perceptron of its own.
    heads = np.minimum(np.arange(len(home.residents) + 1), len(bias) - 1)
    weights = np.pad(weights[:width, heads], ((0, 0), (0, 0), (0, len(added))))
    bias = np.pad(bias[heads], ((0, 0), (0, len(added))), constant_values=-1)
    activities = (*known, *added)
    return Model(
        home,
        channels,
        field(tuple[str, ...], "residents"),
        activities,
        Network(
            field(Floats, "means", network),
            field(tuple[Gate, ...], "gates", network),
            weights,
            bias,
            usual_blend(occupancy, activities, len(heads), _LABELLED * bool(learnt)),
        ),
        learnt,
        field(float, "until"),
        field(Report, "report"),
        occupancy,
    )


def _occupancy(home: Home, old: dict[str, Any] | None) -> Occupancy:
    """Return the priors, with what the old model had learnt of the same signals."""
    prior = prior_occupancy(home)
    if old is None:
        return prior
    learnt = {
        (signal.entities, signal.role): signal
        for signal in decode(tuple[Signal, ...], old["signals"], "model.occupancy")
    }
    signals = (
        replace(learnt.get((signal.entities, signal.role), signal), area=signal.area)
        for signal in prior.signals
    )
    return replace(
        prior,
        signals=tuple(signals),
        sleep=decode(Floats, old["sleep"], "model.occupancy"),  # type: ignore[arg-type]
        pet=decode(float, old["pet"], "model.occupancy"),
        other_exits=decode(bool, old.get("other_exits", False), "model.occupancy"),
    )
