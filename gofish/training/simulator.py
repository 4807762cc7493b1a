"""The game and its public clues on counts of ranks, a hundred times faster than the engine.

It mirrors `gofish.engine.game`, `Clues` and `Habits`, and a test holds it to them.
"""

import numpy as np

from gofish.bots.knowledge.habits import FADING, evidence_of_overlooking
from gofish.engine.cards import COPIES
from gofish.training.compiled import Struct, compiled

RANKS, SEATS, TRAITS = 13, 6, 5
REFILL_HAND, REFILL_ONE, REFILL_NONE = range(3)
NO_RANK = -1
_evidence_of_overlooking = compiled(evidence_of_overlooking)


def _fields(names: str, kind: type, *shape: int) -> list[tuple[str, type, tuple[int, ...]]]:
    return [(name, kind, shape) for name in names.split()]


# The names are those of `HandClues`, `Habits` and `Belief`.
_HAND = np.dtype(
    [
        *_fields("cards proven possible asks asked_at passed_at skipped_at", np.int32, RANKS),
        *_fields("lacked_at", np.int32, RANKS),  # As in `Recollection`.
        *_fields("room fresh expected", np.float64, RANKS),
        *_fields("size books hidden draws requests last last_target repeated_at style", np.int32),
        *_fields("out_of_order not_stalest passed_sure same_again", np.int32),
        *_fields("guesses repeats known_misses", np.int32),
        *_fields("overlooking", np.float64),
        *_fields("traits", np.float64, TRAITS),
    ],
    align=True,
)
_TABLE = np.dtype(
    [
        *_fields("players ranks book_size refill lucky_draw turn_to_asked", np.int32),
        *_fields("turn over requests pond_size", np.int32),
        *_fields("pond", np.int32, COPIES * RANKS),
        *_fields("booked unseen", np.int32, RANKS),
        *_fields("in_pond", np.float64, RANKS),
    ],
    align=True,
)


def new_table() -> tuple[Struct, Struct]:
    """An empty table and its hands."""
    return np.zeros(1, _TABLE).view(np.recarray)[0], np.zeros(SEATS, _HAND)


@compiled
def deal(table: Struct, hands: Struct) -> None:
    """The rules, the first turn and the deck must be set. The deck's top card is its last."""
    size = hand_size(table)
    table.pond_size = COPIES * table.ranks
    table.over = table.requests = 0
    table.booked[:] = 0
    for seat in range(table.players):
        hand = hands[seat]
        for rank in range(RANKS):
            _clear(hand, rank)
            hand.cards[rank] = hand.asked_at[rank] = 0
            hand.passed_at[rank] = hand.skipped_at[rank] = hand.lacked_at[rank] = 0
        hand.size = hand.books = hand.hidden = hand.draws = hand.requests = hand.repeated_at = 0
        hand.out_of_order = hand.not_stalest = hand.passed_sure = hand.same_again = 0
        hand.guesses = hand.repeats = hand.known_misses = hand.overlooking = 0
        hand.last = hand.last_target = -1
        _hide(hand, size, NO_RANK)
    for card in range(size * table.players):
        _draw(table, hands[card % table.players])
    for seat in range(table.players):
        _lay_hidden_books(table, hands[seat])


@compiled
def hand_size(table: Struct) -> int:
    return 7 if table.players <= 3 else 5


@compiled
def play(table: Struct, hands: Struct, target: int, rank: int) -> None:
    seat = table.turn
    asker, asked = hands[seat], hands[target]
    table.requests += 1
    _note_habits(table, hands, target, rank)
    _prove(asker, rank, 1)
    given = asked.cards[rank]
    gained = rank
    if not asked.proven[rank]:
        since = asked.draws - asked.passed_at[rank]
        asked.overlooking += _evidence_of_overlooking(given > 0, asked.possible[rank], since)
    _prove(asked, rank, given)
    _clear(asked, rank)
    asker.lacked_at[rank], asked.lacked_at[rank] = 0, table.requests
    if given:
        asked.cards[rank] = 0
        asked.size -= given
        asker.cards[rank] += given
        asker.size += given
        asker.proven[rank] += given
    else:
        lucky = False
        if table.pond_size:
            gained = _draw(table, asker)
            lucky = gained == rank and table.lucky_draw != 0
            if lucky or asker.cards[gained] == table.book_size:
                asker.proven[gained] += 1
            else:
                _hide(asker, 1, rank if table.lucky_draw else NO_RANK)
        if not lucky:
            table.turn = target if table.turn_to_asked else (seat + 1) % table.players
    if asker.cards[gained] >= table.book_size:
        _lay_book(table, asker, gained)
        _clear(asker, gained)
    _refill_and_pass_on(table, hands, seat, target)


