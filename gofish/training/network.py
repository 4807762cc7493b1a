"""`gofish.bots.knowledge.network` in floating point, with its gradient and its optimiser.

A network is one array with a line of weights for each input: rows, table, hidden, pool,
the second layer's bias, and two outputs. Only the first output is exported.
"""

import numpy as np

from gofish.bots.knowledge.network import POOLING, WEIGHT_BITS
from gofish.training.compiled import Floats, compiled

MOST_ROWS = 5 * 13  # Five seats to ask, for thirteen ranks.
OUTPUTS = 2
LARGEST = 127 / 2**WEIGHT_BITS
MEAN_RATE, SQUARE_RATE = 0.1, 0.001  # Adam's two betas, each taken from 1.
_BIAS, _FIRST_OUTPUT, _SECOND_OUTPUT = -3, -2, -1  # The last lines of a network.
# A trace is the scratch space of one pass. These lines follow each row's two activations.
_POOLED, _SHARED, _BACK, _BACK_POOL, _BACK_SHARED = range(2 * MOST_ROWS, 2 * MOST_ROWS + 5)
TRACE_LINES = 2 * MOST_ROWS + 5


def new_network(row_inputs: int, table_inputs: int, width: int, seed: int) -> Floats:
    inputs = row_inputs + table_inputs
    first_layer = [inputs**-0.5] * inputs
    second_layer = [width**-0.5] * width
    pool = [0.3 * width**-0.5] * width
    bias, outputs = [0.0], [0.02] * OUTPUTS
    scales = np.array(first_layer + second_layer + pool + bias + outputs)[:, None]
    weights = np.random.default_rng(seed).normal(size=(len(scales), width)) * scales
    return np.asarray(weights, np.float32)


def export(weights: Floats, row_inputs: int, table_inputs: int) -> bytes:
    whole = np.rint(weights[:-1] * 2**WEIGHT_BITS).astype(np.int8)
    return bytes([row_inputs, table_inputs, weights.shape[1]]) + bytes(whole)


def restore(exported: bytes, row_inputs: int) -> Floats:
    """An exported network, with zeros for its second output and for any inputs that it lacks."""
    its_row_inputs, _, width = exported[:3]
    whole = np.frombuffer(exported[3:] + bytes(width), np.int8).reshape(-1, width)
    whole = np.insert(whole, [its_row_inputs] * (row_inputs - its_row_inputs), 0, axis=0)
    return np.asarray(whole / 2**WEIGHT_BITS, np.float32)


class Adam:
    """Kingma and Ba, 2015. Weights are kept within what a byte can hold."""

    def __init__(self, weights: Floats) -> None:
        self.weights, self._exact = weights, weights.copy()
        self.gradient = np.zeros_like(weights)
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._steps = 0

    def step(self, rate: float, rounded: bool = False) -> None:
        """With `rounded`, play uses the weights as they will be exported, and allows for that."""
        self._steps += 1
        self._mean += MEAN_RATE * (self.gradient - self._mean)
        self._square += SQUARE_RATE * (self.gradient**2 - self._square)
        mean_filled = 1 - (1 - MEAN_RATE) ** self._steps
        square_filled = 1 - (1 - SQUARE_RATE) ** self._steps
        unbiased = square_filled**0.5 / mean_filled
        self._exact += rate * unbiased * self._mean / (np.sqrt(self._square) + 1e-6)
        np.clip(self._exact, -LARGEST, LARGEST, out=self._exact)
        whole = 2**WEIGHT_BITS
        self.weights[:] = np.rint(self._exact * whole) / whole if rounded else self._exact
        self.gradient[:] = 0


# Unsigned indices spare Numba a check for negative ones, and so let it vectorise these loops.
@compiled
def _add_weighted(weights: Floats, first: int, signals: Floats, total: Floats) -> None:
    for line in range(len(signals)):
        signal = signals[line]
        if signal:
            for unit in range(np.uint64(len(total))):
                total[unit] += signal * weights[np.uint64(first + line), unit]


