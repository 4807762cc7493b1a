"""A deck: what each rank looks like, and what sentences call it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gofish.engine.cards import Card, Rank
from gofish.engine.events import Event
from gofish.text.catalogue import _, npgettext, pgettext
from gofish.text.phrases import capital, number


class Face(NamedTuple):
    """One with no picture, sign or words shows its rank and suit.

    The build takes its names, and its deck's, into the catalogues from `DECKS`.
    """

    singular: str
    plural: str
    with_article: str
    picture: str | None = None
    """A Fluent Emoji name, or that of a `picture-` symbol in the sprite sheet."""
    sign: str | None = None
    """A numeral or a letter, which is also the key that asks for it."""
    dots: int = 0


class Utterance(NamedTuple):
    text: str
    language: str = ""
    """Empty for the page's."""


@dataclass(frozen=True)
class Deck:
    label: str
    faces: tuple[Face, ...]
    """From the ace upward."""

    @property
    def title(self) -> str:
        return pgettext("deck", self.label)

    @property
    def has_suits(self) -> bool:
        return not any(face.picture or face.sign for face in self.faces)

    @property
    def matches(self) -> bool:
        """Whether a pair is one card of each of two faces."""
        return False

    def side(self, cards: Iterable[Card]) -> int:
        """Which face these cards of one rank go by: 0, or 1 if they all show a second."""
        return 0

    def facing(self, cards: Iterable[Card]) -> "Deck":
        """With ranks that have two faces named as these cards show them."""
        return self

    def voiced(self, sentence: str) -> list[Utterance]:
        """In the parts that different voices must say."""
        return [Utterance(sentence)]

    def own_sentence(self, event: Event) -> list[Utterance]:
        """What the deck has a player say in a request or its answer, if anything."""
        return []

    def heading(self, rank: Rank) -> str:
        return capital(self.plural(rank))

    def singular(self, rank: Rank) -> str:
        return self._noun(rank, 1)

    def plural(self, rank: Rank) -> str:
        return self._noun(rank, 2)

    def one(self, rank: Rank) -> str:
        return pgettext("face", self.faces[rank.order].with_article)

    def several(self, count: int, rank: Rank) -> str:
        if count == 1:
            return _("one {card}").format(card=self._noun(rank, 1))
        return _("{number} {cards}").format(number=number(count), cards=self._noun(rank, count))

    def how_many(self, count: int, rank: Rank) -> str:
        """The number alone, where the rank has just been named."""
        if count == 1:
            # Translators: as in "asked for kings and got one". It may agree with {card}.
            return pgettext("of a rank", "one").format(card=self._noun(rank, 1))
        return number(count)

    def card(self, card: Card) -> str:
        if not self.has_suits:
            return self.one(card.rank)
        patterns = {
            "C": pgettext("card", "the {rank} of clubs"),
            "D": pgettext("card", "the {rank} of diamonds"),
            "H": pgettext("card", "the {rank} of hearts"),
            "S": pgettext("card", "the {rank} of spades"),
        }
        return patterns[card.suit].format(rank=self.singular(card.rank))

    def _noun(self, rank: Rank, count: int) -> str:
        face = self.faces[rank.order]
        return npgettext("face", face.singular, face.plural, count)


def rank_letters() -> dict[str, str]:
    """What a card shows for each rank that has no numeral, which is also its key."""
    return {
        "A": pgettext("letter on an ace", "A"),
        "J": pgettext("letter on a jack", "J"),
        "Q": pgettext("letter on a queen", "Q"),
        "K": pgettext("letter on a king", "K"),
    }
