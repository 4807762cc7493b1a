"""`gofish.bots.knowledge.Belief` for the simulator. A test holds them equal."""

from gofish.bots.knowledge.belief import DOUBT, FITTING_ROUNDS
from gofish.engine.cards import COPIES
from gofish.training.compiled import Floats, Struct, compiled
from gofish.training.simulator import RANKS


@compiled
def update_belief(table: Struct, hands: Struct, me: int) -> None:
    """Fill in `unseen`, `in_pond` and each other hand's `expected`, as this seat sees them."""
    for rank in range(RANKS):
        unseen = COPIES - table.booked[rank] if rank < table.ranks else 0
        for seat in range(table.players):
            unseen -= hands[seat].cards[rank] if seat == me else hands[seat].proven[rank]
        table.unseen[rank] = unseen
        table.in_pond[rank] = table.pond_size
        for seat in range(table.players):
            has_room = seat != me and _most_hidden(table, hands[seat], rank) > 0
            hands[seat].expected[rank] = hands[seat].room[rank] if has_room else 0.0
    _fit_ranks(table, hands)
    for _ in range(FITTING_ROUNDS):
        _fit_size(table.in_pond, table.pond_size)
        for seat in range(table.players):
            _fit_size(hands[seat].expected, hands[seat].hidden)
        _fit_ranks(table, hands)


@compiled
def hit_chance(table: Struct, hands: Struct, me: int, target: int, rank: int) -> float:
    elsewhere = table.pond_size
    for seat in range(table.players):
        if seat != me and seat != target:
            elsewhere += _most_hidden(table, hands[seat], rank)
    if hands[target].proven[rank] or table.unseen[rank] > elsewhere:
        return 1.0
    if not _most_hidden(table, hands[target], rank):
        return 0.0
    expected, copies = hands[target].expected[rank], table.unseen[rank]
    chance_of_none = 1.0
    for _ in range(copies):
        chance_of_none *= 1 - expected / copies
    estimate: float = expected if table.book_size == 2 else 1 - chance_of_none
    return min(max(estimate, DOUBT), 1 - DOUBT)


@compiled
def _fit_ranks(table: Struct, hands: Struct) -> None:
    for rank in range(RANKS):
        total = table.in_pond[rank]
        for seat in range(table.players):
            total += hands[seat].expected[rank]
        scale = table.unseen[rank] / total if total else 0.0
        table.in_pond[rank] *= scale
        for seat in range(table.players):
            hands[seat].expected[rank] *= scale


@compiled
def _fit_size(shares: Floats, size: int) -> None:
    total = shares.sum()
    if total:
        for rank in range(RANKS):
            shares[rank] *= size / total


@compiled
def _most_hidden(table: Struct, hand: Struct, rank: int) -> int:
    short_of_a_book = table.book_size - 1 - hand.proven[rank]
    most: int = min(hand.possible[rank], table.unseen[rank], short_of_a_book)
    return most
