"""A belief as the numbers that the networks read, each scaled to about 0 to 1.

The weights depend on this exact order, and `gofish.training.features` mirrors it.
"""

from collections.abc import Iterable
from math import log

from gofish.knowledge.belief import DOUBT, Belief
from gofish.rules import Refill
from gofish.view import Request


def table_features(belief: Belief) -> list[float]:
    view, rules = belief.view, belief.view.rules
    pond, scores = view.pond_size, [len(books) for books in view.books]
    return [
        1,
        pond / 32,
        min(pond, 12) / 12,
        pond % 2,
        *[pond == size for size in range(7)],
        len(view.hand) / 10,
        sum(map(bool, belief.held)) / 8,
        belief.clues.hands[view.seat].hidden / 8,
        scores[view.seat] / 8,
        (scores[view.seat] - max([scores[seat] for seat in belief.others])) / 4,
        (rules.total_books - sum(scores)) / 13,
        sum([view.hand_sizes[seat] for seat in belief.others]) / 16,
        (view.players - 2) / 4,
        view.turn == view.seat,
        rules.refill is Refill.ONE,
        rules.refill is Refill.NONE,
        rules.book_size == 2,
        not rules.lucky_draw,
        rules.turn_to_asked,
    ]


def request_features(belief: Belief, requests: Iterable[Request]) -> list[list[float]]:
    seats = {seat: _seat_features(belief, seat) for seat in belief.others}
    return [seats[each.target] + _rank_features(belief, each) for each in requests]


def _seat_features(belief: Belief, seat: int) -> list[float]:
    view, hand = belief.view, belief.clues.hands[seat]
    habits, distance = hand.habits, (seat - view.seat) % view.players
    return [
        view.hand_sizes[seat] / 10,
        hand.hidden / 8,
        (len(view.books[view.seat]) - len(view.books[seat])) / 4,
        (distance - 1) / 4,
        min(habits.requests, 16) / 16,
        min(habits.out_of_order, 3) / 3,
        min(habits.not_stalest, 3) / 3,
        min(habits.passed_sure, 2) / 2,
        min(habits.same_again, 3) / 3,
    ]


def _rank_features(belief: Belief, request: Request) -> list[float]:
    view, hands, rank = belief.view, belief.clues.hands, request.rank.order
    mine, theirs = hands[view.seat], hands[request.target]
    habits, now = theirs.habits, belief.clues.requests
    held, proven, possible = belief.held[rank], theirs.proven[rank], theirs.possible[rank]
    chance = belief.chance(request)
    odds = min(max(chance, DOUBT), 1 - DOUBT)
    third = [seat for seat in belief.others if seat != request.target]
    in_pond = belief.in_pond[rank]
    shown = [each for each, copies in enumerate(theirs.proven) if copies]
    place = (rank - habits.last - 1) % 13
    return [
        held == 1,
        held == 2,
        held == 3,
        held == len(view.hand),
        proven > 0,
        proven == 2,
        proven == 3,
        proven == view.hand_sizes[request.target],
        chance == 1,
        chance == 0,
        chance,
        log(odds / (1 - odds)) / 4,
        belief.expected[request.target][rank],
        in_pond / 3,
        min(3 * in_pond / max(view.pond_size, 1), 1.5),
        belief.unseen[rank] / 3,
        belief.clues.booked[rank] / 2,
        mine.proven[rank] > 0,
        (held - mine.proven[rank]) / 2,
        mine.room[rank] / 8,
        min(possible, 8) / 8,
        theirs.room[rank] / 8,
        sum([hands[seat].proven[rank] for seat in third]) / 2,
        sum([belief.expected[seat][rank] for seat in third]),
        _recency(now, mine.habits.asked_at[rank]),
        _recency(now, habits.asked_at[rank]),
        min(mine.habits.asks[rank], 4) / 4,
        min(habits.asks[rank], 4) / 4,
        habits.fresh[rank] / 4,
        min(possible, habits.draws - habits.passed_at[rank], 4) / 4,
        min(possible, habits.draws - habits.skipped_at[rank], 4) / 4,
        min(possible, habits.draws - habits.repeated_at, 4) / 4,
        # How soon a player that goes in order, or by staleness, would come to this rank.
        1 / (1 + sum([(each - habits.last - 1) % 13 < place for each in shown])),
        1 / (1 + sum([habits.asked_at[each] < habits.asked_at[rank] for each in shown])),
    ]


def _recency(now: int, then: int) -> float:
    return 4 / (4 + now - then) if then else 0
