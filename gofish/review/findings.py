"""Judges one request on what its seat could know then, and never on how it turned out."""

from dataclasses import dataclass
from enum import StrEnum

from gofish.advice import Coach
from gofish.bots import BOTS
from gofish.cards import RANKS
from gofish.knowledge import Belief
from gofish.names import Names, listed, percent
from gofish.seats import Seat
from gofish.view import Request

# Differences in the expert's scores. Each unit means that it would pick the better request
# e times as often, were it to play as it did in training.
NEAR_EQUAL, CLEAR = 1.5, 6.0


class Verdict(StrEnum):
    BEST = "best"
    FINE = "fine"
    DOUBTFUL = "doubtful"
    ERROR = "error"
    COMPUTER = "computer"


@dataclass(frozen=True)
class Finding:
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
    if seat.bot in BOTS:
        verdict, comment = Verdict.COMPUTER, _why(coach, request, seat.bot)
    else:
        verdict, comment = _judge(coach, request)
    knew, chance = _knowledge(belief, names), coach.chances[request]
    return Finding(belief.view.seat, verdict, comment, knew, chance, _lucky(belief, request))


def _judge(coach: Coach, request: Request) -> tuple[Verdict, str]:
    belief, best = coach.belief, coach.ranking[0]
    gap = coach.merits[best] - coach.merits[request]
    odds = f"The chance of a hit was {percent(coach.chances[request])}."
    if len(coach.ranking) == 1:
        return Verdict.BEST, f"The only request there was. {odds}"
    if gap == 0:
        why = coach.reason(request, chosen=True)
        return Verdict.BEST, f"The expert's choice too. {odds} {why}"
    whom = f" {coach.names.seat(best.target)}" if belief.view.players > 2 else ""
    better = f"The expert would ask{whom} for {coach.names.plural(best.rank)}"
    better += f" ({percent(coach.chances[best])})."
    if belief.sure_miss(request) and not belief.sure_miss(best):
        return Verdict.ERROR, f"A request known to fail. {coach.evidence(request)} {better}"
    if belief.sure_hit(best) and not belief.sure_hit(request) and gap > NEAR_EQUAL:
        return (
            Verdict.ERROR,
            f"A sure hit passed over, and lost if this misses. {coach.evidence(best)} {better}",
        )
    if gap >= CLEAR:
        return Verdict.DOUBTFUL, f"{odds} {better} {coach.reason(best)}"
    return Verdict.FINE, f"A sound choice, near enough to the expert's. {odds}"


def _why(coach: Coach, request: Request, bot: str) -> str:
    """Each bot's own reason, which for most is not the expert's."""
    belief, odds = coach.belief, f"Its chance of a hit was {percent(coach.chances[request])}."
    if len(coach.ranking) == 1:
        return f"It had no other request. {odds}"
    if bot == "expert":
        return f"It rated this request highest. {coach.reason(request, chosen=True)} {odds}"
    if bot in ("memory", "sharp") and belief.sure_hit(request):
        return f"It took a sure hit. {coach.evidence(request)}"
    reasons = {
        "random": "It picked by chance.",
        "easy": "It picked by chance, favouring what it had asked for lately.",
        "casual": "This came next in its hand.",
        "memory": "With no sure hit, it chose what it had gone longest without asking for.",
        "sharp": "With no sure hit, this had the best mix of chance and cards held.",
    }
    return f"{reasons[bot]} {odds}"


def _knowledge(belief: Belief, names: Names) -> str:
    """What the public events had proved to this seat about the other hands."""
    facts = []
    for seat in belief.others:
        proven = belief.clues.hands[seat].proven
        held = [names.several(proven[rank.order], rank) for rank in RANKS if proven[rank.order]]
        lacked = [
            names.plural(each.rank)
            for each in belief.view.legal
            if each.target == seat and belief.sure_miss(each)
        ]
        parts = [held and f"at least {listed(held)}", lacked and f"no {' or '.join(lacked)}"]
        if held or lacked:
            facts.append(f"{names.seat(seat)} had {', but '.join(part for part in parts if part)}")
    who = names.subject(belief.view.seat)
    if not facts:
        return f"{who} knew nothing certain about the other cards."
    return f"{who} knew that {'; '.join(facts)}."


def _lucky(belief: Belief, request: Request) -> float:
    """After a miss the unseen copies are in the pond, or hidden in a third hand."""
    view, rank = belief.view, request.rank.order
    if not (view.pond_size and view.rules.lucky_draw and belief.in_pond[rank]):
        return 0.0
    third = sum(belief.expected[seat][rank] for seat in belief.others if seat != request.target)
    in_pond = belief.unseen[rank] * belief.in_pond[rank] / (belief.in_pond[rank] + third)
    return min(in_pond / view.pond_size, 1.0)
