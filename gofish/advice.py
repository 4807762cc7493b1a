"""Ranks a seat's legal requests and says why, from its view alone."""

from dataclasses import dataclass

from gofish.knowledge import Belief
from gofish.names import Names
from gofish.view import Request, View

# What holding one, two or three of a rank adds to a request's chance, found by simulation.
HOLDING_BONUS = (0.0, 0.0, 0.59, 1.3)


@dataclass(frozen=True)
class Advice:
    request: Request
    chance: float
    """The chance of a hit, from 0 to 1."""
    reason: str


def advise(view: View, names: Names | None = None) -> list[Advice]:
    """Every legal request, best first."""
    belief = Belief(view)
    names = names or Names.numbered(view.players, view.seat)

    def merit(request: Request) -> tuple[bool, bool, float]:
        worth = belief.chance(request) + HOLDING_BONUS[belief.held[request.rank.order]]
        return belief.sure_hit(request), not belief.sure_miss(request), worth

    return [
        Advice(request, belief.chance(request), _reason(belief, request, names))
        for request in sorted(view.legal, key=merit, reverse=True)
    ]


def _reason(belief: Belief, request: Request, names: Names) -> str:
    rank, other = request.rank, names.subject(request.target)
    ranks, held = names.plural(rank), belief.held[rank.order]
    hand = belief.clues.hands[request.target]
    if hand.proven[rank.order]:
        return f"{other} asked for {ranks} and still has at least one, so you will go again."
    if belief.sure_hit(request):
        return f"{other} must have {names.one(rank)}: there is nowhere else for it to be."
    if belief.sure_miss(request):
        return f"{other} cannot have any {ranks} right now."
    if held == belief.view.rules.book_size - 1:
        return f"You hold {names.several(held, rank)}, so one more makes a book."
    if held > 1:
        return f"You hold {names.several(held, rank)}, so you are halfway to a book."
    return f"Nothing rules out {ranks}: {names.seat(request.target)} may well have one."
