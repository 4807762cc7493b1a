"""What the table says in words, for the eye and for the ear."""

from collections import Counter

from gofish.app.table import wording
from gofish.app.table.modes import Asking, AwaitingMove, Saying, Wish
from gofish.app.table.recap import Recap
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.engine.cards import SUITS, Card, Rank
from gofish.engine.events import Refilled
from gofish.narration.exchanges import tell_exchange
from gofish.text.phrases import paragraph


def last_exchange(table: Table, deck: Deck) -> str:
    return tell_exchange(table.story, table.requests, table.names(deck))


def remark(table: Table, deck: Deck) -> str | None:
    """On something that the viewer has just tried, and may not do."""
    asked = table.asked
    wanted = deck.facing(table.moments[0].spoken_of) if asked and deck.matches else deck
    match table.mode:
        case AwaitingMove(mistake="draw_first"):
            return wording.draw_first()
        case AwaitingMove(mistake="wrong_denial") if asked:
            return wording.look_again(asked.rank, table.view, wanted)
        case AwaitingMove(mistake="wrong_cards") if asked:
            return wording.not_those(asked, table.view, table.names(wanted))
        case Asking(not_held=rank) if rank:
            return wording.not_held(rank, deck)
    return None


def guide(table: Table) -> str | None:
    """In place of the prompt, before each of a new player's first requests."""
    if table.phase != "ask" or table.own_requests >= wording.GUIDE_STEPS or table.is_forced:
        return None
    return wording.guide(table.own_requests, table.view)


def seat_on_turn(table: Table) -> int | None:
    """Until its request has been shown and its hand covered, that is still the seat that asked."""
    if table.asked and (table.beat or table.sweeping or table.waits_for == "cover"):
        return table.asked.seat
    return None if table.phase == "over" else table.view.turn


def prompt(table: Table, deck: Deck) -> str:
    names, seat = table.names(deck), seat_on_turn(table)
    if seat is None:
        return wording.whose_turn(seat, names)
    if table.waits_for == "answer" and table.asked:
        wanted = deck.facing(table.moments[0].spoken_of)
        return wording.hand_over(table.asked.rank, table.view.rules, wanted)
    if isinstance(table.mode, Saying):
        return wording.say_it_first()
    if table.wish:
        return _next_tap(table.wish, table, deck)
    if table.waits_for == "draw":
        return wording.draw_now(refill=isinstance(table.saved.owed, Refilled))
    if table.waits_for == "cover":
        return wording.turn_is_over(seat, names)
    if table.waits_for == "step":
        return wording.tap_to_go_on(seat, names)
    if table.sweeping:
        return wording.takes_the_rest(seat, names)
    if table.target is not None and table.is_forced:
        return wording.take_the_rest()
    if table.target is not None:
        return wording.pick_a_card(seat, table.target, names)
    if table.hurried:
        return wording.catching_up()
    if table.can_hurry and seat not in table.saved.people:
        return wording.tap_to_hurry(seat, names)
    return wording.whose_turn(seat, names)


def needed_suit(table: Table, rank: Rank) -> str:
    """Of two copies, the one that the viewer lacks."""
    return next(suit for suit in SUITS if Card(rank, suit) not in table.view.hand)


def _next_tap(wish: Wish, table: Table, deck: Deck) -> str:
    if wish.is_matched:
        return wording.tap_a_friend()
    held = deck.facing(table.view.hand).one(wish.rank)
    if not wish.refused:
        return wording.pick_its_match(held)
    return wording.no_match(held, deck.card(Card(wish.refused[-1], needed_suit(table, wish.rank))))


def state_of_play(table: Table, deck: Deck) -> str:
    """The whole table in a few sentences."""
    view, names = table.view, table.names(deck)
    hand = Counter(card.rank for card in view.hand)
    new = [card for card in view.hand if card in Recap.of(table).new]
    return paragraph(
        wording.you_hold(hand, deck.facing(view.hand)) if hand else None,
        wording.new_cards(new, deck) if new else None,
        *(wording.seat_has(view, seat, names) for seat in range(view.players)),
        wording.pond_has(view.pond_size),
        wording.whose_turn_sentence(None if table.phase == "over" else view.turn, names),
        prompt(table, deck) if table.wish or table.waits_for in ("draw", "answer") else None,
    )
