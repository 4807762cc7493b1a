"""Finds the one thing in which the coach's request is better than the one made, if any."""

from gofish.coach import claims
from gofish.coach.position import Position
from gofish.coach.reasons import draws_since_without, evidence, experts_reason
from gofish.engine.view import Request, View

HARDLY = 0.03  # A difference in chances that is within the error of the odds.
WORTH_TELLING = 2.0  # In the expert's scores. Closer guesses are a matter of taste.
FEW_DRAWS = 2


def contrast(position: Position, made: Request) -> claims.Contrast | None:
    """With the hint's request, or after a sure hit with the expert's."""
    instead = position.hinted
    if made in position.sure_hits:
        return _with_waiting(position, made)
    if made in (instead, position.ranking[0]):
        return None
    if instead in position.sure_hits:
        return claims.SureInstead(made, instead, evidence(position, instead))
    if position.chances[made] and position.shortfall(made) < WORTH_TELLING:
        return None
    return _with_a_guess(position, made, instead)


def _with_waiting(position: Position, made: Request) -> claims.CouldWait | None:
    instead = position.ranking[0]
    if instead in position.sure_hits:
        return None
    why = experts_reason(position)
    is_this_hit = isinstance(why, claims.WouldShow) and made == position.hinted
    return claims.CouldWait(made, instead, position.view.seat) if is_this_hit else None


def _with_a_guess(position: Position, made: Request, instead: Request) -> claims.Contrast | None:
    view, chances = position.view, position.chances
    gain = chances[instead] - chances[made]
    is_likelier = gain >= HARDLY or gain > chances[made] == 0
    if is_likelier and (too_soon := _too_soon(view, made, instead)):
        return too_soon
    fewer, more = view.copies(made.rank), view.copies(instead.rank)
    if chances[instead] and fewer < more == max(view.copies(each.rank) for each in view.legal):
        return claims.HeldMore(made, instead, view.seat, fewer, more)
    if is_likelier:
        return claims.Likelier(made, instead)
    if position.shows_less(instead, [made]):
        return claims.GaveAway(made, instead, view.seat)
    return None


def _too_soon(view: View, made: Request, instead: Request) -> claims.TooSoon | None:
    draws, its_draws = (draws_since_without(view, each) for each in (made, instead))
    if draws is None or draws > FEW_DRAWS:
        return None
    return claims.TooSoon(made, instead, draws) if its_draws is None or its_draws > draws else None
