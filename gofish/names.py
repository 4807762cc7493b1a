"""What sentences call the seats and the cards."""

from dataclasses import dataclass

from gofish.cards import SUITS, Card, Rank

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def listed(items: list[str]) -> str:
    """Join as in "a, b and c"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capital(sentence: str) -> str:
    return sentence[:1].upper() + sentence[1:]


@dataclass(frozen=True)
class Names:
    """Names as one reader hears them: that reader's own seat is "you"."""

    seats: tuple[str, ...]
    you: int | None

    @classmethod
    def numbered(cls, players: int, you: int | None) -> "Names":
        return cls(tuple(f"Seat {seat}" for seat in range(players)), you)

    def seat(self, seat: int) -> str:
        return "you" if seat == self.you else self.seats[seat]

    def subject(self, seat: int) -> str:
        """A seat at the start of a sentence. A name keeps the case it was typed in."""
        return "You" if seat == self.you else self.seats[seat]

    def singular(self, rank: Rank) -> str:
        return rank.singular

    def plural(self, rank: Rank) -> str:
        return rank.plural

    def one(self, rank: Rank) -> str:
        name = self.singular(rank)
        return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"

    def several(self, count: int, rank: Rank) -> str:
        return f"{number(count)} {self.singular(rank) if count == 1 else self.plural(rank)}"

    def card(self, card: Card) -> str:
        return f"the {card.rank.singular} of {SUITS[card.suit]}"
