"""A model as versioned JSON. Reading checks every field, so a bad file never half loads."""

import io
import json
from dataclasses import fields, replace
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np

from ..engine.errors import LimitError, ModelError
from ..engine.features.history import WIDTH
from ..engine.features.vectors import CLOCK_WIDTH
from ..engine.limits import LONGEST_ACTIVITY, check_limit
from ..engine.meaning.roles import Role
from ..engine.model import Model
from ..engine.occupancy.model import ACTIVITIES, CONTEXTS, OUTCOMES, Occupancy, Situation
from ..engine.occupancy.transitions import household_transitions, room_transitions
from ..engine.smoothing.filter import MEMORY_MINUTES
from .decode import DecodeError, decode

FORMAT = "home_activity model"
VERSION = 2


def dumps(model: Model) -> str:
    """Write a model. Reading it back gives exactly the same answers."""
    text, document = io.StringIO(), {"format": FORMAT, "version": VERSION, "model": model}
    # Unlike `json.dumps`, this works piece by piece, so it never keeps other threads waiting.
    json.dump(document, text, separators=(",", ":"), allow_nan=False, default=_plain)
    return text.getvalue()


def loads(text: str | bytes) -> Model:
    """Read a model, or raise `ModelError` saying what is wrong with it."""
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ModelError(
            f"This is not a model: it is not JSON ({error}).", reason="not_a_model"
        ) from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ModelError("This JSON file is not a Home Activity model.", reason="not_a_model")
    if data.get("version") not in (1, VERSION):
        raise ModelError(
            f"The model has format version {data.get('version')!r}, and this release reads "
            f"versions 1 to {VERSION}. Update Home Activity, or train the model again.",
            reason="version",
        )
    try:
        model = decode(Model, data.get("model"), "model")
        if data["version"] == 1:
            model = _from_version_1(model)
        _check(model)
    except (
        ValueError,
        TypeError,
        OverflowError,
        OSError,
        LimitError,
        ZoneInfoNotFoundError,
    ) as error:
        raise ModelError(f"The model is damaged: {error}") from error
    return model


def _from_version_1(model: Model) -> Model:
    """Give the inputs that version 1 lacks no weight, so that the answers stay as they were."""
    network = model.network
    extra = len(model.residents) * len(ACTIVITIES)
    weights = np.pad(network.weights, ((0, extra), (0, 0), (0, 0)))
    smoother = replace(
        network.filter,
        gains=np.pad(network.filter.gains, ((0, 0), (0, 1))),
        mixing=np.pad(network.filter.mixing, ((0, 0), (0, len(model.activities)), (0, 0))),
    )
    return replace(model, network=replace(network, weights=weights, filter=smoother))


def _plain(value: Any) -> Any:
    if not isinstance(value, np.ndarray):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if value.ndim > 1:
        return list(value)
    # Nine digits give back the same 32-bit number.
    return value.tolist() if value.dtype == bool else [float(f"{x:.9g}") for x in value.tolist()]


def _check(model: Model) -> None:
    """Make sure that the parts fit each other."""
    network, smoother = model.network, model.network.filter
    residents, size, width = (
        len(model.heads),
        len(model.activities),
        len(model.channels) * WIDTH,
    )
    memories = len(MEMORY_MINUTES)
    ZoneInfo(model.home.time_zone)
    check_limit("residents", len(model.residents))
    check_limit("activities", size)
    _require(0 < len(model.residents) <= residents == len(set(model.heads)), "residents")
    _require(0 < size == len(set(model.activities)), "activities")
    _require(
        all(len(name.strip()) > 0 and len(name) <= LONGEST_ACTIVITY for name in model.activities),
        "activities",
    )
    _require(set(model.inputs) <= {entity.id for entity in model.home.entities}, "channels")
    _require(all(c.span > 0 and c.swing > 0 for c in model.channels), "channels")
    inputs = model.inputs
    order = [inputs.index(channel.entity) for channel in model.channels]
    _require(order == sorted(order), "channels")
    _require([len(own) for own in smoother.cautions] in ([], [size] * residents), "cautions")
    _require(all(abs(value) < 20 for value in smoother.calibration), "calibration")
    for name, array, shape in (
        ("means", network.means, (len(model.channels), WIDTH)),
        (
            "weights",
            network.weights,
            (width + CLOCK_WIDTH + residents * len(ACTIVITIES), residents, size),
        ),
        ("bias", network.bias, (residents, size)),
        ("filter.gains", smoother.gains, (residents, 2 + memories)),
        ("filter.bias", smoother.bias, (residents, size)),
        ("filter.mixing", smoother.mixing, (residents, (residents + memories) * size, size)),
        ("filter.durations", smoother.durations, (residents, size)),
    ):
        _require(array.shape == shape, name)
    for gate in network.gates:
        _require(
            gate.centroids.ndim == 2 and gate.active.shape == gate.centroids.shape[:1], "gates"
        )
    _require(0 < width == sum(gate.centroids.shape[1] for gate in network.gates), "gates")
    if model.occupancy:
        _check_occupancy(model, model.occupancy)


def _check_occupancy(model: Model, occupancy: Occupancy) -> None:
    rooms, path = occupancy.rooms, "occupancy"
    check_limit("areas", len(rooms))
    _require(len(occupancy.entities) == sum(len(s.entities) for s in occupancy.signals), path)
    _require(0 < occupancy.pet < 1, path)
    _require(set(occupancy.doors) <= set(occupancy.entities), path)
    _require(all(0 < len(room.states) == len(set(room.states)) for room in rooms), path)
    for signal in occupancy.signals:
        _require(signal.role.upper() in Role.__members__ and 0 < signal.weight <= 1, path)
        _require(signal.rates.shape == (len(Situation), CONTEXTS, OUTCOMES), path)
        _require(bool(((signal.rates > 0) & (signal.rates <= 1)).all()), path)
    for hours in (occupancy.sleep, *(room.sleep for room in rooms)):
        _require(hours.shape == (24,) and bool(((hours >= 0) & (hours <= 1)).all()), path)
    for moves, prior in (
        (occupancy.moves, household_transitions(replace(occupancy, moves=None), 0, "shut", 0)),
        (occupancy.room_moves, room_transitions(rooms, 0, None)),
    ):
        _require(moves is None or (moves.shape == prior.shape and bool((moves > 0).all())), path)
    _require(
        model.places is None or model.places.shape == (len(model.activities), len(rooms)), "places"
    )


def _require(condition: bool, path: str) -> None:
    if not condition:
        raise DecodeError(path)
