"""The viewer's hand, with what is new in it and what has been taken from it."""

from itertools import groupby
from typing import TypedDict

from gofish.app.table import wording
from gofish.app.table.recap import Recap
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.engine.story import Layout


class Group(TypedDict):
    rank: str
    cards: list[str]
    label: str
    """The same whoever's turn it is, because a screen reader repeats a name that changes."""


class Gap(TypedDict):
    """Where cards were, until the viewer's next request."""

    rank: str
    place: int
    """How many groups come before it."""
    avatar: str
    """Of the seat that took them."""
    label: str


def groups(layout: Layout, deck: Deck, is_asked: bool) -> list[Group]:
    label = wording.give_label if is_asked else wording.group_label
    in_order = sorted(layout.hand, key=lambda card: card.rank.order)
    deck = deck.facing(layout.hand)
    found: list[Group] = []
    for rank, group in groupby(in_order, lambda card: card.rank):
        held = [str(card) for card in group]
        found.append({"rank": rank, "cards": held, "label": label(rank, len(held), deck)})
    return found


def gaps(table: Table, layout: Layout, recap: Recap, deck: Deck) -> list[Gap]:
    held = {card.rank for card in layout.hand}
    latest = {gave.rank: gave for gave in recap.taken if gave.rank not in held}
    return [
        {
            "rank": rank,
            "place": sum(each.order < rank.order for each in held),
            "avatar": table.seats[latest[rank].to].avatar,
            "label": wording.took_your(latest[rank], table.names(deck)),
        }
        for rank in sorted(latest, key=lambda rank: rank.order)
    ]