@compiled
def _add_gradient(gradient: Floats, first: int, signals: Floats, delta: Floats) -> None:
    for line in range(len(signals)):
        signal = signals[line]
        if signal:
            for unit in range(np.uint64(len(delta))):
                gradient[np.uint64(first + line), unit] += signal * delta[unit]


@compiled
def _dot(weights: Floats, line: int, values: Floats) -> np.float32:
    total = np.float32(0)
    for unit in range(np.uint64(len(values))):
        total += weights[np.uint64(line), unit] * values[unit]
    return total


@compiled
def _layer(weights: Floats, first: int, signals: Floats, shared: Floats, out: Floats) -> None:
    for unit in range(len(out)):
        out[unit] = shared[unit]
    _add_weighted(weights, first, signals, out)
    for unit in range(len(out)):
        out[unit] = max(out[unit], np.float32(0))


@compiled
def forward(
    weights: Floats, table: Floats, rows: Floats, other_seats: int, trace: Floats, out: Floats
) -> None:
    """Write each row's two outputs to `out`."""
    width, hidden = weights.shape[1], rows.shape[1] + len(table)
    shared, pooled = trace[_SHARED], trace[_POOLED]
    share = np.float32(1 / (POOLING * other_seats))
    shared[:] = pooled[:] = 0
    _add_weighted(weights, rows.shape[1], table, shared)
    for row in range(len(rows)):
        _layer(weights, 0, rows[row], shared, trace[2 * row])
        for unit in range(width):
            pooled[unit] += trace[2 * row, unit] * share
    for unit in range(width):
        shared[unit] = weights[_BIAS, unit]
    _add_weighted(weights, hidden + width, pooled, shared)
    for row in range(len(rows)):
        _layer(weights, hidden, trace[2 * row], shared, trace[2 * row + 1])
        for output in range(OUTPUTS):
            out[row, output] = _dot(weights, len(weights) - OUTPUTS + output, trace[2 * row + 1])


@compiled
def backward(
    weights: Floats,
    table: Floats,
    rows: Floats,
    other_seats: int,
    trace: Floats,
    wanted: Floats,
    gradient: Floats,
) -> None:
    """Add to `gradient` the direction that moves the outputs as `wanted`. Spoils the trace."""
    width, hidden = weights.shape[1], rows.shape[1] + len(table)
    back, back_pool, back_shared = trace[_BACK], trace[_BACK_POOL], trace[_BACK_SHARED]
    back_shared[:] = 0
    for row in range(len(rows)):
        second = trace[2 * row + 1]
        _add_gradient(gradient, len(weights) - OUTPUTS, wanted[row], second)
        for unit in range(width):
            delta = wanted[row, 0] * weights[_FIRST_OUTPUT, unit]
            delta += wanted[row, 1] * weights[_SECOND_OUTPUT, unit]
            second[unit] = delta if second[unit] > 0 else np.float32(0)
            back_shared[unit] += second[unit]
        _add_gradient(gradient, hidden, trace[2 * row], second)
    _add_gradient(gradient, hidden + width, trace[_POOLED], back_shared)
    for unit in range(width):
        gradient[_BIAS, unit] += back_shared[unit]
        delta = _dot(weights, hidden + width + unit, back_shared)
        back_pool[unit] = delta / (POOLING * other_seats)
    back_shared[:] = 0
    for row in range(len(rows)):
        second = trace[2 * row + 1]
        for unit in range(width):
            back[unit] = 0
            if trace[2 * row, unit] > 0:
                back[unit] = back_pool[unit] + _dot(weights, hidden + unit, second)
                back_shared[unit] += back[unit]
        _add_gradient(gradient, 0, rows[row], back)
    _add_gradient(gradient, rows.shape[1], table, back_shared)
