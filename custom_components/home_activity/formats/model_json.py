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
from ..engine.model import Model
from ..engine.occupancy.model import CONTEXTS, OUTCOMES, ROLES, Occupancy, Situation, State
from ..engine.occupancy.states import States
from ..engine.occupancy.transitions import room_transitions
from ..engine.types.home import AWAY, HOUSEHOLD, OTHER, SLEEPING
from .decode import DecodeError, decode
from .old_models import upgraded

FORMAT = "home_activity model"
VERSION = 3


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
    if data.get("version") not in (1, 2, VERSION):
        raise ModelError(
            f"The model has format version {data.get('version')!r}, and this release reads "
            f"versions 1 to {VERSION}. Update Home Activity, or train the model again.",
            reason="version",
        )
    try:
        if data["version"] == VERSION:
            model = decode(Model, data.get("model"), "model")
        else:
            model = upgraded(data["model"])
        _check(model)
    except (
        ValueError,
        LookupError,
        AttributeError,
        TypeError,
        OverflowError,
        OSError,
        LimitError,
        ZoneInfoNotFoundError,
    ) as error:
        raise ModelError(f"The model is damaged: {error}") from error
    return model


def _plain(value: Any) -> Any:
    if not isinstance(value, np.ndarray):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if value.ndim > 1:
        return list(value)
    # Nine digits give back the same 32-bit number.
    return value.tolist() if value.dtype == bool else [float(f"{x:.9g}") for x in value.tolist()]


def _check(model: Model) -> None:
    """Make sure that the parts fit each other."""
    network, blend, rooms = model.network, model.network.blend, len(model.occupancy.rooms)
    heads, size, width = len(model.heads), len(model.activities), len(model.channels) * WIDTH
    ZoneInfo(model.home.time_zone)
    check_limit("residents", len(model.residents))
    check_limit("activities", size)
    _require(
        model.residents == (tuple(one.id for one in model.home.residents) or (HOUSEHOLD,)),
        "residents",
    )
    _require(heads == len(set(model.heads)), "residents")
    _require(
        size == len(set(model.activities)) and {AWAY, SLEEPING, OTHER} <= {*model.activities},
        "activities",
    )
    _require(
        all(len(name.strip()) > 0 and len(name) <= LONGEST_ACTIVITY for name in model.activities),
        "activities",
    )
    _require(set(model.inputs) <= {entity.id for entity in model.home.entities}, "channels")
    _require(all(c.span > 0 and c.swing > 0 for c in model.channels), "channels")
    inputs = model.inputs
    order = [inputs.index(channel.entity) for channel in model.channels]
    _require(order == sorted(order), "channels")
    _require(all(abs(value) < 20 for value in blend.calibration), "calibration")
    _check_occupancy(model.occupancy)
    for name, array, shape in (
        ("means", network.means.reshape(-1, WIDTH), (len(model.channels), WIDTH)),
        ("weights", network.weights, (width + CLOCK_WIDTH, heads, size)),
        ("bias", network.bias, (heads, size)),
        ("blend.gains", blend.gains, (heads, 3)),
        ("blend.doing", blend.doing, (heads, States(model.occupancy.rooms).size, size)),
        ("blend.corrections", blend.corrections, (24, 3 + 2 * rooms, size)),
        ("blend.stays", blend.stays, (24, rooms)),
        ("next_rooms", model.occupancy.next_rooms, (rooms, rooms)),
    ):
        _require(array is None or array.shape == shape, name)
    _require(
        bool((blend.doing >= 0).all()) and (blend.stays is None or bool((blend.stays > 0).all())),
        "blend",
    )
    for gate in network.gates:
        _require(
            gate.centroids.ndim == 2 and gate.active.shape == gate.centroids.shape[:1], "gates"
        )
    _require(width == sum(gate.centroids.shape[1] for gate in network.gates), "gates")


def _check_occupancy(occupancy: Occupancy) -> None:
    rooms, path = occupancy.rooms, "occupancy"
    check_limit("areas", len(rooms))
    _require(len(occupancy.entities) == sum(len(s.entities) for s in occupancy.signals), path)
    _require(
        0 < occupancy.pet < 1 and 0 < occupancy.night_pet < 1 and 0 <= occupancy.company <= 1, path
    )
    _require(set(occupancy.doors) <= set(occupancy.entities), path)
    for room in rooms:
        _require(
            bool(room.uses) and list(room.states) == [s for s in State if s in room.states] != [],
            path,
        )
        _require(State.ASLEEP in room.states or State.ASLEEP_WITH_PET not in room.states, path)
    for signal in occupancy.signals:
        _require(signal.role in ROLES and 0 < signal.weight <= 1, path)
        _require(signal.rates.shape == (len(Situation), CONTEXTS, OUTCOMES), path)
        _require(bool(((signal.rates > 0) & (signal.rates <= 1)).all()), path)
    for hours in (occupancy.sleep, *(room.sleep for room in rooms)):
        _require(hours.shape == (24,) and bool(((hours >= 0) & (hours <= 1)).all()), path)
    size = States(rooms).size
    for moves, shape in (
        (occupancy.moves, (1, size, size)),
        (occupancy.room_moves, room_transitions(replace(occupancy, room_moves=None), 0).shape),
    ):
        _require(moves is None or (moves.shape == shape and bool((moves > 0).all())), path)


def _require(condition: bool, path: str) -> None:
    if not condition:
        raise DecodeError(path)
