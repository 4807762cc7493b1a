"""The public facts of a game, one type for each. Every seat sees the same ones."""

from dataclasses import dataclass

from gofish.engine.cards import Card, Rank


@dataclass(frozen=True, slots=True)
class Asked:
    """`seat` asked `target` for `rank`, and so holds it."""

    seat: int
    target: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Gave:
    """A hit: `seat` handed all its cards of the rank `to` the asker."""

    seat: int
    to: int
    rank: Rank
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Denied:
    """A miss: `seat` holds no `rank` and said "Go fish"."""

    seat: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Drew:
    """`seat` drew a card from the pond and kept it hidden."""

    seat: int


@dataclass(frozen=True, slots=True)
class Showed:
    """A lucky draw: `seat` drew the rank it had asked for."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Refilled:
    """`seat` had no cards and drew `count` hidden ones."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Booked:
    """`seat` laid down a book."""

    seat: int
    rank: Rank
    cards: tuple[Card, ...]


Event = Asked | Gave | Denied | Drew | Showed | Refilled | Booked