@compiled
def _refill_and_pass_on(table: Struct, hands: Struct, asker: int, target: int) -> None:
    if table.refill == REFILL_NONE:
        table.over = not (table.pond_size and hands[asker].size and hands[target].size)
        return
    if table.refill == REFILL_HAND or table.turn_to_asked:
        _refill(table, hands[asker])
        _refill(table, hands[target])
    else:
        _refill(table, hands[table.turn])
    table.over = table.booked.sum() == COPIES * table.ranks
    while not (table.over or hands[table.turn].size):
        table.turn = (table.turn + 1) % table.players


@compiled
def _refill(table: Struct, hand: Struct) -> None:
    if table.pond_size and not hand.size:
        count = min(hand_size(table) if table.refill == REFILL_HAND else 1, table.pond_size)
        for _ in range(count):
            _draw(table, hand)
        _hide(hand, count, NO_RANK)
        _lay_hidden_books(table, hand)


@compiled
def _draw(table: Struct, hand: Struct) -> int:
    table.pond_size -= 1
    rank: int = table.pond[table.pond_size]
    hand.cards[rank] += 1
    hand.size += 1
    return rank


@compiled
def _lay_hidden_books(table: Struct, hand: Struct) -> None:
    for rank in range(RANKS):
        while hand.cards[rank] >= table.book_size:
            _lay_book(table, hand, rank)


@compiled
def _lay_book(table: Struct, hand: Struct, rank: int) -> None:
    _prove(hand, rank, table.book_size)
    hand.proven[rank] -= table.book_size
    hand.cards[rank] -= table.book_size
    hand.size -= table.book_size
    hand.books += 1
    table.booked[rank] += table.book_size


@compiled
def _hide(hand: Struct, count: int, but_not: int) -> None:
    hand.hidden += count
    hand.draws += count
    for rank in range(RANKS):
        if rank != but_not:
            hand.possible[rank] += count
            hand.room[rank] += count
            hand.fresh[rank] += count


@compiled
def _prove(hand: Struct, rank: int, copies: int) -> None:
    while hand.proven[rank] < copies:
        hand.proven[rank] += 1
        hand.hidden -= 1
        hand.possible[rank] -= 1
        among = max(hand.room[rank], 1.0)
        for each in range(RANKS):
            hand.possible[each] = min(hand.possible[each], hand.hidden)
            hand.room[each] = min(hand.room[each] - min(hand.room[each] / among, 1.0), hand.hidden)


@compiled
def _clear(hand: Struct, rank: int) -> None:
    hand.proven[rank] = hand.possible[rank] = hand.asks[rank] = 0
    hand.room[rank] = hand.fresh[rank] = 0.0


@compiled
def _note_habits(table: Struct, hands: Struct, target: int, rank: int) -> None:
    hand = hands[table.turn]
    out_of_order = passed_sure = not_stalest = shown = False
    for step in range(1, (rank - hand.last) % RANKS):
        each = (hand.last + step) % RANKS
        hand.skipped_at[each] = hand.draws
        out_of_order |= hand.proven[each] > 0
    hand.out_of_order += out_of_order
    if not hands[target].proven[rank]:
        hand.guesses += 1
        hand.repeats += hand.proven[rank] > 0
        hand.known_misses += not hands[target].possible[rank]
        for each in range(RANKS):
            if each == rank:
                continue
            elsewhere = False
            for seat in range(table.players):
                elsewhere |= seat != table.turn and hands[seat].proven[each] > 0
            hand.fresh[each] *= FADING
            if elsewhere:
                hand.passed_at[each] = hand.draws
            if hand.proven[each]:
                shown = True
                passed_sure |= elsewhere
                not_stalest |= hand.asked_at[each] < hand.asked_at[rank]
        hand.passed_sure += passed_sure
        hand.not_stalest += not_stalest
        hand.same_again += rank == hand.last and shown
        if hand.asked_at[rank]:
            hand.repeated_at = hand.draws
    hand.requests += 1
    hand.asks[rank] += 1
    hand.last, hand.last_target, hand.asked_at[rank] = rank, target, table.requests
