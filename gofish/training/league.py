"""The tables that training plays at, and the opponents that sit there."""

import numpy as np

from gofish.bots.forgetful import FORGETTING_ODDS, FRESH_REQUESTS, OWN_REQUESTS, SMALL_TABLE
from gofish.bots.scripted import HOLDING_BONUS
from gofish.engine.cards import COPIES
from gofish.training.belief import hit_chance, update_belief
from gofish.training.compiled import Floats, Requests, Struct, compiled
from gofish.training.features import ROW, observe
from gofish.training.learner import Learner
from gofish.training.network import forward
from gofish.training.simulator import RANKS, REFILL_HAND, SEATS, TRAITS, deal, hand_size

STYLES = RANDOM, CASUAL, MEMORY, SHARP, RANDOMISED, LEARNED = range(6)
"""A randomised player's traits are drawn afresh for each game. It stands for players never met."""
FRIENDLY = len(STYLES)
"""Only the coach's odds meet this style."""
# What each trait weighs in a randomised player's choice. The first also varies two other styles.
FEWEST_RANKS = 6  # In a training game.
BY_CHANCE, BY_COPIES, BY_STALENESS, BY_OPENNESS, BY_NOISE = range(TRAITS)
DUELS, OTHER_TABLES, CLASSIC_DUELS = range(3)
"""The kinds of table. The first two between them cover all rules and sizes."""


@compiled
def deal_random_game(table: Struct, hands: Struct, tables: int, league: Floats) -> None:
    """`league` holds the running totals of each style's share."""
    if tables == CLASSIC_DUELS:
        _set_classic_duel(table)
    else:
        _choose_rules(table, tables == DUELS)
    style, mixed = 0, np.random.random() < 0.3
    for seat in range(table.players):
        if seat == 0 or mixed:
            style = pick_style(league)
        hands[seat].style = style
        for trait in range(TRAITS):
            hands[seat].traits[trait] = np.random.normal(0.3, 0.8)
    for card in range(COPIES * table.ranks):
        other = np.random.randint(card + 1)
        table.pond[card] = table.pond[other]
        table.pond[other] = card // COPIES
    table.turn = np.random.randint(table.players)
    deal(table, hands)


@compiled
def pick_style(league: Floats) -> int:
    return int(np.searchsorted(league, np.random.random() * league[-1]))


