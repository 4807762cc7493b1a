"""`Belief` and `gofish.knowledge.features` for the simulator. A test holds them equal."""

import numpy as np

from gofish.knowledge.belief import DOUBT, FITTING_ROUNDS
from gofish.training.compiled import Floats, Record, compiled
from gofish.training.simulator import RANKS, REFILL_NONE, REFILL_ONE

TABLE_INPUTS, ROW_INPUTS = 25, 43
SURE_MISS, CHANCE = 18, 19
"""Their places in a row."""
HABIT_INPUTS = (4, 5, 6, 7, 8, 36, 37, 38, 39, 40, 41, 42)
"""The places in a row that model the opponent."""


@compiled
def believe(table: Record, hands: Record, me: int) -> None:
    """Fill in `unseen`, `in_pond` and each other hand's `expected`, as this seat sees them."""
    for rank in range(RANKS):
        unseen = 4 - table.booked[rank] if rank < table.ranks else 0
        for seat in range(table.players):
            unseen -= hands[seat].cards[rank] if seat == me else hands[seat].proven[rank]
        table.unseen[rank], table.in_pond[rank] = unseen, table.pond_size
        for seat in range(table.players):
            has_room = seat != me and _most_hidden(table, hands[seat], rank) > 0
            hands[seat].expected[rank] = hands[seat].room[rank] if has_room else 0.0
    for round_ in range(FITTING_ROUNDS + 1):
        if round_:
            _scale(table.in_pond, table.pond_size)
            for seat in range(table.players):
                _scale(hands[seat].expected, hands[seat].hidden)
        for rank in range(RANKS):
            total = table.in_pond[rank]
            for seat in range(table.players):
                total += hands[seat].expected[rank]
            by = table.unseen[rank] / total if total else 0.0
            table.in_pond[rank] *= by
            for seat in range(table.players):
                hands[seat].expected[rank] *= by


@compiled
def _scale(shares: Floats, size: int) -> None:
    total = shares.sum()
    for rank in range(RANKS if total else 0):
        shares[rank] *= size / total


@compiled
def _most_hidden(table: Record, hand: Record, rank: int) -> int:
    short_of_a_book = table.book_size - 1 - hand.proven[rank]
    most: int = min(hand.possible[rank], table.unseen[rank], short_of_a_book)
    return most


@compiled
def hit_chance(table: Record, hands: Record, me: int, target: int, rank: int) -> float:
    elsewhere = table.pond_size
    for seat in range(table.players):
        if seat != me and seat != target:
            elsewhere += _most_hidden(table, hands[seat], rank)
    if hands[target].proven[rank] or table.unseen[rank] > elsewhere:
        return 1.0
    if not _most_hidden(table, hands[target], rank):
        return 0.0
    expected, copies = hands[target].expected[rank], table.unseen[rank]
    none = 1.0
    for _ in range(copies):
        none *= 1 - expected / copies
    estimate: float = expected if table.book_size == 2 else 1 - none
    return min(max(estimate, DOUBT), 1 - DOUBT)


@compiled
def table_features(table: Record, hands: Record, me: int, out: Floats) -> None:
    mine, pond = hands[me], table.pond_size
    best = made = cards = 0
    for seat in range(table.players):
        made += hands[seat].books
        if seat != me:
            best = max(best, hands[seat].books)
            cards += hands[seat].size
    out[0], out[1], out[2], out[3] = 1, pond / 32, min(pond, 12) / 12, pond % 2
    for size in range(7):
        out[4 + size] = pond == size
    out[11], out[12], out[13] = mine.size / 10, np.count_nonzero(mine.cards) / 8, mine.hidden / 8
    out[14], out[15] = mine.books / 8, (mine.books - best) / 4
    out[16], out[17] = (4 * table.ranks // table.book_size - made) / 13, cards / 16
    out[18], out[19] = (table.players - 2) / 4, table.turn == me
    out[20], out[21] = table.refill == REFILL_ONE, table.refill == REFILL_NONE
    out[22], out[23], out[24] = table.book_size == 2, not table.lucky_draw, table.turn_to_asked


@compiled
def request_features(
    table: Record, hands: Record, me: int, target: int, rank: int, out: Floats
) -> None:
    mine, theirs = hands[me], hands[target]
    held, proven, possible = mine.cards[rank], theirs.proven[rank], theirs.possible[rank]
    chance = hit_chance(table, hands, me, target, rank)
    odds = min(max(chance, DOUBT), 1 - DOUBT)
    out[0], out[1], out[2] = theirs.size / 10, theirs.hidden / 8, (mine.books - theirs.books) / 4
    out[3], out[4] = ((target - me) % table.players - 1) / 4, min(theirs.requests, 16) / 16
    out[5], out[6] = min(theirs.out_of_order, 3) / 3, min(theirs.not_stalest, 3) / 3
    out[7], out[8] = min(theirs.passed_sure, 2) / 2, min(theirs.same_again, 3) / 3
    out[9], out[10], out[11], out[12] = held == 1, held == 2, held == 3, held == mine.size
    out[13], out[14], out[15], out[16] = proven > 0, proven == 2, proven == 3, proven == theirs.size
    out[17], out[18], out[19] = chance == 1, chance == 0, chance
    out[20], out[21] = np.log(odds / (1 - odds)) / 4, theirs.expected[rank]
    in_pond = table.in_pond[rank]
    out[22], out[23] = in_pond / 3, min(3 * in_pond / max(table.pond_size, 1), 1.5)
    out[24], out[25] = table.unseen[rank] / 3, table.booked[rank] / 2
    out[26], out[27] = mine.proven[rank] > 0, (held - mine.proven[rank]) / 2
    out[28], out[29], out[30] = mine.room[rank] / 8, min(possible, 8) / 8, theirs.room[rank] / 8
    out[31] = out[32] = 0
    for seat in range(table.players):
        if seat != me and seat != target:
            out[31] += hands[seat].proven[rank] / 2
            out[32] += hands[seat].expected[rank]
    out[33], out[34] = _recency(table, mine, rank), _recency(table, theirs, rank)
    out[35], out[36] = min(mine.asks[rank], 4) / 4, min(theirs.asks[rank], 4) / 4
    out[37] = theirs.fresh[rank] / 4
    out[38] = min(possible, theirs.draws - theirs.passed_at[rank], 4) / 4
    out[39] = min(possible, theirs.draws - theirs.skipped_at[rank], 4) / 4
    out[40] = min(possible, theirs.draws - theirs.repeated_at, 4) / 4
    sooner = staler = 0
    for each in range(RANKS):
        if theirs.proven[each]:
            sooner += (each - theirs.last - 1) % RANKS < (rank - theirs.last - 1) % RANKS
            staler += theirs.asked_at[each] < theirs.asked_at[rank]
    out[41], out[42] = 1 / (1 + sooner), 1 / (1 + staler)


@compiled
def _recency(table: Record, hand: Record, rank: int) -> float:
    return 4 / (4 + table.requests - hand.asked_at[rank]) if hand.asked_at[rank] else 0.0
