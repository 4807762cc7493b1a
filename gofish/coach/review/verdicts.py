"""Judges one request on what its seat could know then, and never on how it turned out."""

from enum import StrEnum
from typing import Literal

from gofish.bots.knowledge.judgement import is_duel
from gofish.coach import Position
from gofish.coach.contrasts import contrast
from gofish.engine.view import Request

# A difference in the expert's scores. Each unit means that it would pick the better request
# e times as often, were it to play as it did in training.
CLEAR = 6.0

Kind = Literal["sure_hit_lost", "sure_hit_left", "known_miss", "weak_guess", "fair_guess"]
"""The ways of departing from the hint. The benchmark measures what each costs."""


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    DOUBTFUL = "doubtful"
    ERROR = "error"
    COMPUTER = "computer"
    SCRIPTED = "scripted"


def kind_of(position: Position, request: Request) -> Kind | None:
    """None for a sure hit, and for the hint's or the expert's own request."""
    if request in position.sure_hits or request in (position.hinted, position.ranking[0]):
        return None
    is_clear = position.shortfall(request) >= CLEAR
    if position.sure_hits:
        return "sure_hit_lost" if is_clear else "sure_hit_left"
    if contrast(position, request) is None:
        return "fair_guess"  # Nobody is marked down for what cannot be explained to them.
    bounds = position.bounds
    if bounds.sure_miss(request) and not bounds.sure_miss(position.hinted):
        return "known_miss"
    return "weak_guess" if is_clear else "fair_guess"


def verdict_on(kind: Kind | None, position: Position) -> Verdict:
    """A kind is flagged only at tables where playing on from it has shown a clear cost."""
    view = position.view
    match kind:
        case None:
            return Verdict.BEST
        case "sure_hit_lost":
            return Verdict.ERROR
        case "known_miss" if not is_duel(view.rules, view.players):
            return Verdict.ERROR
        case "weak_guess":
            return Verdict.DOUBTFUL
    return Verdict.FINE
