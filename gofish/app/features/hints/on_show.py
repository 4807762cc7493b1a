"""The hint for the table's viewer, which is worked out once however often it is drawn."""

from functools import lru_cache

from gofish.app.table.table import Table
from gofish.coach import Hint, Position, hint
from gofish.decks.deck import Deck
from gofish.engine.view import View
from gofish.narration.names import Names


@lru_cache(maxsize=1)
def hint_for(view: View) -> Hint:
    return hint(Position(view))


def names_in_hint(table: Table, deck: Deck) -> Names:
    """A hint is for one person's eyes, so it says "you" on a shared device too."""
    return table.names_for_hand(deck)._replace(you=table.viewer)
