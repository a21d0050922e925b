"""Make dataclasses from parsed JSON, and check every value against its annotation."""

import sys
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeAliasType, cast, get_args, get_origin, get_type_hints

import numpy as np

from ..engine.types.arrays import Floats, Mask

_LARGEST_IN_ARRAY = 1e6
"""No trained number comes near this, and sums of larger ones could overflow 32 bits."""


class DecodeError(ValueError):
    """A value does not fit its type. The message says where it is."""

    def __init__(self, path: str) -> None:
        super().__init__(f"`{path}` is not as it should be.")


def decode[T](kind: type[T], value: object, path: str = "data") -> T:
    """Return `value` as a `kind`, or raise `DecodeError`, whose message names it from `path`.

    A field that has a default may be absent, and an unknown field is an error. A field can be
    a dataclass, tuple, list, dict, `X | None`, literal, enum, array, number, string or bool.
    What a dataclass's own `__post_init__` raises is passed on.
    """
    return cast(T, _decode(kind, value, path))


def _decode(kind: Any, value: Any, path: str) -> Any:
    if kind is Floats or kind is Mask:
        return _array(value, path).astype(np.float32 if kind is Floats else bool)
    if isinstance(kind, TypeAliasType):
        return _decode(kind.__value__, value, path)
    origin, args = get_origin(kind), get_args(kind)
    if origin is UnionType:
        (other,) = set(args) - {NoneType}
        return None if value is None else _decode(other, value, path)
    if origin in (tuple, list):
        _require(isinstance(value, list | tuple), path)
        kinds = args[:1] * len(value) if origin is list or args[-1] is ... else args
        _require(len(kinds) == len(value), path)
        return origin(_decode(each, item, path) for each, item in zip(kinds, value, strict=True))
    if origin is dict:
        _require(isinstance(value, dict), path)
        return {key: _decode(args[1], item, path) for key, item in value.items()}
    if origin is Literal:
        _require(value in args, path)
    elif is_dataclass(kind) and isinstance(kind, type):
        hints, required = _fields(kind)
        _require(isinstance(value, dict) and required <= value.keys() <= hints.keys(), path)
        return kind(**{key: _decode(hints[key], x, f"{path}.{key}") for key, x in value.items()})
    elif issubclass(kind, Enum):
        _require(value in [member.value for member in kind], path)
        return kind(value)
    elif kind is float:
        # A whole number stays one, so that writing it again gives the same text.
        _require(type(value) in {int, float} and abs(value) <= sys.float_info.max, path)
    else:
        _require(type(value) is kind, path)
    return value


@cache
def _fields(kind: type) -> tuple[dict[str, Any], set[str]]:
    """Return the type of each field of a dataclass, and the fields that have no default."""
    hints, declared = get_type_hints(kind), fields(kind)
    required = {x.name for x in declared if x.default is MISSING and x.default_factory is MISSING}
    return {x.name: hints[x.name] for x in declared}, required


def _array(value: object, path: str) -> Floats:
    try:
        array = np.array(value, float)
    except (OverflowError, TypeError, ValueError) as error:
        raise DecodeError(path) from error
    _require(bool((np.abs(array) < _LARGEST_IN_ARRAY).all()), path)
    return array


def _require(condition: bool, path: str) -> None:
    if not condition:
        raise DecodeError(path)
