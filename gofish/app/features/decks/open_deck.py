"""The deck in the editor, with the way back through its changes."""

from typing import NamedTuple

from gofish.app.storage.own_deck import OwnDeck
from gofish.app.storage.shelf import Shelf

MOST_UNDONE = 50


class OpenDeck(NamedTuple):
    deck: OwnDeck
    """A new one joins the shelf with its first change."""
    earlier: tuple[OwnDeck, ...] = ()
    typing_in: object = None
    """Further typing there is part of the last change."""
    chosen: tuple[int, int] | None = None
    """The row and column of the face whose picture is being chosen."""
    has_two_columns: bool = False
    to_share: bool = False

    def following(self, shelf: Shelf) -> "OpenDeck":
        """Another tab may have changed it, and an undo must not take that back."""
        shelved = shelf.find(self.deck.id)
        return self if shelved in (None, self.deck) else OpenDeck(shelved or self.deck)

    def changed_to(self, deck: OwnDeck, typing_in: object = None) -> "OpenDeck":
        goes_on = typing_in is not None and typing_in == self.typing_in
        earlier = self.earlier if goes_on else (*self.earlier, self.deck)[-MOST_UNDONE:]
        has_two = self.has_two_columns or self.deck.words.has_two_faces
        has_two = has_two and not deck.pasted.text
        return self._replace(
            deck=deck, earlier=earlier, typing_in=typing_in, has_two_columns=has_two
        )

    def undone(self) -> "OpenDeck":
        return OpenDeck(self.earlier[-1], self.earlier[:-1]) if self.earlier else self

    @property
    def columns(self) -> int:
        return 2 if self.has_two_columns or self.deck.words.has_two_faces else 1
