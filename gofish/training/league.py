"""The tables that training plays at, and the opponents that sit there."""

import numpy as np

from gofish.bots.scripted import HOLDING_BONUS
from gofish.training.compiled import Floats, Record, compiled
from gofish.training.features import (
    SURE_MISS,
    believe,
    hit_chance,
    request_features,
    table_features,
)
from gofish.training.network import forward
from gofish.training.simulator import RANKS, REFILL_HAND, deal, hand_size

STYLES = RANDOM, CASUAL, MEMORY, SHARP, MAVERICK, LEARNED = range(6)
"""A maverick has tastes drawn afresh for each game, and stands in for players never met."""


@compiled
def lay_table(table: Record, hands: Record, duel: bool, league: Floats) -> None:
    """Deal a random game. `league` holds the running totals of each style's share."""
    dice = np.random
    table.book_size = 4 if duel or dice.random() < 0.55 else 2
    table.players = (
        2 if duel or (table.book_size == 2 and dice.random() < 0.5) else dice.randint(3, 7)
    )
    table.refill = REFILL_HAND if table.book_size == 2 else dice.randint(3)
    fewest = max(6, hand_size(table) * table.players // 4 + 1)
    table.ranks = dice.randint(fewest, RANKS) if dice.random() < 0.1 else RANKS
    table.lucky_draw, table.turn_to_asked = dice.random() > 0.07, dice.random() < 0.1
    style, mixed = 0, dice.random() < 0.3
    for seat in range(table.players):
        if seat == 0 or mixed:
            style = int(np.searchsorted(league, dice.random() * league[-1]))
        hands[seat].style = style
        for liking in range(5):
            hands[seat].taste[liking] = dice.normal(0.3, 0.8)
    shuffle_and_deal(table, hands)


@compiled
def shuffle_and_deal(table: Record, hands: Record) -> None:
    for card in range(4 * table.ranks):
        other = np.random.randint(card + 1)
        table.pond[card] = table.pond[other]
        table.pond[other] = card // 4
    table.turn = np.random.randint(table.players)
    deal(table, hands)


@compiled
def list_requests(table: Record, hands: Record, requests: Record) -> int:
    """Write the legal (target, rank) pairs in the order of `View.legal`, and count them."""
    me, count, anyone = table.turn, 0, False
    for seat in range(table.players):
        anyone |= seat != me and hands[seat].size > 0
    for rank in range(RANKS):
        for seat in range(table.players if hands[me].cards[rank] else 0):
            if seat != me and (hands[seat].size or not anyone):
                requests[count, 0], requests[count, 1] = seat, rank
                count += 1
    return count


@compiled
def observe(
    table: Record, hands: Record, me: int, requests: Record, shared: Floats, rows: Floats
) -> None:
    believe(table, hands, me)
    table_features(table, hands, me, shared)
    for row in range(len(requests)):
        request_features(table, hands, me, requests[row, 0], requests[row, 1], rows[row])


@compiled
def rule_out_misses(table: Record, rows: Floats, scores: Floats) -> None:
    """Only in a duel may the expert miss on purpose."""
    if table.players > 2 or table.book_size == 2:
        for row in range(len(rows)):
            scores[row, 0] -= 100 * rows[row, SURE_MISS]


@compiled
def _best(scores: Floats) -> int:
    best, most = 0, -1e9
    for row in range(len(scores)):
        merit = scores[row, 0] + 1e-4 * np.random.random()
        if merit > most:
            best, most = row, merit
    return best


@compiled
def choose(table: Record, hands: Record, requests: Record, weights: Floats, desk: Record) -> int:
    """The place in `requests` that the seat on turn picks, in its own style."""
    me, count = table.turn, len(requests)
    hand = hands[me]
    if count == 1:
        return 0
    if hand.style == LEARNED:
        rows = desk.rows[0, :count]
        observe(table, hands, me, requests, desk.shared[0], rows)
        forward(weights, desk.shared[0], rows, table.players - 1, desk.traces[0], desk.out[0])
        rule_out_misses(table, rows, desk.out[0])
        return _best(desk.out[0, :count])
    if hand.style == CASUAL:
        for place in range(count):
            if (requests[place, 1], requests[place, 0]) > (hand.last, hand.last_target):
                return place
        return 0
    if hand.style == RANDOM and (table.pond_size or table.players == 2):
        return np.random.randint(count)
    believe(table, hands, me)
    best, most = 0, -1e9
    for place in range(count):
        rank = requests[place, 1]
        merit = _merit(table, hand, rank, hit_chance(table, hands, me, requests[place, 0], rank))
        if merit > most:
            best, most = place, merit
    return best


@compiled
def _merit(table: Record, hand: Record, rank: int, chance: float) -> float:
    held, noise, taste = hand.cards[rank], np.random.random(), hand.taste
    heedless = hand.style == MAVERICK or (hand.style == SHARP and taste[0] > 0.7)
    if chance == 0 and not (heedless and table.pond_size):
        return -1000 + noise
    merit: float = chance + noise
    if hand.style == MEMORY:
        merit = 1000 + held if chance == 1 else chance / 2 - hand.asked_at[rank] + noise / 4
    elif hand.style == SHARP:
        merit = 10 * (chance == 1) + chance + HOLDING_BONUS[held]
    elif hand.style == MAVERICK:
        staleness = min(table.requests - hand.asked_at[rank], 20) / 20
        merit = (taste[0] + 0.5) * (chance + 3 * (chance == 1)) + taste[1] * held
        merit += taste[2] * staleness + (taste[3] - 0.3) * (hand.proven[rank] > 0)
        merit += abs(taste[4]) * noise
    return merit + 1e-6 * noise


@compiled
def share_of_win(table: Record, hands: Record, me: int) -> float:
    winners = 0
    for seat in range(table.players):
        if hands[seat].books > hands[me].books:
            return 0.0
        winners += hands[seat].books == hands[me].books
    return 1 / winners
