"""The decks: what the thirteen ranks look like and are called."""

from typing import NamedTuple

from gofish.cards import Card, Rank
from gofish.words.catalogue import N_, _, ngettext, pgettext
from gofish.words.phrases import number


class Face(NamedTuple):
    singular: str
    plural: str
    with_article: str
    picture: str | None = None
    """Its name in the sprite sheet. A face without one shows its rank and suit."""


class Deck(NamedTuple):
    label: str
    faces: tuple[Face, ...]
    """From ace to king."""

    @property
    def title(self) -> str:
        return _(self.label)

    def singular(self, rank: Rank) -> str:
        return self._noun(rank, 1)

    def plural(self, rank: Rank) -> str:
        return self._noun(rank, 2)

    def one(self, rank: Rank) -> str:
        return _(self.faces[rank.order].with_article)

    def several(self, count: int, rank: Rank) -> str:
        return _("{number} {cards}").format(number=number(count), cards=self._noun(rank, count))

    def card(self, card: Card) -> str:
        if self.faces[card.rank.order].picture:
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
        return ngettext(face.singular, face.plural, count)


DECKS = {
    "classic": Deck(
        N_("Classic"),
        (
            Face("ace", "aces", "an ace"),
            Face("two", "twos", "a two"),
            Face("three", "threes", "a three"),
            Face("four", "fours", "a four"),
            Face("five", "fives", "a five"),
            Face("six", "sixes", "a six"),
            Face("seven", "sevens", "a seven"),
            Face("eight", "eights", "an eight"),
            Face("nine", "nines", "a nine"),
            Face("ten", "tens", "a ten"),
            Face("jack", "jacks", "a jack"),
            Face("queen", "queens", "a queen"),
            Face("king", "kings", "a king"),
        ),
    ),
    "animals": Deck(
        N_("Animals"),
        (
            Face("crab", "crabs", "a crab", picture="crab"),
            Face("turtle", "turtles", "a turtle", picture="turtle"),
            Face("whale", "whales", "a whale", picture="whale"),
            Face("octopus", "octopuses", "an octopus", picture="octopus"),
            Face("goldfish", "goldfish", "a goldfish", picture="goldfish"),
            Face("shark", "sharks", "a shark", picture="shark"),
            Face("starfish", "starfish", "a starfish", picture="starfish"),
            Face("penguin", "penguins", "a penguin", picture="penguin"),
            Face("squid", "squids", "a squid", picture="squid"),
            Face("otter", "otters", "an otter", picture="otter"),
            Face("dolphin", "dolphins", "a dolphin", picture="dolphin"),
            Face("jellyfish", "jellyfish", "a jellyfish", picture="jellyfish"),
            Face("pufferfish", "pufferfish", "a pufferfish", picture="pufferfish"),
        ),
    ),
}
CLASSIC = DECKS["classic"]
