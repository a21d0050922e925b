"""The arrays that the engine passes around."""

import math
import mmap
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

type Floats = NDArray[np.floating[Any]]
type Ints = NDArray[np.integer[Any]]
type Mask = NDArray[np.bool_]

_LARGE = 2**18


def large_zeros(shape: tuple[int, ...], kind: DTypeLike = np.float32) -> NDArray[Any]:
    """Return zeros whose memory, if it is much, goes back to the system when they are dropped.

    The C allocator would keep it in the training thread's arena, and each retrain would add more.
    """
    size = math.prod(shape) * np.dtype(kind).itemsize
    if size < _LARGE:
        return np.zeros(shape, kind)
    return np.ndarray(shape, kind, mmap.mmap(-1, size, access=mmap.ACCESS_COPY))
