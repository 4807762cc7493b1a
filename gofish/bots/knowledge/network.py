"""A small trained network that scores rows of features, in whole numbers alone.

Each row passes through two layers, and the second also sees the sum of all rows after
the first. Whole numbers make the scores the same on every machine. They also make plain
Python quick: a layer's units lie side by side in one long integer, 32 bits each, so one
multiplication serves them all.
"""

import pkgutil
import struct
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import compress, islice
from operator import mul

SIGNAL = 256  # What 1.0 is among features and activations.
WEIGHT_BITS = 6  # A weight is a signed byte in which 1.0 is 64.
POOLING = 4  # The sum of rows is divided by this much for each other seat.


class Network:
    """The file holds three sizes, then the weights input by input, in the order read here.

    A row may have more inputs than the network was trained on. Those at its end are not read.
    """

    def __init__(self, data: bytes) -> None:
        row_inputs, table_inputs, width = data[:3]
        self._lanes = struct.Struct(f"<{width}I")
        self._ones = int.from_bytes(self._lanes.pack(*[1] * width), "little")
        vectors = struct.iter_unpack(f"{width}b", data[3:])

        def take(count: int) -> list[int]:
            return [self._pack(vector) for vector in islice(vectors, count)]

        self._row = take(row_inputs)
        self._table = take(table_inputs)
        self._hidden = take(width)
        self._pool = take(width)
        self._bias = self._pack(next(vectors))
        self._out = next(vectors)

    def scores(
        self, table: Sequence[float], rows: Sequence[Sequence[float]], other_seats: int
    ) -> list[float]:
        shared = _weighted_sum(self._table, _to_signals(table))
        inputs = [_to_signals(row) for row in rows]
        firsts = [self._rectify(shared + _weighted_sum(self._row, row)) for row in inputs]
        pooled = [total // (POOLING * other_seats) for total in self._unpack(sum(firsts))]
        shared = self._bias * SIGNAL + _weighted_sum(self._pool, pooled)
        seconds = [shared + _weighted_sum(self._hidden, self._unpack(first)) for first in firsts]
        totals = [sum(map(mul, self._out, self._unpack(self._rectify(each)))) for each in seconds]
        return [total / (SIGNAL << WEIGHT_BITS) for total in totals]

    def _pack(self, weights: Iterable[int]) -> int:
        raised = self._lanes.pack(*[weight + 128 for weight in weights])
        return int.from_bytes(raised, "little") - 128 * self._ones

    def _unpack(self, lanes: int) -> tuple[int, ...]:
        return self._lanes.unpack(lanes.to_bytes(self._lanes.size, "little"))

    def _rectify(self, lanes: int) -> int:
        """Zero the negative units and scale the others back to a signal."""
        raised = lanes + (self._ones << 31)  # A unit's top bit is now set unless it was negative.
        kept = (raised >> 31 & self._ones) * ((1 << 31 - WEIGHT_BITS) - 1)
        return raised >> WEIGHT_BITS & kept


@cache
def trained(name: str) -> Network:
    data = pkgutil.get_data("gofish.bots.knowledge", f"weights/{name}.bin")
    assert data
    return Network(data)


def _to_signals(features: Sequence[float]) -> list[int]:
    return [round(feature * SIGNAL) for feature in features]


def _weighted_sum(weights: Sequence[int], signals: Sequence[int]) -> int:
    """Most signals are zero, and are skipped."""
    total: int = sum(map(mul, compress(weights, signals), filter(None, signals)))
    return total
