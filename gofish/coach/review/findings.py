"""What the review finds at one request: a verdict, the claims behind it, and what was known."""

from typing import NamedTuple

from gofish.bots.base import BuiltInBot
from gofish.coach import Position, claims, hint
from gofish.coach.notebook.entries import entries
from gofish.coach.reasons import evidence, reason
from gofish.coach.review.verdicts import Kind, Verdict, kind_of, shortfall, verdict_on
from gofish.engine.view import Request

HARDLY = 0.03  # A difference in chances that is within the error of the odds.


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
    kind: Kind | None = None
    shortfall: float = 0
    """How far the expert rates it below the hint's request."""
    step: int = 0

    @property
    def flagged(self) -> bool:
        return self.verdict in (Verdict.DOUBTFUL, Verdict.ERROR)


def judge(position: Position, request: Request) -> Finding:
    kind = kind_of(position, request)
    finding = _finding(position, request, verdict_on(kind, position), _comments(position, request))
    return finding._replace(kind=kind, shortfall=shortfall(position, request))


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
    advice = hint(position)
    if request in position.sure_hits:
        return [odds, evidence(position, request), *advice.expert]
    if request == advice.request:
        return [odds, claims.Agrees("hint"), advice.reason]
    better = claims.Prefers("hint", advice.request, advice.chance)
    if request == position.ranking[0]:
        return [odds, claims.Agrees("expert"), *advice.expert[1:], better]
    if _is_much_the_same(position, request, advice.request):
        return [odds]
    why_not = reason(position, request) if advice.chance and not odds.chance else None
    return [odds, why_not, better, advice.reason]


def _is_much_the_same(position: Position, request: Request, hinted: Request) -> bool:
    """Nothing that a player can see tells them apart, and the expert hardly does."""
    view, chances = position.view, position.chances
    as_likely = abs(chances[request] - chances[hinted]) < HARDLY
    as_many = view.copies(request.rank) == view.copies(hinted.rank)
    return as_likely and as_many and kind_of(position, request) == "fair_guess"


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
