"""What the children's screen adds to the board."""

from typing import TypedDict

from gofish.app.table.hand import Group, groups
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.engine.cards import Rank
from gofish.engine.events import Asked
from gofish.engine.view import View


class ChildrensTable(TypedDict):
    open_hands: list[list[Group]] | None
    """By seat, where several people play."""
    next_friend: int | None
    """The seat to touch next, if a friend's face is what there is to touch."""
    next_card: str | None
    """The rank to touch next, if a card is what there is to touch."""
    helps_now: bool
    """After a wrong touch, the right thing moves without the usual wait."""


def childrens_table(table: Table, deck: Deck) -> ChildrensTable:
    wish, seats = table.wish, range(len(table.seats))
    return {
        "open_hands": [_hand(table, seat, deck) for seat in seats] if table.open_hands else None,
        "next_friend": _next_friend(table, wish.rank) if wish and wish.is_matched else None,
        "next_card": None if wish else _next_card(table),
        "helps_now": table.was_mistaken or bool(wish and wish.refused and not wish.is_matched),
    }


def _hand(table: Table, seat: int, deck: Deck) -> list[Group]:
    story = table.open_story(seat)
    layout = story.exchanges[-1][table.beat - 1].after if table.beat else story.layout
    return groups(layout, deck, is_asked=seat == table.viewer and table.waits_for == "answer")


def _next_card(table: Table) -> str | None:
    """The card that is wanted, or the one longest not asked for. It is no hint: it uses no clue."""
    view = table.view
    if table.waits_for == "answer" and table.asked:
        return table.asked.rank if view.copies(table.asked.rank) else None
    if table.phase != "ask":
        return None
    last_asked = {each.rank: place for place, each in enumerate(_own_requests(view))}
    return min((card.rank for card in view.hand), key=lambda rank: last_asked.get(rank, -1))


def _next_friend(table: Table, rank: Rank) -> int:
    """The one longest not asked for it, so that following the finger ends the game."""
    requests = [each for each in _own_requests(table.view) if each.rank is rank]
    last_asked = {each.target: place for place, each in enumerate(requests)}
    return min(table.targets, key=lambda seat: last_asked.get(seat, -1))


def _own_requests(view: View) -> list[Asked]:
    return [each for each in view.events if isinstance(each, Asked) and each.seat == view.seat]
