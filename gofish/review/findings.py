"""Judges one request on what its seat could know then, and never on how it turned out."""

from enum import StrEnum
from typing import NamedTuple

from gofish.advice import Coach
from gofish.bots import BOTS
from gofish.cards import RANKS
from gofish.knowledge import Belief
from gofish.seats import Seat
from gofish.view import Request
from gofish.words import review as words
from gofish.words.names import Names
from gofish.words.phrases import paragraph

# Differences in the expert's scores. Each unit means that it would pick the better request
# e times as often, were it to play as it did in training.
NEAR_EQUAL, CLEAR = 1.5, 6.0


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    DOUBTFUL = "doubtful"
    ERROR = "error"
    COMPUTER = "computer"


class Finding(NamedTuple):
    seat: int
    verdict: Verdict
    comment: str
    knew: str
    chance: float
    """Of a hit."""
    lucky_chance: float
    """Of drawing the rank, if the request misses."""

    @property
    def flagged(self) -> bool:
        return self.verdict in (Verdict.DOUBTFUL, Verdict.ERROR)


def examine(belief: Belief, request: Request, seat: Seat, names: Names) -> Finding:
    coach = Coach(belief, names)
    chance = coach.chances[request]
    if seat.bot in BOTS:
        bot = BOTS[seat.bot](seat.seed)
        # Today's bot cannot speak for an earlier edition. One not recorded is taken as the first.
        is_todays = (seat.edition or 1) == bot.edition
        explanation = bot.explain(belief, request, coach) if is_todays else None
        verdict, comment = Verdict.COMPUTER, paragraph(explanation, words.odds(chance))
    else:
        verdict, comment = _judge(coach, request)
    knew, lucky_chance = _knowledge(belief, names), _lucky_chance(belief, request)
    return Finding(belief.view.seat, verdict, comment, knew, chance, lucky_chance)


def _judge(coach: Coach, request: Request) -> tuple[Verdict, str]:
    belief, best = coach.belief, coach.ranking[0]
    gap = coach.merits[best] - coach.merits[request]
    odds = words.odds(coach.chances[request])
    if len(coach.ranking) == 1:
        return Verdict.BEST, paragraph(words.only_request(), odds)
    if gap == 0:
        why = coach.reason(request, chosen=True)
        return Verdict.BEST, paragraph(words.experts_choice(), odds, why)
    better = words.expert_would(best, coach.chances[best], coach.names)
    if belief.sure_miss(request) and not belief.sure_miss(best):
        return Verdict.ERROR, paragraph(words.known_to_fail(), coach.evidence(request), better)
    if belief.sure_hit(best) and not belief.sure_hit(request) and gap > NEAR_EQUAL:
        return Verdict.ERROR, paragraph(words.sure_hit_passed_over(), coach.evidence(best), better)
    if gap >= CLEAR:
        return Verdict.DOUBTFUL, paragraph(odds, better, coach.reason(best))
    return Verdict.FINE, paragraph(words.sound_choice(), odds)


def _knowledge(belief: Belief, names: Names) -> str:
    """What the public events had proved to this seat about the other hands."""
    misses = [each for each in belief.view.legal if belief.sure_miss(each)]
    sentences = []
    for seat in belief.others:
        proven = belief.clues.hands[seat].proven
        held = {rank: proven[rank.order] for rank in RANKS if proven[rank.order]}
        lacked = [each.rank for each in misses if each.target == seat]
        if held or lacked:
            sentences.append(words.known_of(seat, held, lacked, names))
    return paragraph(*sentences) or words.knew_nothing(belief.view.seat, names)


def _lucky_chance(belief: Belief, request: Request) -> float:
    """After a miss the unseen copies are in the pond, or hidden in a third hand."""
    view, rank = belief.view, request.rank.order
    if not (view.pond_size and view.rules.lucky_draw and belief.in_pond[rank]):
        return 0.0
    third = sum(belief.expected[seat][rank] for seat in belief.others if seat != request.target)
    in_pond = belief.unseen[rank] * belief.in_pond[rank] / (belief.in_pond[rank] + third)
    return min(in_pond / view.pond_size, 1.0)
