"""Ranks, cards and their spellings."""

from collections.abc import Callable
from enum import StrEnum
from operator import ge, gt, le, lt
from typing import Any, NamedTuple, Self

from gofish.engine.errors import GoFishError, quoted


class Rank(StrEnum):
    """A rank. It equals its spelling, so `card.rank == "7"` works."""

    order: int
    """Its place in the deck, from 0 for the ace to 12 for the king."""

    def __new__(cls, spelling: str) -> Self:
        rank = str.__new__(cls, spelling)
        rank._value_ = spelling
        rank.order = len(cls.__members__)
        return rank

    ACE = "A"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"

    @property
    def singular(self) -> str:
        return self.name.lower()

    @property
    def plural(self) -> str:
        return self.singular + ("es" if self is Rank.SIX else "s")

    def __repr__(self) -> str:
        return repr(self.value)

    # Ranks sort from ace to king, and not as their spellings do.
    def __lt__(self, other: str) -> bool:
        return self._compare(lt, other)

    def __le__(self, other: str) -> bool:
        return self._compare(le, other)

    def __gt__(self, other: str) -> bool:
        return self._compare(gt, other)

    def __ge__(self, other: str) -> bool:
        return self._compare(ge, other)

    def _compare(self, holds: Callable[[Any, Any], bool], other: str) -> bool:
        rank = _RANKS.get(other.upper()) if isinstance(other, str) else None
        return holds(self.order, rank.order) if rank else holds(self.value, other)


class Card(NamedTuple):
    rank: Rank
    suit: str

    def __repr__(self) -> str:
        return self.rank + self.suit


RANKS = tuple(Rank)
SUITS = ("C", "D", "H", "S")
COPIES = len(SUITS)
DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)

_RANKS = {name.upper(): rank for rank in RANKS for name in (rank, rank.singular, rank.plural)}
_CARDS = {str(card): card for card in DECK}


def parse_rank(spelling: object) -> Rank:
    """Read a rank as people write it: `K`, `k`, `king`, `"10"` or the number 10."""
    rank = None
    if isinstance(spelling, str):
        rank = _RANKS.get(spelling.strip().upper())
    elif isinstance(spelling, int) and 2 <= spelling <= 10:
        rank = RANKS[spelling - 1]
    if rank is None:
        raise GoFishError(f"{quoted(spelling)} is not a rank; the ranks are {' '.join(RANKS)}")
    return rank


def parse_card(spelling: object) -> Card:
    """Read a card such as `10H`, in either case."""
    card = _CARDS.get(str(spelling).strip().upper()) if isinstance(spelling, str | Card) else None
    if card is None:
        raise GoFishError(f"{quoted(spelling)} is not a card; cards are spelled like AS and 10H")
    return card
