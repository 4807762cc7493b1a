"""A deck of a teacher's own words, and how sentences name them."""

from collections.abc import Iterable, Sequence
from unicodedata import bidirectional

from gofish.decks.deck import Deck, Face
from gofish.engine.cards import RANKS, Card, Rank
from gofish.text.catalogue import _, ngettext

SECOND_FACE_SUITS = "HS"


class WordDeck(Deck):
    """Nothing is known of a word's plural or article, so it is only ever quoted."""

    @classmethod
    def of(cls, entries: Sequence[tuple[str, ...]]) -> "WordDeck":
        return cls("", tuple(Face(entry[0], "", "", words=entry) for entry in entries))

    @property
    def title(self) -> str:
        return _("Own words")

    def facing(self, cards: Iterable[Card]) -> "WordDeck":
        shown = {(card.rank, card.suit in SECOND_FACE_SUITS) for card in cards}
        faces = [
            face._replace(singular=face.words[-1])
            if (rank, True) in shown and (rank, False) not in shown
            else face
            for rank, face in zip(RANKS, self.faces, strict=False)
        ]
        return WordDeck(self.label, tuple(faces))

    def heading(self, rank: Rank) -> str:
        return self.singular(rank)

    def singular(self, rank: Rank) -> str:
        return " / ".join(map(quote, self.faces[rank.order].words))

    def one(self, rank: Rank) -> str:
        return quote(self.faces[rank.order].singular)

    def card(self, card: Card) -> str:
        word, *second = self.faces[card.rank.order].words
        if second and card.suit in SECOND_FACE_SUITS:
            return _("{face} for {word}").format(face=quote(second[0]), word=quote(word))
        return quote(word)

    def _noun(self, rank: Rank, count: int) -> str:
        return ngettext("{word} card", "{word} cards", count).format(word=self.one(rank))


def quote(word: str) -> str:
    """Right-to-left text is isolated, or it would carry the numbers and marks around it along."""
    if any(bidirectional(character) in ("R", "AL", "AN") for character in word):
        word = f"\N{FIRST STRONG ISOLATE}{word}\N{POP DIRECTIONAL ISOLATE}"
    return _("“{word}”").format(word=word)
