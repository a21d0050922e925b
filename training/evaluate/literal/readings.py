"""One-minute vectors: what each entity reads at the instant of each minute, with no memory."""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder

from custom_components.home_activity.engine.meaning.states import (
    MISSING,
    Kind,
    is_on,
    kind_of,
    number,
)
from custom_components.home_activity.engine.parameters.features import MOST_TEXT_STATES
from custom_components.home_activity.engine.types.arrays import Floats, Ints, Mask
from custom_components.home_activity.engine.types.home import MINUTE, Entity

from ..trial import Trial


@dataclass(frozen=True, slots=True)
class Readings:
    """`values[minute, entity]`, and the `changes` of state in the minute that led up to each.

    A value is a number in the entity's own unit or, where `is_text`, a code for its state.
    A missing state keeps the value before it, as at a cluster head that hears nothing.
    """

    values: Floats
    changes: Ints
    is_text: Mask


def sample(trial: Trial) -> Readings:
    """Read every input at every minute of the trial."""
    inputs, times = trial.inputs, [*trial.times.tolist(), np.inf]
    columns = {entity.id: column for column, entity in enumerate(inputs)}
    values = np.empty((len(trial.times), len(inputs)))
    changes = np.zeros(values.shape, np.int32)
    current = np.full(len(inputs), np.nan)
    texts: list[dict[str, int]] = [{} for _ in inputs]
    as_text = np.zeros(len(inputs), int)
    row = 0
    for time, entity, state in chain(trial.history, [(np.inf, "", "")]):
        while times[row] < time:
            values[row] = current
            row += 1
        if row == len(values):
            break
        if state in MISSING or (column := columns.get(entity)) is None:
            continue
        value = _value(inputs[column], state)
        as_text[column] += 1 if value is None else -1
        current[column] = _code(texts[column], state) if value is None else value
        changes[row, column] += time > times[row] - MINUTE and row > 0
    for column, entity_now in enumerate(inputs):
        if kind_of(entity_now) is Kind.EVENT:
            values[:, column] = changes[:, column] > 0
            as_text[column] = 0
    return Readings(np.nan_to_num(values), changes, as_text > 0)


def _value(entity: Entity, state: str) -> float | None:
    if kind_of(entity) is Kind.BINARY:
        return float(bool(is_on(entity, state)))
    return number(state)


def _code(codes: dict[str, int], state: str) -> int:
    """Return a state's number, from 1. Space is bounded: free text shares the last code."""
    if state not in codes and len(codes) < 1_000:
        codes[state] = len(codes) + 1
    return codes.get(state, 1_001)


def area_vectors(trial: Trial, values: Floats, is_text: Mask, train: Mask) -> list[Floats]:
    """Return each area's vectors, scaled to 0..1 by the training minutes.

    The paper names no scale. Without one, carbon dioxide in ppm would drown every switch.
    """
    vectors = []
    for members in trial.members:
        parts: list[Floats] = [np.empty((len(values), 0))]
        one_hot = OneHotEncoder(
            sparse_output=False, handle_unknown="ignore", max_categories=MOST_TEXT_STATES
        )
        for columns, encoder in (
            (members[~is_text[members]], MinMaxScaler(clip=True)),
            (members[is_text[members]], one_hot),
        ):
            if len(columns):
                own = values[:, columns]
                parts.append(encoder.fit(own[train]).transform(own))
        vectors.append(np.hstack(parts))
    return vectors
