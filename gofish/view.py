"""What one seat may know, and the request it answers with."""

from dataclasses import dataclass
from typing import NamedTuple

from gofish.cards import Card, Rank, parse_rank
from gofish.errors import GoFishError, IllegalRequest, quoted
from gofish.events import Event
from gofish.rules import Rules

ONLOOKER = -1
"""The seat in the view of someone who has none."""


@dataclass(frozen=True, slots=True, init=False)
class Request:
    """Ask the seat `target` for every card of `rank`."""

    target: int
    rank: Rank

    def __init__(self, target: int, rank: str | int) -> None:
        if not isinstance(target, int) or isinstance(target, bool):
            raise IllegalRequest(f"the seat asked must be a number, not {quoted(target)}")
        try:
            object.__setattr__(self, "rank", parse_rank(rank))
        except GoFishError as error:
            raise IllegalRequest(str(error)) from None
        object.__setattr__(self, "target", target)


class View(NamedTuple):
    """All that one seat may know. It is made of values and leads nowhere else."""

    seat: int
    rules: Rules
    hand: tuple[Card, ...]
    """This seat's cards, from ace to king."""
    hand_sizes: tuple[int, ...]
    pond_size: int
    books: tuple[tuple[Rank, ...], ...]
    """For each seat, the ranks it has laid down, oldest first."""
    events: tuple[Event, ...]
    legal: tuple[Request, ...]
    """The requests this seat may make now, by rank and then by seat; none out of turn."""
    turn: int
    drawn: tuple[Card, ...]
    """Every card this seat was dealt or has drawn, in the order they came."""

    @property
    def players(self) -> int:
        return len(self.hand_sizes)

    def copies(self, rank: str) -> int:
        """How many cards of a rank this seat holds."""
        return sum(card.rank == rank for card in self.hand)
