"""Ranks a seat's legal requests as the expert would, and says why, from its view alone."""

from dataclasses import dataclass

from gofish.coach import Position, wording
from gofish.coach.claims import Claim
from gofish.coach.reasons import experts_reason, reason
from gofish.engine.view import Request, View
from gofish.narration.names import Names


@dataclass(frozen=True)
class Advice:
    request: Request
    chance: float
    """The chance of a hit, from 0 to 1. It is 0 or 1 only when that is certain."""
    reason: str


def advise(view: View) -> list[Advice]:
    """Every legal request, best first."""
    if not view.legal:
        return []
    position, names = Position(view), Names.anonymous(view.players, view.seat)
    advice = []
    for request in position.ranking:
        chance = position.chances[request]
        why = wording.tell([claim_for(position, request)], names)
        advice.append(Advice(request, chance, why or wording.odds_now(chance)))
    return advice


def claim_for(position: Position, request: Request) -> Claim | None:
    departs_from_hint = request == position.ranking[0] != position.hinted
    if departs_from_hint and request not in position.sure_hits:
        why = experts_reason(position)
        if why is not None:
            return why
    return reason(position, request)
