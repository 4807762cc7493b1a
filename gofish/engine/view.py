"""What one seat may know, and the request it answers with."""

from dataclasses import dataclass
from typing import NamedTuple

from gofish.engine.cards import Card, Rank, parse_rank
from gofish.engine.errors import GoFishError, IllegalRequest, quoted
from gofish.engine.events import Event
from gofish.engine.rules import Rules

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

    def copies(self, rank: str | int) -> int:
        """How many cards of a rank this seat holds. The rank is read as in a `Request`."""
        wanted = rank if type(rank) is Rank else parse_rank(rank)
        return len([card for card in self.hand if card.rank is wanted])

    def __repr__(self) -> str:
        hand = " ".join(map(str, self.hand)) or "nothing"
        return f"<View of seat {self.seat}, holding {hand}: {in_brief(self)}>"


def in_brief(view: View) -> str:
    """What everyone can see."""
    books = tuple(map(len, view.books))
    return f"{view.rules}, hands {view.hand_sizes}, pond {view.pond_size}, books {books}"


def why_illegal(view: View, request: Request) -> str:
    """For a request by the seat on turn that is not among `view.legal`."""
    if request.target == view.seat:
        return f"seat {view.seat} cannot ask itself"
    if not 0 <= request.target < view.players:
        return f"there is no seat {quoted(request.target)}"
    if not view.copies(request.rank):
        return f"seat {view.seat} holds no {request.rank.plural}"
    return f"seat {request.target} has no cards to ask for"
