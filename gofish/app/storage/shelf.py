"""A teacher's decks. Each is read only when it is wanted, so a full shelf does not slow a start."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from gofish.engine.documents import MEGABYTE, Document, Unchecked, mapping, read_document
from gofish.engine.errors import GoFishError, quoted, read_each, short_text

if TYPE_CHECKING:
    from gofish.app.storage.own_deck import OwnDeck

FORMAT = "gofish-decks"
VERSION = 1
MAX_DECKS, MAX_PHOTOS = 200, 600


@dataclass(frozen=True)
class Shelved:
    fields: Unchecked

    @classmethod
    def read(cls, fields: object) -> "Shelved":
        short_text(mapping(fields, "a deck").get("id"), "id")
        return cls(mapping(fields, "a deck"))

    @property
    def id(self) -> str:
        return str(self.fields["id"])

    @cached_property
    def deck(self) -> "OwnDeck | GoFishError":
        from gofish.app.storage.own_deck import OwnDeck

        try:
            return OwnDeck.read(self.fields)
        except GoFishError as error:
            return error


@dataclass(frozen=True)
class Shelf:
    entries: tuple[Shelved, ...] = ()
    """The latest to be made comes first."""

    @classmethod
    def read(cls, source: object) -> "Shelf":
        decks = read_document(source, FORMAT, VERSION, 10 * MEGABYTE).get("decks")
        if not isinstance(decks, list):
            raise GoFishError(f"expected a list of decks, not {quoted(decks)}")
        entries = read_each(decks, Shelved.read, "deck")
        if len({each.id for each in entries}) < len(entries):
            raise GoFishError("two decks have the same id")
        return cls(tuple(entries))

    def document(self) -> Document:
        return {
            "format": FORMAT,
            "version": VERSION,
            "decks": [each.fields for each in self.entries],
        }

    @property
    def decks(self) -> list["OwnDeck"]:
        return [each.deck for each in self.entries if not isinstance(each.deck, GoFishError)]

    @property
    def damaged(self) -> list[tuple[Shelved, GoFishError]]:
        return [(each, each.deck) for each in self.entries if isinstance(each.deck, GoFishError)]

    def find(self, identity: str) -> "OwnDeck | None":
        found = next((each.deck for each in self.entries if each.id == identity), None)
        return None if isinstance(found, GoFishError) else found

    def keeping(self, deck: "OwnDeck") -> "Shelf":
        new = Shelved(deck.document())
        if all(each.id != deck.id for each in self.entries):
            return Shelf((new, *self.entries))
        return Shelf(tuple(new if each.id == deck.id else each for each in self.entries))

    def without(self, identity: str) -> "Shelf":
        return Shelf(tuple(each for each in self.entries if each.id != identity))

    def pooled(self, decks: Iterable["OwnDeck"]) -> "Shelf":
        """Nothing here is replaced: another version of a deck stands beside it."""
        shelf = self
        for deck in reversed(list(decks)):
            if not any(each.words == deck.words and each.is_like(deck) for each in shelf.decks):
                taken = {each.id for each in shelf.entries}
                while deck.id in taken:
                    deck = deck.with_next_id()
                shelf = shelf.keeping(deck)
        return shelf
