"""`gofish.bots.knowledge.features` for the simulator. A test holds them equal, name by name."""

from typing import Any

import numpy as np

from gofish.bots.knowledge.belief import DOUBT
from gofish.bots.knowledge.inputs import RequestInputs, TableInputs
from gofish.engine.cards import COPIES
from gofish.training.belief import hit_chance, update_belief
from gofish.training.compiled import Floats, Requests, Struct, compiled
from gofish.training.simulator import RANKS, REFILL_NONE, REFILL_ONE

TABLE_INPUTS, ROW_INPUTS = len(TableInputs._fields), len(RequestInputs._fields)
# The place of each input, under its name.
TABLE: Any = TableInputs._make(range(TABLE_INPUTS))
ROW: Any = RequestInputs._make(range(ROW_INPUTS))
HABIT_INPUTS = [
    *range(ROW.their_requests, ROW.same_again + 1),
    *range(ROW.their_asks, ROW.overlooking + 1),
]
"""The places in a row that model the opponent."""


@compiled
def observe(
    table: Struct, hands: Struct, me: int, requests: Requests, shared: Floats, rows: Floats
) -> None:
    """Write the table's inputs to `shared`, and each request's to its row."""
    update_belief(table, hands, me)
    _table_features(table, hands, me, shared)
    for row in range(len(requests)):
        target, rank = requests[row, 0], requests[row, 1]
        _seat_features(table, hands, me, target, rows[row])
        _rank_features(table, hands, me, target, rank, rows[row])
        _habit_features(table, hands[me], hands[target], rank, rows[row])
        _style_features(hands[target], rows[row])


