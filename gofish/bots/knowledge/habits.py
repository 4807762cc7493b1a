"""How a seat chooses its requests, and what the ones it did not make suggest.

None of this is proof. The learned players weigh it; `Belief` does not.
"""

from collections.abc import Sequence
from math import log

from gofish.engine.cards import RANKS

# What is left of a hidden card's novelty each time its owner asks for something else.
FADING = 0.8
# Roughly the chance that a hidden card is not a given rank, and that a keen player slips.
OTHER_RANK, SLIP = 0.92, 0.01


def evidence_of_overlooking(had_it: bool, possible: int, since_passing: int) -> float:
    """The log odds that one answer gives for a player who overlooks sure hits.

    One who takes them all can hold a rank only among the cards drawn since it passed that over.
    """
    lacks = OTHER_RANK ** float(possible)  # The trainer's compiler fails on a whole exponent.
    keen_lacks = OTHER_RANK ** float(min(possible, since_passing))
    return log((1 + SLIP - lacks) / (1 + SLIP - keen_lacks) if had_it else lacks / keen_lacks)


class Habits:
    """The lists are indexed by `Rank.order`. Moments are told by the count of `draws`."""

    def __init__(self, size: int) -> None:
        self.draws = size
        """Hidden cards taken so far, the deal included."""
        self.requests = 0
        self.last = -1
        """The rank of its last request."""
        self.asked_at = [0] * len(RANKS)
        """The number of the table's request in which it last asked for the rank, or 0."""
        self.asks = [0] * len(RANKS)
        """Its requests for the rank since it last held none."""
        self.fresh = [float(size)] * len(RANKS)
        """Hidden cards that may be the rank, the newest counting most."""
        self.passed_at = [0] * len(RANKS)
        """When it last made a guess although someone was known to hold the rank."""
        self.skipped_at = [0] * len(RANKS)
        """When it last stepped over the rank, going from one request to the next."""
        self.repeated_at = 0
        """When it last guessed at a rank that it had asked for before."""
        # How often it has been seen to break each of the usual rules of thumb.
        self.out_of_order = self.not_stalest = self.passed_sure = self.same_again = 0
        self.guesses = self.repeats = self.known_misses = 0
        """Its requests that were not sure; those for a rank it had shown; those sure to fail."""
        self.overlooking = 0.0
        """The sum of `evidence_of_overlooking` over its answers."""

    def note(
        self, number: int, rank: int, sure: bool, own: Sequence[int], others: Sequence[int]
    ) -> None:
        """Take in a request. `own` and `others` are the copies proven just before it."""
        count = len(RANKS)
        steps = (rank - self.last) % count
        between = [(self.last + step) % count for step in range(1, steps)]
        for each in between:
            self.skipped_at[each] = self.draws
        self.out_of_order += any(own[each] for each in between)
        if not sure:
            self.guesses += 1
            self.repeats += own[rank] > 0
            rest = [each for each in range(count) if each != rank]
            for each in rest:
                self.fresh[each] *= FADING
                if others[each]:
                    self.passed_at[each] = self.draws
            shown = [each for each in rest if own[each]]
            self.passed_sure += any(others[each] for each in shown)
            self.not_stalest += any(self.asked_at[each] < self.asked_at[rank] for each in shown)
            self.same_again += rank == self.last and bool(shown)
            if self.asked_at[rank]:
                self.repeated_at = self.draws
        self.requests += 1
        self.asks[rank] += 1
        self.last, self.asked_at[rank] = rank, number
