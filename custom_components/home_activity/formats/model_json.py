"""A model as versioned JSON. Reading checks every field, so a bad file never half loads."""

import io
import json
from dataclasses import fields
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import numpy as np

from ..engine.errors import LimitError, ModelError
from ..engine.features.history import WIDTH
from ..engine.features.vectors import CLOCK_WIDTH
from ..engine.limits import check_limit
from ..engine.model import Model
from ..engine.smoothing.filter import MEMORY_MINUTES
from .decode import DecodeError, decode

FORMAT = "home_activity model"
VERSION = 1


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
        raise ModelError(f"This is not a model: it is not JSON ({error}).") from error
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ModelError("This JSON file is not a Home Activity model.")
    if data.get("version") != VERSION:
        raise ModelError(
            f"The model has format version {data.get('version')!r}, and this release reads "
            f"version {VERSION}. Update Home Activity, or train the model again."
        )
    try:
        model = decode(Model, data.get("model"), "model")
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
        len(model.residents),
        len(model.activities),
        len(model.channels) * WIDTH,
    )
    ZoneInfo(model.home.time_zone)
    check_limit("residents", residents)
    _require(0 < residents == len(set(model.residents)), "residents")
    _require(0 < size == len(set(model.activities)), "activities")
    _require(set(model.inputs) <= {entity.id for entity in model.home.entities}, "channels")
    _require(all(c.span > 0 and c.swing > 0 for c in model.channels), "channels")
    order = [model.inputs.index(channel.entity) for channel in model.channels]
    _require(order == sorted(order), "channels")
    _require(all(abs(value) < 20 for value in smoother.calibration), "calibration")
    for name, array, shape in (
        ("means", network.means, (len(model.channels), WIDTH)),
        ("weights", network.weights, (width + CLOCK_WIDTH, residents, size)),
        ("bias", network.bias, (residents, size)),
        ("filter.gains", smoother.gains, (residents, 1 + len(MEMORY_MINUTES))),
        ("filter.bias", smoother.bias, (residents, size)),
        ("filter.mixing", smoother.mixing, (residents, (residents + 1) * size, size)),
        ("filter.durations", smoother.durations, (residents, size)),
    ):
        _require(array.shape == shape, name)
    for gate in network.gates:
        _require(
            gate.centroids.ndim == 2 and gate.active.shape == gate.centroids.shape[:1], "gates"
        )
    _require(0 < width == sum(gate.centroids.shape[1] for gate in network.gates), "gates")


def _require(condition: bool, path: str) -> None:
    if not condition:
        raise DecodeError(path)
