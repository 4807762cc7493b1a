"""A hand in groups, one for each rank."""

from itertools import groupby
from typing import TypedDict

from gofish.app.table import wording
from gofish.decks.deck import Deck
from gofish.engine.story import Layout


class Group(TypedDict):
    rank: str
    cards: list[str]
    label: str
    """The same whoever's turn it is, because a screen reader repeats a name that changes."""


def groups(layout: Layout, deck: Deck, is_asked: bool) -> list[Group]:
    label = wording.give_label if is_asked else wording.group_label
    in_order = sorted(layout.hand, key=lambda card: card.rank.order)
    deck = deck.facing(layout.hand)
    found: list[Group] = []
    for rank, group in groupby(in_order, lambda card: card.rank):
        held = [str(card) for card in group]
        found.append({"rank": rank, "cards": held, "label": label(rank, len(held), deck)})
    return found
