"""Finds the fact that best bears a request out, or none where no fact does."""

from itertools import groupby

from gofish.coach import claims
from gofish.coach.position import Position
from gofish.engine.cards import RANKS, Rank
from gofish.engine.events import Asked, Booked, Denied, Drew, Gave, Refilled, Showed
from gofish.engine.view import Request, View

# A seat that has drawn much and still has a low chance has shown, by its play, that the draws
# brought nothing. They are a reason only where the chance has grown by this much with each.
CHANCE_A_DRAW = 0.05


def reason(position: Position, request: Request) -> claims.Reason | None:
    """Why to make this request, or if it must miss while another can hit, why it must."""
    chances = position.chances
    if not any(chances.values()):
        return _reason_to_miss(position, request)
    if chances[request] in (0, 1):
        return evidence(position, request)
    return _reason_to_guess(position, request)


def evidence(position: Position, request: Request) -> claims.Evidence:
    """For a request that is sure to hit or sure to miss."""
    view, target, rank = position.view, request.target, request.rank
    least, _ = position.bounds.of(target, rank)
    if not least:
        was_seen_without = draws_since_without(view, request) is not None
        return claims.HadNone(target, rank) if was_seen_without else claims.CannotHave(target, rank)
    if position.belief.clues.hands[target].proven[rank.order]:
        return claims.AskedFor(target, rank, _turns_since_asking(view, request), least)
    missing = position.belief.unseen[rank.order]
    if view.players == 2 and missing > view.pond_size:
        return claims.PondTooSmall(target, rank, missing, view.pond_size)
    return claims.MustHave(target, rank)


def experts_reason(position: Position) -> claims.ExpertsReason | None:
    """Why the expert does not follow the hint: it waits with a sure hit, or misses on purpose."""
    view, its, hinted = position.view, position.ranking[0], position.hinted
    if not view.pond_size:
        return None
    if not position.sure_hits:
        is_on_purpose = position.bounds.sure_miss(its) and position.has_shown(its.rank)
        return claims.MissesOnPurpose(its) if is_on_purpose else None
    if not _is_secret(position, hinted.rank) or its.rank is hinted.rank:
        return claims.MissDraws()
    least, _ = position.bounds.of(hinted.target, hinted.rank)
    if view.copies(hinted.rank) + least >= view.rules.book_size:
        return claims.BookCanWait(view.seat, hinted.rank)
    return claims.WouldShow(view.seat, hinted.rank)


def _is_secret(position: Position, rank: Rank) -> bool:
    """Unless the pond has room for all that they lack, the others may have worked it out."""
    accounted_for = sum(position.bounds.least_in_pond(each) for each in RANKS if each is not rank)
    room = position.view.pond_size - accounted_for
    return room >= position.view.rules.copies - 1 and not position.has_shown(rank)


def _reason_to_guess(position: Position, request: Request) -> claims.Reason | None:
    """A fact counts only if it sets the request apart from all that are likelier, or from any."""
    view, chances, rank = position.view, position.chances, request.rank
    held, likelier = view.copies(rank), position.likelier_than(request)
    if likelier:
        if position.holds_more(request, likelier):
            return claims.Holds(view.seat, rank, held)
        is_discreet = position.shows_less(request, likelier)
        return claims.AlreadyShown(view.seat, rank) if is_discreet else None
    in_hand = [view.copies(each.rank) for each in view.legal]
    if held == max(in_hand) > min(in_hand):
        return claims.Holds(view.seat, rank, held)
    draws = draws_since_without(view, request)
    if draws and chances[request] >= CHANCE_A_DRAW * (draws + 1):
        return claims.DrewSince(request.target, rank, draws)
    if min(chances.values()) < chances[request]:
        return claims.Likeliest(request)
    return _already_shown(position, rank)


def _already_shown(position: Position, rank: Rank) -> claims.AlreadyShown | None:
    has_a_secret = not all(position.has_shown(each.rank) for each in position.view.legal)
    is_discreet = has_a_secret and position.has_shown(rank)
    return claims.AlreadyShown(position.view.seat, rank) if is_discreet else None


def _reason_to_miss(position: Position, request: Request) -> claims.Reason:
    view, rank = position.view, request.rank
    if shown := _already_shown(position, rank):
        return shown
    if view.rules.lucky_draw and position.bounds.least_in_pond(rank):
        return claims.InPond(rank)
    return evidence(position, request)


def _turns_since_asking(view: View, request: Request) -> int:
    """How many of its own turns ago the seat to be asked last asked for the rank."""
    latest_first = [event for event in reversed(view.events) if isinstance(event, Asked)]
    turns = groupby(latest_first, lambda asked: asked.seat)
    its_turns = ([each.rank for each in turn] for seat, turn in turns if seat == request.target)
    return next(count for count, ranks in enumerate(its_turns, 1) if request.rank in ranks)


def draws_since_without(view: View, request: Request) -> int | None:
    """The cards drawn since the seat was asked for the rank, unless it has been seen with one."""
    draws = 0
    for event in reversed(view.events):
        if event.seat != request.target:
            continue
        match event:
            case Denied(rank=rank) | Gave(rank=rank) if rank is request.rank:
                return draws
            case Asked(rank=rank) | Booked(rank=rank) if rank is request.rank:
                return None
            case Drew() | Showed():
                draws += 1
            case Refilled(count=count):
                draws += count
    return None
