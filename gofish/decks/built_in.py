"""The decks: what the thirteen ranks look like and are called."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from gofish.engine.cards import Card, Rank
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
    words: tuple[str, ...] = ()
    """A teacher's own: the word, and perhaps a second that half the cards show."""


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
        return not any(face.picture or face.sign or face.words for face in self.faces)

    @property
    def words(self) -> tuple[tuple[str, ...], ...]:
        return tuple(face.words for face in self.faces if face.words)

    def facing(self, cards: Iterable[Card]) -> "Deck":
        """As someone who holds these cards would name them, where a rank has two faces."""
        return self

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


DECKS = {
    "classic": Deck(
        "Classic",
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
        "Animals",
        (
            Face("crab", "crabs", "a crab", picture="crab"),
            Face("turtle", "turtles", "a turtle", picture="turtle"),
            Face("whale", "whales", "a whale", picture="spouting-whale"),
            Face("octopus", "octopuses", "an octopus", picture="octopus"),
            Face("goldfish", "goldfish", "a goldfish", picture="fish"),
            Face("shark", "sharks", "a shark", picture="shark"),
            Face("starfish", "starfish", "a starfish", picture="starfish"),
            Face("penguin", "penguins", "a penguin", picture="penguin"),
            Face("squid", "squids", "a squid", picture="squid"),
            Face("otter", "otters", "an otter", picture="otter"),
            Face("dolphin", "dolphins", "a dolphin", picture="dolphin"),
            Face("jellyfish", "jellyfish", "a jellyfish", picture="jellyfish"),
            Face("pufferfish", "pufferfish", "a pufferfish", picture="blowfish"),
        ),
    ),
    "farm": Deck(
        "Farm",
        (
            Face("cow", "cows", "a cow", picture="cow"),
            Face("pig", "pigs", "a pig", picture="pig"),
            Face("sheep", "sheep", "a sheep", picture="ewe"),
            Face("horse", "horses", "a horse", picture="horse"),
            Face("duck", "ducks", "a duck", picture="duck"),
            Face("rooster", "roosters", "a rooster", picture="rooster"),
            Face("goat", "goats", "a goat", picture="goat"),
            Face("dog", "dogs", "a dog", picture="dog-face"),
            Face("tractor", "tractors", "a tractor", picture="tractor"),
            Face("chick", "chicks", "a chick", picture="front-facing-baby-chick"),
            Face("bee", "bees", "a bee", picture="honeybee"),
            Face("turkey", "turkeys", "a turkey", picture="turkey"),
            Face("mouse", "mice", "a mouse", picture="mouse"),
        ),
    ),
    "food": Deck(
        "Food",
        (
            Face("apple", "apples", "an apple", picture="red-apple"),
            Face("banana", "bananas", "a banana", picture="banana"),
            Face("carrot", "carrots", "a carrot", picture="carrot"),
            Face("pizza", "pizzas", "a pizza", picture="pizza"),
            Face("strawberry", "strawberries", "a strawberry", picture="strawberry"),
            Face("cookie", "cookies", "a cookie", picture="cookie"),
            Face("pear", "pears", "a pear", picture="pear"),
            Face("ice cream", "ice creams", "an ice cream", picture="soft-ice-cream"),
            Face("watermelon", "watermelons", "a watermelon", picture="watermelon"),
            Face("sandwich", "sandwiches", "a sandwich", picture="sandwich"),
            Face("pineapple", "pineapples", "a pineapple", picture="pineapple"),
            Face("cupcake", "cupcakes", "a cupcake", picture="cupcake"),
            Face("lemon", "lemons", "a lemon", picture="lemon"),
        ),
    ),
    "numbers": Deck(
        "Numbers",
        (
            Face("number 1", "number 1's", "the number 1", sign="1", dots=1),
            Face("number 2", "number 2's", "the number 2", sign="2", dots=2),
            Face("number 3", "number 3's", "the number 3", sign="3", dots=3),
            Face("number 4", "number 4's", "the number 4", sign="4", dots=4),
            Face("number 5", "number 5's", "the number 5", sign="5", dots=5),
            Face("number 6", "number 6's", "the number 6", sign="6", dots=6),
            Face("number 7", "number 7's", "the number 7", sign="7", dots=7),
            Face("number 8", "number 8's", "the number 8", sign="8", dots=8),
            Face("number 9", "number 9's", "the number 9", sign="9", dots=9),
            Face("number 10", "number 10's", "the number 10", sign="10", dots=10),
            Face("number 11", "number 11's", "the number 11", sign="11", dots=11),
            Face("number 12", "number 12's", "the number 12", sign="12", dots=12),
            Face("number 13", "number 13's", "the number 13", sign="13", dots=13),
        ),
    ),
    "letters": Deck(
        "Letters",
        (
            Face("letter A", "letter A's", "the letter A", sign="A"),
            Face("letter B", "letter B's", "the letter B", sign="B"),
            Face("letter C", "letter C's", "the letter C", sign="C"),
            Face("letter D", "letter D's", "the letter D", sign="D"),
            Face("letter E", "letter E's", "the letter E", sign="E"),
            Face("letter F", "letter F's", "the letter F", sign="F"),
            Face("letter G", "letter G's", "the letter G", sign="G"),
            Face("letter H", "letter H's", "the letter H", sign="H"),
            Face("letter I", "letter I's", "the letter I", sign="I"),
            Face("letter J", "letter J's", "the letter J", sign="J"),
            Face("letter K", "letter K's", "the letter K", sign="K"),
            Face("letter L", "letter L's", "the letter L", sign="L"),
            Face("letter M", "letter M's", "the letter M", sign="M"),
        ),
    ),
    "shapes": Deck(
        "Shapes",
        (
            Face("circle", "circles", "a circle", picture="circle"),
            Face("square", "squares", "a square", picture="square"),
            Face("triangle", "triangles", "a triangle", picture="triangle"),
            Face("star", "stars", "a star", picture="star"),
            Face("heart", "hearts", "a heart", picture="heart"),
            Face("cross", "crosses", "a cross", picture="cross"),
            Face("diamond", "diamonds", "a diamond", picture="diamond"),
            Face("rectangle", "rectangles", "a rectangle", picture="rectangle"),
            Face("oval", "ovals", "an oval", picture="oval"),
            Face("crescent", "crescents", "a crescent", picture="crescent"),
            Face("arrow", "arrows", "an arrow", picture="arrow"),
            Face("hexagon", "hexagons", "a hexagon", picture="hexagon"),
            Face("semicircle", "semicircles", "a semicircle", picture="semicircle"),
        ),
    ),
}
CLASSIC = DECKS["classic"]
