"""What the review finds at one request: a verdict, the claims behind it, and what was known."""

from typing import NamedTuple

from gofish.bots.base import BuiltInBot
from gofish.coach import Position, claims
from gofish.coach.contrasts import contrast
from gofish.coach.notebook.entries import entries
from gofish.coach.reasons import evidence, experts_reason, reason
from gofish.coach.review.verdicts import Verdict, kind_of, verdict_on
from gofish.engine.view import Request


class Finding(NamedTuple):
    seat: int
    request: Request
    verdict: Verdict
    comments: tuple[claims.Claim, ...]
    known: tuple[claims.Has, ...]
    """What the seat could prove: that another held a rank, or lacked one of this seat's."""
    chance: float
    """Of a hit."""
    lucky_chance: float
    """Of drawing the rank, if the request misses."""
    sure_hits: tuple[Request, ...]
    had_a_choice: bool
    """Not where there was one request, nor where all were sure hits."""
    clue_age: int
    """For a sure hit on a rank that was asked for, how many turns ago that was. Otherwise 0."""
    shortfall: float = 0
    step: int = 0

    @property
    def flagged(self) -> bool:
        return self.verdict in (Verdict.DOUBTFUL, Verdict.ERROR)

    @property
    def contrast(self) -> claims.Contrast | None:
        return next((each for each in self.comments if isinstance(each, claims.Contrast)), None)


def judge(position: Position, request: Request) -> Finding:
    verdict = verdict_on(kind_of(position, request), position)
    finding = _finding(position, request, verdict, _comments(position, request))
    return finding._replace(shortfall=position.shortfall(request))


def explain(position: Position, request: Request, bot: BuiltInBot | None) -> Finding:
    """For a computer. A motive is given only if `bot`, asked again, makes the same request."""
    view, chance = position.view, position.chances[request]
    motive: claims.Claim | None = None
    if len(view.legal) == 1:
        motive = claims.OnlyRequest()
    elif bot and bot.choose(view) == request:
        motive = claims.Motive(bot.motive(view, request))
    said: list[claims.Claim | None] = [motive, claims.Odds(request, chance)]
    if motive == claims.Motive("sure_hit"):
        said = [motive, evidence(position, request)]
    return _finding(position, request, Verdict.COMPUTER, said)


def _comments(position: Position, request: Request) -> list[claims.Claim | None]:
    odds = claims.Odds(request, position.chances[request])
    if len(position.view.legal) == 1:
        return [claims.OnlyRequest(), odds]
    if request in position.sure_hits:
        return [odds, evidence(position, request), *_advice(position, request)]
    if request == position.hinted:
        return [odds, claims.Agrees("hint"), reason(position, request)]
    if request == position.ranking[0]:
        return [odds, claims.Agrees("expert"), experts_reason(position)]
    return [odds, *_advice(position, request)]


def _advice(position: Position, request: Request) -> list[claims.Claim]:
    """Another request is held up only with the thing in which it is better."""
    found = contrast(position, request)
    if found is None:
        return []
    adviser: claims.Adviser = "hint" if found.instead == position.hinted else "expert"
    prefers = claims.Prefers(adviser, found.instead, position.chances[found.instead])
    # A reason reads as being about the request just named, and this one is about the player's.
    return [found, prefers] if isinstance(found, claims.TooSoon) else [prefers, found]


def _finding(
    position: Position, request: Request, verdict: Verdict, said: list[claims.Claim | None]
) -> Finding:
    view = position.view
    known = [
        each
        for entry in entries(position)
        for each in entry.others
        if each.least or (entry.held and not each.most and view.hand_sizes[each.seat])
    ]
    clue = evidence(position, request) if request in position.sure_hits else None
    return Finding(
        view.seat,
        request,
        verdict,
        tuple(each for each in said if each is not None),
        tuple(known),
        position.chances[request],
        _lucky_chance(position, request),
        tuple(position.sure_hits),
        had_a_choice=len(view.legal) > max(len(position.sure_hits), 1),
        clue_age=clue.turns if isinstance(clue, claims.AskedFor) else 0,
    )


def _lucky_chance(position: Position, request: Request) -> float:
    """After a miss the unseen copies are in the pond, or hidden in a third hand."""
    belief, view, rank = position.belief, position.view, request.rank.order
    if not (view.pond_size and view.rules.lucky_draw and belief.in_pond[rank]):
        return 0.0
    third = sum(belief.expected[seat][rank] for seat in belief.others if seat != request.target)
    in_pond = belief.unseen[rank] * belief.in_pond[rank] / (belief.in_pond[rank] + third)
    return min(in_pond / view.pond_size, 1.0)
