"""What sentences call the seats and the cards."""

from dataclasses import dataclass

from gofish.cards import SUITS, Card, Rank

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")

# The `animals` cards from ace to king, each in the singular and the plural.
ANIMALS = (
    ("crab", "crabs"),
    ("turtle", "turtles"),
    ("whale", "whales"),
    ("octopus", "octopuses"),
    ("goldfish", "goldfish"),
    ("shark", "sharks"),
    ("starfish", "starfish"),
    ("penguin", "penguins"),
    ("squid", "squids"),
    ("otter", "otters"),
    ("dolphin", "dolphins"),
    ("jellyfish", "jellyfish"),
    ("pufferfish", "pufferfish"),
)


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def percent(chance: float) -> str:
    return f"{chance:.0%}"


def listed(items: list[str]) -> str:
    """Join as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


def an(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


@dataclass(frozen=True)
class Names:
    """Names as one reader hears them: that reader's own seat is "you"."""

    seats: tuple[str, ...]
    you: int | None
    animals: bool = False
    face_up: bool = False
    """Whether every seat's draws may be named, as they may once the game is over."""

    @classmethod
    def numbered(cls, players: int, you: int | None) -> "Names":
        return cls(tuple(f"Seat {seat}" for seat in range(players)), you)

    @property
    def kind(self) -> str:
        """The word for what the cards of a book have in common."""
        return "animal" if self.animals else "rank"

    def seat(self, seat: int) -> str:
        return "you" if seat == self.you else self.seats[seat]

    def subject(self, seat: int) -> str:
        """A seat at the start of a sentence. A name keeps the case it was typed in."""
        return "You" if seat == self.you else self.seats[seat]

    def has(self, seat: int) -> str:
        return "have" if seat == self.you else "has"

    def singular(self, rank: Rank) -> str:
        return ANIMALS[rank.order][0] if self.animals else rank.singular

    def plural(self, rank: Rank) -> str:
        return ANIMALS[rank.order][1] if self.animals else rank.plural

    def one(self, rank: Rank) -> str:
        return an(self.singular(rank))

    def several(self, count: int, rank: Rank) -> str:
        return f"{number(count)} {self.singular(rank) if count == 1 else self.plural(rank)}"

    def card(self, card: Card) -> str:
        if self.animals:
            return self.one(card.rank)
        return f"the {card.rank.singular} of {SUITS[card.suit]}"
