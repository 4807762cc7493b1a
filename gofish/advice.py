"""Ranks a seat's legal requests as the expert would, and says why, from its view alone."""

from dataclasses import dataclass

from gofish.bots.expert import ExpertBot
from gofish.events import Asked
from gofish.knowledge import Belief
from gofish.knowledge.judgement import hit_chances, merits
from gofish.names import Names, capital, number, percent
from gofish.view import Request, View

# With so few cards in the pond, who takes the last one decides the game.
ENDGAME_POND = 6


@dataclass(frozen=True)
class Advice:
    request: Request
    chance: float
    """The chance of a hit, from 0 to 1. It is 0 or 1 only when that is certain."""
    reason: str

    def sentence(self, view: View, names: Names) -> str:
        whom = f" {names.seat(self.request.target)}" if view.players > 2 else ""
        chance = f" ({percent(self.chance)} chance)" if 0 < self.chance < 1 else ""
        return f"Ask{whom} for {names.plural(self.request.rank)}{chance}. {self.reason}"


def advise(view: View, names: Names | None = None) -> list[Advice]:
    """Every legal request, best first."""
    if not view.legal:
        return []
    if names is None:
        duel = Names(("The other player",) * 2, view.seat)
        names = duel if view.players == 2 else Names.numbered(view.players, view.seat)
    coach = Coach(Belief(view), names)
    return [Advice(each, coach.chances[each], coach.reason(each)) for each in coach.ranking]


class Coach:
    """The expert's opinion of one position. Its reasons are facts that bear that opinion out."""

    def __init__(self, belief: Belief, names: Names) -> None:
        self.belief, self.view, self.names = belief, belief.view, names
        self.merits, self.chances = merits(belief), hit_chances(belief)
        best = ExpertBot(0).favourite(belief, self.merits)
        self.ranking = sorted(self.view.legal, key=lambda each: (each != best, -self.merits[each]))
        self._mine = self.view.seat == names.you

    def reason(self, request: Request, chosen: bool = False) -> str:
        """A request that is the best, or was `chosen`, is also set against the likeliest."""
        likeliest = max(self.ranking, key=self.chances.__getitem__)
        outdone = self.chances[likeliest] > self.chances[request]
        if outdone and (chosen or request == self.ranking[0]):
            return f"{self._likelier(likeliest, request)}, but {self._because(request, likeliest)}."
        return self.evidence(request)

    def evidence(self, request: Request) -> str:
        """What is known about this request."""
        belief, names, rank, target = self.belief, self.names, request.rank, request.target
        they, ranks, hand = names.subject(target), names.plural(rank), belief.clues.hands[target]
        has = names.has(target)
        if proven := hand.proven[rank.order]:
            still = f"still {has} at least {number(proven)}"
            return f"{they} asked for {ranks} {self._when(request)} and {still}."
        if belief.sure_hit(request):
            return f"{they} must have {names.one(rank)}: there is nowhere else for it to be."
        if not belief.unseen[rank.order]:
            return f"{they} cannot have any {ranks}: they are all known to be elsewhere."
        if belief.sure_miss(request):
            return f"{they} had no {ranks}, and cannot have drawn one since."
        if belief.held[rank.order] > 1:
            return f"{capital(self._holding(request))}."
        cards = hand.possible[rank.order]
        could = "one card that could be" if cards == 1 else f"{number(cards)} cards that could be"
        return f"{they} {has} {could} {names.one(rank)}."

    def _when(self, request: Request) -> str:
        """How many of its own turns ago a seat last asked for a rank."""
        turns, later = 0, None
        for event in reversed(self.view.events):
            if isinstance(event, Asked):
                turns += event.seat == request.target != later
                if (event.seat, event.rank) == (request.target, request.rank):
                    break
                later = event.seat
        return "last turn" if turns == 1 else f"{number(turns)} turns ago"

    def _holding(self, request: Request) -> str:
        held, rules = self.belief.held[request.rank.order], self.view.rules
        gain = "makes a book" if held == rules.book_size - 1 else "brings a book close"
        holds = "you hold" if self._mine else "it holds"
        return f"{holds} {self.names.several(held, request.rank)}, so a hit {gain}"

    def _likelier(self, likeliest: Request, request: Request) -> str:
        whom = "" if likeliest.target == request.target else f" {self.names.seat(likeliest.target)}"
        chance = self.chances[likeliest]
        how = "a sure hit" if chance == 1 else f"likelier to hit ({percent(chance)})"
        if chance < 1 and percent(chance) == percent(self.chances[request]):
            how = "a shade likelier to hit"
        return f"Asking{whom} for {self.names.plural(likeliest.rank)} is {how}"

    def _because(self, request: Request, likeliest: Request) -> str:
        belief, view, names = self.belief, self.view, self.names
        rank, other = request.rank.order, likeliest.rank.order
        shown, your = belief.clues.hands[view.seat].proven, "your" if self._mine else "its"
        if belief.sure_miss(request):
            return "a miss on purpose draws a card, and keeps the other cards a secret"
        if belief.sure_hit(likeliest) and not shown[other]:
            return f"it can wait while nobody knows of {your} {names.plural(likeliest.rank)}"
        if belief.held[rank] > belief.held[other]:
            return self._holding(request)
        if shown[rank] and not shown[other]:
            known = f"{your} {names.plural(request.rank)} are known already"
            return f"it gives a secret away, and {known}"
        if 0 < view.pond_size <= ENDGAME_POND:
            return "the pond is nearly empty, and who draws its last card matters more than a hit"
        if belief.held[other] > belief.held[rank] and not shown[other]:
            return f"a miss would tell everyone about {your} {names.plural(likeliest.rank)}"
        if view.rules.lucky_draw and belief.in_pond[rank] > belief.in_pond[other] + 0.25:
            return f"after a miss, {names.one(request.rank)} is the likelier lucky draw"
        return "the expert has learned that this one wins a little more often in the end"
