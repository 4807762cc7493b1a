"""The networks' inputs by name, each scaled to about 0 to 1. The weights depend on this order.

`features` fills them in for play, and `gofish.training.features` for the simulator.
"""

from typing import NamedTuple


class TableInputs(NamedTuple):
    """What all of a position's requests share."""

    bias: float
    pond: float
    pond_near_end: float
    pond_is_odd: float
    pond_is_0: float
    pond_is_1: float
    pond_is_2: float
    pond_is_3: float
    pond_is_4: float
    pond_is_5: float
    pond_is_6: float
    my_cards: float
    my_ranks: float
    my_hidden: float
    my_books: float
    my_lead: float
    books_left: float
    other_cards: float
    extra_players: float
    is_my_turn: float
    refills_one: float
    never_refills: float
    in_pairs: float
    no_lucky_draw: float
    turn_to_asked: float


class RequestInputs(NamedTuple):
    """One request. "Their" is the seat that it asks, and a "third" hand is any other."""

    their_cards: float
    their_hidden: float
    lead_over_them: float
    seats_between: float
    their_requests: float
    out_of_order: float
    not_stalest: float
    passed_sure: float
    same_again: float
    hold_one: float
    hold_two: float
    hold_three: float
    hold_nothing_else: float
    proven_any: float
    proven_two: float
    proven_three: float
    proven_whole_hand: float
    sure_hit: float
    sure_miss: float
    chance: float
    log_odds: float
    expected: float
    in_pond: float
    lucky_chance: float
    unseen: float
    booked: float
    my_copy_is_known: float
    my_secret_copies: float
    my_room: float
    their_possible: float
    their_room: float
    third_proven: float
    third_expected: float
    my_recency: float
    their_recency: float
    my_asks: float
    their_asks: float
    their_fresh: float
    drawn_since_passed: float
    drawn_since_skipped: float
    drawn_since_repeated: float
    next_in_order: float
    """How soon a player that goes in order would come to this rank."""
    next_by_staleness: float
    # These tell one kind of player from another. Only the network of odds reads them.
    always_in_order: float
    always_stalest: float
    share_of_sure: float
    share_of_repeats: float
    known_misses: float
    overlooking: float
