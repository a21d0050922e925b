"""The arrays that the engine passes around."""

import math
import mmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.floating[Any]]
type Ints = NDArray[np.integer[Any]]
type Mask = NDArray[np.bool_]


def large_floats(*shape: int) -> Floats:
    """Return zeros whose memory goes back to the system when they are dropped.

    The C allocator would keep it in the training thread's arena, and each retrain would add more.
    """
    size = math.prod(shape)
    return np.frombuffer(mmap.mmap(-1, 4 * size or 1), np.float32, size).reshape(shape)
