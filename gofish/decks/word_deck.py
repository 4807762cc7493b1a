"""A teacher's own words: how sentences name them, and what is said of a list that will not do."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import bidirectional

from gofish.decks.built_in import Deck, Face
from gofish.engine.cards import RANKS, Card, Rank
from gofish.engine.rules import MIN_RANKS
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import listed, paragraph

SECOND_FACE_SUITS = "HS"
FEWEST, MOST = MIN_RANKS, len(RANKS)
LONGEST = 24

_MOST_NAMED, _LONGEST_NAMED = 13, 40  # So that a message about a pasted page stays short.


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


class Faults(NamedTuple):
    """What is wrong with a list, with the words at fault."""

    too_few: tuple[str, ...] | None
    """All that there are, or None if they are enough."""
    has_second_faces: bool
    left_over: tuple[str, ...]
    third_faces: tuple[str, ...]
    too_long: tuple[str, ...]
    repeated: tuple[str, ...]

    def tell(self) -> str:
        left_over = _(
            "A deck holds at most {most} words, and there are {count}. Left over: {words}."
        )
        third_faces = _("A word can have a second face but not a third. Left over: {words}.")
        too_long = _("Too long for a card, which holds {longest} characters: {words}.")
        repeated = _("Listed more than once: {words}. Cards that look alike must be of one kind.")
        found = [
            (left_over, self.left_over),
            (third_faces, self.third_faces),
            (too_long, self.too_long),
            (repeated, self.repeated),
        ]
        limits = {"most": MOST, "count": MOST + len(self.left_over), "longest": LONGEST}
        return paragraph(
            None if self.too_few is None else _too_few(self.too_few, self.has_second_faces),
            *(sentence.format(words=_named(words), **limits) for sentence, words in found if words),
        )


def _too_few(words: Sequence[str], has_second_faces: bool) -> str:
    if not words:
        return _("There are no words, and a deck needs at least {fewest}.").format(fewest=FEWEST)
    sentence = ngettext(
        "A deck needs at least {fewest} words, and there is only {words}."
        " Put each on a line of its own, or commas between them.",
        "A deck needs at least {fewest} words, and there are only {count}: {words}.",
        len(words),
    )
    return paragraph(
        sentence.format(fewest=FEWEST, count=len(words), words=_named(words)),
        _("A second column is read as second faces.") if has_second_faces else None,
    )


def summary(entries: Sequence[tuple[str, ...]]) -> str:
    seconds = sum(len(entry) > 1 for entry in entries)
    second_faces = ngettext(
        "One has a second face, which two of its cards show.",
        "{count} have a second face, which two of their cards show.",
        seconds,
    )
    return paragraph(
        _("{count} words, with four cards of each.").format(count=len(entries)),
        second_faces.format(count=seconds) if seconds else None,
    )


def numbers_are_faces() -> str:
    return _("The numbers are on the cards. If they only number the list, write 1. for 1.")


def kept_together(words: Sequence[str]) -> str:
    sentence = _("Kept as one word: {words}. To part them, give each a line of its own.")
    return sentence.format(words=_named(words))


def _named(words: Sequence[str]) -> str:
    named = [quote(_shortened(word)) for word in words[:_MOST_NAMED]]
    if more := len(words) - len(named):
        named.append(_("{count} more").format(count=more))
    return listed(named)


def _shortened(word: str) -> str:
    return word if len(word) <= _LONGEST_NAMED else f"{word[:_LONGEST_NAMED]}…"
