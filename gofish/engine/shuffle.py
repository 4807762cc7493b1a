"""A seeded generator of our own: a deal number must outlive changes to `random`."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**32 - 1
_MASK = 2**64 - 1


class Random:
    """SplitMix64 (Steele, Lea and Flood, 2014). Further numbers pick a separate stream."""

    __slots__ = ("_state",)

    def __init__(self, seed: int, *stream: int) -> None:
        self._state = seed & _MASK
        for number in stream:
            self._state = (self.bits() ^ number) & _MASK

    @classmethod
    def unseeded(cls) -> "Random":
        return cls(int.from_bytes(os.urandom(8)))

    def bits(self) -> int:
        """The next 64 random bits."""
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        # For a deck, the bias of a remainder is under 1 in 2**58.
        return self.bits() % bound

    def seed(self) -> int:
        return self.below(MAX_SEED + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """Fisher-Yates from the last place down. Deal numbers depend on this order."""
        result = list(items)
        for place in range(len(result) - 1, 0, -1):
            other = self.below(place + 1)
            result[place], result[other] = result[other], result[place]
        return result
