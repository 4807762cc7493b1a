"""Numba's decorator with its types, and the names that compiled code goes by."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., object])
Floats = NDArray[np.float32]
Record = Any
"""One element of a structured array, whose fields Numba reads as attributes."""


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(function, fastmath=True, error_model="numpy"))


@compiled
def seed_dice(seed: int) -> None:
    """Compiled code has a generator of its own, which only compiled code can seed."""
    np.random.seed(seed)
