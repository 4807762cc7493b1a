"""What the table says in words, for the eye and for the ear."""

from collections import Counter

from gofish.controller.table import Table
from gofish.words import table as words
from gofish.words.decks import Deck
from gofish.words.phrases import paragraph
from gofish.words.story import tell_exchange


def last_exchange(table: Table, deck: Deck) -> str:
    return tell_exchange(table.story, table.requests, table.names(deck))


def seat_on_turn(table: Table) -> int | None:
    """While a request is being shown, that is still the seat that made it."""
    if table.beat:
        return table.moments[0].event.seat
    return None if table.phase == "over" else table.view.turn


def prompt(table: Table, deck: Deck) -> str:
    names, seat = table.names(deck), seat_on_turn(table)
    if seat is not None and table.waits_for == "step":
        return words.tap_to_go_on(seat, names)
    if seat is not None and table.target is not None:
        return words.pick_a_card(seat, table.target, names)
    return words.whose_turn(seat, names)


def state_of_play(table: Table, deck: Deck) -> str:
    """The whole table in a few sentences."""
    view, names = table.view, table.names(deck)
    hand = Counter(card.rank for card in view.hand)
    return paragraph(
        words.you_hold(hand, deck) if hand else None,
        *(words.seat_has(view, seat, names) for seat in range(view.players)),
        words.pond_has(view.pond_size),
        words.whose_turn_sentence(None if table.phase == "over" else view.turn, names),
    )


def scores(table: Table) -> list[int]:
    return [len(books) for books in table.view.books]


def standings(table: Table) -> list[int]:
    """The seats, best first."""
    return sorted(range(len(table.seats)), key=lambda seat: -scores(table)[seat])


def final_scores(table: Table, deck: Deck) -> str:
    names = table.names(deck)
    return paragraph(*(words.final_score(table.view, seat, names) for seat in standings(table)))