@compiled
def _table_features(table: Struct, hands: Struct, me: int, out: Floats) -> None:
    mine, pond = hands[me], table.pond_size
    best_rival = books_made = other_cards = 0
    for seat in range(table.players):
        books_made += hands[seat].books
        if seat != me:
            best_rival = max(best_rival, hands[seat].books)
            other_cards += hands[seat].size
    out[TABLE.bias] = 1
    out[TABLE.pond] = pond / 32
    out[TABLE.pond_near_end] = min(pond, 12) / 12
    out[TABLE.pond_is_odd] = pond % 2
    for size in range(7):
        out[TABLE.pond_is_0 + size] = pond == size
    out[TABLE.my_cards] = mine.size / 10
    out[TABLE.my_ranks] = np.count_nonzero(mine.cards) / 8
    out[TABLE.my_hidden] = mine.hidden / 8
    out[TABLE.my_books] = mine.books / 8
    out[TABLE.my_lead] = (mine.books - best_rival) / 4
    out[TABLE.books_left] = (COPIES * table.ranks // table.book_size - books_made) / 13
    out[TABLE.other_cards] = other_cards / 16
    out[TABLE.extra_players] = (table.players - 2) / 4
    out[TABLE.is_my_turn] = table.turn == me
    out[TABLE.refills_one] = table.refill == REFILL_ONE
    out[TABLE.never_refills] = table.refill == REFILL_NONE
    out[TABLE.in_pairs] = table.book_size == 2
    out[TABLE.no_lucky_draw] = not table.lucky_draw
    out[TABLE.turn_to_asked] = table.turn_to_asked


@compiled
def _seat_features(table: Struct, hands: Struct, me: int, target: int, out: Floats) -> None:
    theirs = hands[target]
    out[ROW.their_cards] = theirs.size / 10
    out[ROW.their_hidden] = theirs.hidden / 8
    out[ROW.lead_over_them] = (hands[me].books - theirs.books) / 4
    out[ROW.seats_between] = ((target - me) % table.players - 1) / 4
    out[ROW.their_requests] = min(theirs.requests, 16) / 16
    out[ROW.out_of_order] = min(theirs.out_of_order, 3) / 3
    out[ROW.not_stalest] = min(theirs.not_stalest, 3) / 3
    out[ROW.passed_sure] = min(theirs.passed_sure, 2) / 2
    out[ROW.same_again] = min(theirs.same_again, 3) / 3


@compiled
def _rank_features(
    table: Struct, hands: Struct, me: int, target: int, rank: int, out: Floats
) -> None:
    mine, theirs = hands[me], hands[target]
    held, proven, in_pond = mine.cards[rank], theirs.proven[rank], table.in_pond[rank]
    chance = hit_chance(table, hands, me, target, rank)
    uncertain = min(max(chance, DOUBT), 1 - DOUBT)
    out[ROW.hold_one] = held == 1
    out[ROW.hold_two] = held == 2
    out[ROW.hold_three] = held == 3
    out[ROW.hold_nothing_else] = held == mine.size
    out[ROW.proven_any] = proven > 0
    out[ROW.proven_two] = proven == 2
    out[ROW.proven_three] = proven == 3
    out[ROW.proven_whole_hand] = proven == theirs.size
    out[ROW.sure_hit] = chance == 1
    out[ROW.sure_miss] = chance == 0
    out[ROW.chance] = chance
    out[ROW.log_odds] = np.log(uncertain / (1 - uncertain)) / 4
    out[ROW.expected] = theirs.expected[rank]
    out[ROW.in_pond] = in_pond / 3
    out[ROW.lucky_chance] = min(3 * in_pond / max(table.pond_size, 1), 1.5)
    out[ROW.unseen] = table.unseen[rank] / 3
    out[ROW.booked] = table.booked[rank] / 2
    out[ROW.my_copy_is_known] = mine.proven[rank] > 0
    out[ROW.my_secret_copies] = (held - mine.proven[rank]) / 2
    out[ROW.my_room] = mine.room[rank] / 8
    out[ROW.their_possible] = min(theirs.possible[rank], 8) / 8
    out[ROW.their_room] = theirs.room[rank] / 8
    out[ROW.third_proven] = out[ROW.third_expected] = 0
    for seat in range(table.players):
        if seat != me and seat != target:
            out[ROW.third_proven] += hands[seat].proven[rank] / 2
            out[ROW.third_expected] += hands[seat].expected[rank]


@compiled
def _habit_features(table: Struct, mine: Struct, theirs: Struct, rank: int, out: Floats) -> None:
    possible, draws = theirs.possible[rank], theirs.draws
    out[ROW.my_recency] = _recency(table, mine, rank)
    out[ROW.their_recency] = _recency(table, theirs, rank)
    out[ROW.my_asks] = min(mine.asks[rank], 4) / 4
    out[ROW.their_asks] = min(theirs.asks[rank], 4) / 4
    out[ROW.their_fresh] = theirs.fresh[rank] / 4
    out[ROW.drawn_since_passed] = min(possible, draws - theirs.passed_at[rank], 4) / 4
    out[ROW.drawn_since_skipped] = min(possible, draws - theirs.skipped_at[rank], 4) / 4
    out[ROW.drawn_since_repeated] = min(possible, draws - theirs.repeated_at, 4) / 4
    place = (rank - theirs.last - 1) % RANKS
    sooner = staler = 0
    for each in range(RANKS):
        if theirs.proven[each]:
            sooner += (each - theirs.last - 1) % RANKS < place
            staler += theirs.asked_at[each] < theirs.asked_at[rank]
    out[ROW.next_in_order] = 1 / (1 + sooner)
    out[ROW.next_by_staleness] = 1 / (1 + staler)


@compiled
def _style_features(theirs: Struct, out: Floats) -> None:
    out[ROW.always_in_order] = 0 if theirs.out_of_order else min(theirs.requests, 8) / 4
    out[ROW.always_stalest] = 0 if theirs.not_stalest else min(theirs.guesses, 8) / 4
    out[ROW.share_of_sure] = 4 * (theirs.requests - theirs.guesses) / (theirs.requests + 4)
    out[ROW.share_of_repeats] = 2 * theirs.repeats / (theirs.guesses + 2)
    out[ROW.known_misses] = min(theirs.known_misses, 2) / 2
    out[ROW.overlooking] = min(max(theirs.overlooking, -3), 3) / 2


@compiled
def _recency(table: Struct, hand: Struct, rank: int) -> float:
    return 4 / (4 + table.requests - hand.asked_at[rank]) if hand.asked_at[rank] else 0.0
