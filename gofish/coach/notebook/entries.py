"""What a seat knows of each rank, and what it has given away."""

from typing import NamedTuple

from gofish.coach.claims import Has
from gofish.coach.position import Position
from gofish.engine.cards import RANKS, Rank


class RankNotes(NamedTuple):
    rank: Rank
    held: int
    given_away: Has
    """What every other seat can tell of this one's hand."""
    others: list[Has]


def entries(position: Position) -> list[RankNotes]:
    """One for each rank that is still in play."""
    view, belief, bounds = position.view, position.belief, position.bounds
    return [
        RankNotes(
            rank,
            view.copies(rank),
            _given_away(position, rank),
            [Has(seat, rank, *bounds.of(seat, rank)) for seat in belief.others],
        )
        for rank in RANKS[: view.rules.ranks]
        if belief.clues.booked[rank.order] < view.rules.copies
    ]


def _given_away(position: Position, rank: Rank) -> Has:
    view, held = position.view, position.view.copies(rank)
    mine = position.belief.clues.hands[view.seat]
    least = mine.proven[rank.order]
    most = min(least + mine.possible[rank.order], view.rules.book_size - 1)
    if view.players == 2:  # What the other player lacks is here, or in the pond.
        least, most = max(least, held - view.pond_size), min(most, held + view.pond_size)
    return Has(view.seat, rank, least, most)
