"""What the children's screen adds to the board."""

from typing import TypedDict

from gofish.app.table.hand import Group, groups
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.engine.events import Asked


class ChildrensTable(TypedDict):
    other_hand: list[Group] | None
    """With open hands, that of the person who is not to act."""
    next_card: str | None
    """The rank to touch next, if a card is what there is to touch."""
    helps_now: bool
    """After a wrong touch, the right thing moves without the usual wait."""


def childrens_table(table: Table, deck: Deck) -> ChildrensTable:
    other_hand = None
    if table.open_hands:
        story = table.open_story(1 - table.viewer)
        layout = story.exchanges[-1][table.beat - 1].after if table.beat else story.layout
        other_hand = groups(layout, deck, is_asked=False)
    return {
        "other_hand": other_hand,
        "next_card": _next_card(table),
        "helps_now": table.was_mistaken,
    }


def _next_card(table: Table) -> str | None:
    """The card that is wanted, or the one longest not asked for. It is no hint: it uses no clue."""
    view = table.view
    if table.waits_for == "answer" and table.asked:
        return table.asked.rank if view.copies(table.asked.rank) else None
    if table.phase != "ask":
        return None
    own = [each for each in view.events if isinstance(each, Asked) and each.seat == view.seat]
    last_asked = {each.rank: place for place, each in enumerate(own)}
    return min((card.rank for card in view.hand), key=lambda rank: last_asked.get(rank, -1))
