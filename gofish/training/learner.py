"""A network in training: its weights, its gradient, and the buffers that its passes use."""

from typing import NamedTuple

import numpy as np

from gofish.training.compiled import Floats, Requests, Struct, compiled
from gofish.training.features import ROW_INPUTS, TABLE_INPUTS
from gofish.training.network import MOST_ROWS, OUTPUTS, TRACE_LINES, Adam

MOST_STEPS = 150  # The rare game with more choices than this teaches only by its first ones.


class Buffers(NamedTuple):
    """Each has a slot for every step of one game."""

    shared: Floats
    rows: Floats
    traces: Floats
    outputs: Floats
    hits: Floats

    @classmethod
    def of(cls, weights: Floats, row_inputs: int = ROW_INPUTS) -> "Buffers":
        def slots(*shape: int) -> Floats:
            return np.zeros((MOST_STEPS, *shape), np.float32)

        return cls(
            shared=slots(TABLE_INPUTS),
            rows=slots(MOST_ROWS, row_inputs),
            traces=slots(TRACE_LINES, weights.shape[1]),
            outputs=slots(MOST_ROWS, OUTPUTS),
            hits=slots(MOST_ROWS),
        )


class Learner(NamedTuple):
    weights: Floats
    gradient: Floats
    buffers: Buffers
    miss_cost: float
    """Taken from the score of a request that is sure to miss."""


def new_learner(
    weights: Floats, row_inputs: int = ROW_INPUTS, miss_cost: float = 0
) -> tuple[Learner, Adam]:
    optimiser, buffers = Adam(weights), Buffers.of(weights, row_inputs)
    return Learner(weights, optimiser.gradient, buffers, float(miss_cost)), optimiser


@compiled
def sigmoid(score: float) -> float:
    return float(1 / (1 + np.exp(-max(score, -30.0))))


@compiled
def note_hits(hands: Struct, requests: Requests, hits: Floats) -> None:
    for row in range(len(requests)):
        hits[row] = hands[requests[row, 0]].cards[requests[row, 1]] > 0
