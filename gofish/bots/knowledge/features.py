"""A belief as the numbers that the networks read."""

from math import log

from gofish.bots.knowledge.belief import DOUBT, Belief
from gofish.bots.knowledge.inputs import RequestInputs, TableInputs
from gofish.engine.cards import COPIES, RANKS
from gofish.engine.rules import Refill
from gofish.engine.view import Request


def table_features(belief: Belief) -> TableInputs:
    view, rules = belief.view, belief.view.rules
    pond, scores = view.pond_size, [len(books) for books in view.books]
    return TableInputs(
        bias=1,
        pond=pond / 32,
        pond_near_end=min(pond, 12) / 12,
        pond_is_odd=pond % 2,
        pond_is_0=pond == 0,
        pond_is_1=pond == 1,
        pond_is_2=pond == 2,
        pond_is_3=pond == 3,
        pond_is_4=pond == 4,
        pond_is_5=pond == 5,
        pond_is_6=pond == 6,
        my_cards=len(view.hand) / 10,
        my_ranks=sum(map(bool, belief.held)) / 8,
        my_hidden=belief.clues.hands[view.seat].hidden / 8,
        my_books=scores[view.seat] / 8,
        my_lead=(scores[view.seat] - max([scores[seat] for seat in belief.others])) / 4,
        books_left=(rules.total_books - sum(scores)) / 13,
        other_cards=sum([view.hand_sizes[seat] for seat in belief.others]) / 16,
        extra_players=(view.players - 2) / 4,
        is_my_turn=view.turn == view.seat,
        refills_one=rules.refill is Refill.ONE,
        never_refills=rules.refill is Refill.NONE,
        in_pairs=rules.in_pairs,
        no_lucky_draw=not rules.lucky_draw,
        turn_to_asked=rules.turn_to_asked,
    )


def request_features(belief: Belief, request: Request) -> RequestInputs:
    view, hands = belief.view, belief.clues.hands
    target, rank = request.target, request.rank.order
    mine, theirs = hands[view.seat], hands[target]
    habits, now = theirs.habits, belief.clues.requests
    held, proven, possible = belief.held[rank], theirs.proven[rank], theirs.possible[rank]
    chance, in_pond = belief.chance(request), belief.in_pond[rank]
    uncertain = min(max(chance, DOUBT), 1 - DOUBT)
    third = [seat for seat in belief.others if seat != target]
    shown = [each for each, copies in enumerate(theirs.proven) if copies]
    place = (rank - habits.last - 1) % len(RANKS)
    sooner = sum([(each - habits.last - 1) % len(RANKS) < place for each in shown])
    staler = sum([habits.asked_at[each] < habits.asked_at[rank] for each in shown])
    # The networks learned on four copies, where two copies are a rank with one pair made.
    out_of_play = belief.clues.booked[rank] + COPIES - view.rules.copies
    return RequestInputs(
        their_cards=view.hand_sizes[target] / 10,
        their_hidden=theirs.hidden / 8,
        lead_over_them=(len(view.books[view.seat]) - len(view.books[target])) / 4,
        seats_between=((target - view.seat) % view.players - 1) / 4,
        their_requests=min(habits.requests, 16) / 16,
        out_of_order=min(habits.out_of_order, 3) / 3,
        not_stalest=min(habits.not_stalest, 3) / 3,
        passed_sure=min(habits.passed_sure, 2) / 2,
        same_again=min(habits.same_again, 3) / 3,
        hold_one=held == 1,
        hold_two=held == 2,
        hold_three=held == 3,
        hold_nothing_else=held == len(view.hand),
        proven_any=proven > 0,
        proven_two=proven == 2,
        proven_three=proven == 3,
        proven_whole_hand=proven == view.hand_sizes[target],
        sure_hit=chance == 1,
        sure_miss=chance == 0,
        chance=chance,
        log_odds=log(uncertain / (1 - uncertain)) / 4,
        expected=belief.expected[target][rank],
        in_pond=in_pond / 3,
        lucky_chance=min(3 * in_pond / max(view.pond_size, 1), 1.5),
        unseen=belief.unseen[rank] / 3,
        booked=out_of_play / 2,
        my_copy_is_known=mine.proven[rank] > 0,
        my_secret_copies=(held - mine.proven[rank]) / 2,
        my_room=mine.room[rank] / 8,
        their_possible=min(possible, 8) / 8,
        their_room=theirs.room[rank] / 8,
        third_proven=sum([hands[seat].proven[rank] for seat in third]) / 2,
        third_expected=sum([belief.expected[seat][rank] for seat in third]),
        my_recency=_recency(now, mine.habits.asked_at[rank]),
        their_recency=_recency(now, habits.asked_at[rank]),
        my_asks=min(mine.habits.asks[rank], 4) / 4,
        their_asks=min(habits.asks[rank], 4) / 4,
        their_fresh=habits.fresh[rank] / 4,
        drawn_since_passed=min(possible, habits.draws - habits.passed_at[rank], 4) / 4,
        drawn_since_skipped=min(possible, habits.draws - habits.skipped_at[rank], 4) / 4,
        drawn_since_repeated=min(possible, habits.draws - habits.repeated_at, 4) / 4,
        next_in_order=1 / (1 + sooner),
        next_by_staleness=1 / (1 + staler),
        always_in_order=0 if habits.out_of_order else min(habits.requests, 8) / 4,
        always_stalest=0 if habits.not_stalest else min(habits.guesses, 8) / 4,
        share_of_sure=4 * (habits.requests - habits.guesses) / (habits.requests + 4),
        share_of_repeats=2 * habits.repeats / (habits.guesses + 2),
        known_misses=min(habits.known_misses, 2) / 2,
        overlooking=min(max(habits.overlooking, -3), 3) / 2,
    )


def _recency(now: int, then: int) -> float:
    return 4 / (4 + now - then) if then else 0