@compiled
def _choose_rules(table: Struct, duel: bool) -> None:
    in_pairs = not duel and np.random.random() >= 0.55
    for_two = duel or (in_pairs and np.random.random() < 0.5)
    table.book_size = 2 if in_pairs else 4
    table.players = 2 if for_two else np.random.randint(3, SEATS + 1)
    table.refill = REFILL_HAND if in_pairs else np.random.randint(3)
    fewest_ranks = max(FEWEST_RANKS, hand_size(table) * table.players // COPIES + 1)
    table.ranks = np.random.randint(fewest_ranks, RANKS) if np.random.random() < 0.1 else RANKS
    table.lucky_draw = np.random.random() > 0.07
    table.turn_to_asked = np.random.random() < 0.1


@compiled
def _set_classic_duel(table: Struct) -> None:
    table.book_size, table.players = 4, 2
    table.refill, table.ranks, table.lucky_draw, table.turn_to_asked = REFILL_HAND, RANKS, 1, 0


@compiled
def list_requests(table: Struct, hands: Struct, requests: Requests) -> int:
    """Write the legal requests in the order of `View.legal`, and count them."""
    me, count, anyone_has_cards = table.turn, 0, False
    for seat in range(table.players):
        anyone_has_cards |= seat != me and hands[seat].size > 0
    for rank in range(RANKS):
        if not hands[me].cards[rank]:
            continue
        for seat in range(table.players):
            if seat != me and (hands[seat].size or not anyone_has_cards):
                requests[count, 0], requests[count, 1] = seat, rank
                count += 1
    return count


@compiled
def rule_out_misses(table: Struct, rows: Floats, scores: Floats) -> None:
    """Only in a duel may the expert miss on purpose."""
    if table.players > 2 or table.book_size == 2:
        for row in range(len(rows)):
            scores[row, 0] -= 100 * rows[row, ROW.sure_miss]


@compiled
def choose(table: Struct, hands: Struct, requests: Requests, learned: Learner) -> int:
    """The place in `requests` that the seat on turn picks, in its own style."""
    hand = hands[table.turn]
    if len(requests) == 1:
        return 0
    if hand.style == LEARNED:
        return _choose_by_network(table, hands, requests, learned)
    if hand.style == FRIENDLY:
        return _choose_forgetfully(table, hands, requests)
    if hand.style == CASUAL:
        for place in range(len(requests)):
            if (requests[place, 1], requests[place, 0]) > (hand.last, hand.last_target):
                return place
        return 0
    if hand.style == RANDOM and (table.pond_size or table.players == 2):
        return np.random.randint(len(requests))
    update_belief(table, hands, table.turn)
    best, highest = 0, -1e9
    for place in range(len(requests)):
        target, rank = requests[place, 0], requests[place, 1]
        merit = _merit(table, hand, rank, hit_chance(table, hands, table.turn, target, rank))
        if merit > highest:
            best, highest = place, merit
    return best


@compiled
def _choose_by_network(table: Struct, hands: Struct, requests: Requests, learned: Learner) -> int:
    buffers = learned.buffers
    shared, rows, scores = buffers.shared[0], buffers.rows[0, : len(requests)], buffers.outputs[0]
    observe(table, hands, table.turn, requests, shared, rows)
    forward(learned.weights, shared, rows, table.players - 1, buffers.traces[0], scores)
    rule_out_misses(table, rows, scores)
    best, highest = 0, -1e9
    for row in range(len(rows)):
        merit = scores[row, 0] + 1e-4 * np.random.random()
        merit -= learned.miss_cost * rows[row, ROW.sure_miss]
        if merit > highest:
            best, highest = row, merit
    return best


@compiled
def _choose_forgetfully(table: Struct, hands: Struct, requests: Requests) -> int:
    """Near enough to `FriendlyBot`: it goes by the latest request about each rank alone."""
    hand, keenness = hands[table.turn], max(table.players - SMALL_TABLE, 0)
    best, highest = 0, -1e9
    for place in range(len(requests)):
        theirs, rank = hands[requests[place, 0]], requests[place, 1]
        merit = np.random.random() ** (1 / hand.cards[rank] ** keenness)  # A weighted lottery.
        if theirs.proven[rank] and _recalls(table, hand, theirs.asked_at[rank]):
            merit += 10 * hand.cards[rank]
        elif theirs.lacked_at[rank] and _recalls(table, hand, theirs.lacked_at[rank]):
            merit -= theirs.lacked_at[rank]
        if merit > highest:
            best, highest = place, merit
    return best


@compiled
def _recalls(table: Struct, hand: Struct, request: int) -> bool:
    since = np.sum(hand.asked_at >= request)
    if since <= OWN_REQUESTS and np.any(hand.asked_at == request):
        return True
    durability = (request * request * hand.traits[BY_NOISE] * 997) % 1  # Fixed for this game.
    risks = max(table.requests - request - FRESH_REQUESTS + 1, 0)
    return bool(durability < (1 - table.players / FORGETTING_ODDS) ** risks)


@compiled
def _merit(table: Struct, hand: Struct, rank: int, chance: float) -> float:
    held, noise, traits = hand.cards[rank], np.random.random(), hand.traits
    may_miss = hand.style == RANDOMISED or (hand.style == SHARP and traits[BY_CHANCE] > 0.7)
    if chance == 0 and not (may_miss and table.pond_size):
        return -1000 + noise
    merit: float = chance + noise
    if hand.style == MEMORY:
        merit = 1000 + held if chance == 1 else chance / 2 - hand.asked_at[rank] + noise / 4
    elif hand.style == SHARP:
        merit = 10 * (chance == 1) + chance + HOLDING_BONUS[held]
    elif hand.style == RANDOMISED:
        staleness = min(table.requests - hand.asked_at[rank], 20) / 20
        merit = (traits[BY_CHANCE] + 0.5) * (chance + 3 * (chance == 1))
        merit += traits[BY_COPIES] * held
        merit += traits[BY_STALENESS] * staleness
        merit += (traits[BY_OPENNESS] - 0.3) * (hand.proven[rank] > 0)
        merit += abs(traits[BY_NOISE]) * noise
    return merit + 1e-6 * noise


@compiled
def share_of_win(table: Struct, hands: Struct, me: int) -> float:
    winners = 0
    for seat in range(table.players):
        if hands[seat].books > hands[me].books:
            return 0.0
        winners += hands[seat].books == hands[me].books
    return 1 / winners
