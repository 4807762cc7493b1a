"""Numba's decorator with its types, and the types that compiled code works on."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., object])
Floats = NDArray[np.float32]
Requests = NDArray[np.int32]
"""One row of target and rank for each request."""
Struct = Any
"""A structured array or one of its elements, whose fields Numba reads as attributes."""


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(function, fastmath=True, error_model="numpy"))


@compiled
def seed_compiled_code(seed: int) -> None:
    """Compiled code has a generator of its own, which only compiled code can seed."""
    np.random.seed(seed)
