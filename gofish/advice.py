"""Ranks a seat's legal requests as the expert would, and says why, from its view alone."""

from dataclasses import dataclass

from gofish.bots.expert import ExpertBot
from gofish.events import Asked
from gofish.knowledge import Belief
from gofish.knowledge.judgement import hit_chances, merits
from gofish.view import Request, View
from gofish.words import coach as words
from gofish.words.names import Names
from gofish.words.phrases import paragraph

# With so few cards in the pond, who takes the last one decides the game.
ENDGAME_POND = 6
# Expected copies in the pond by which one rank must lead another to be called the likelier draw.
CLEAR_LEAD = 0.25


@dataclass(frozen=True)
class Advice:
    request: Request
    chance: float
    """The chance of a hit, from 0 to 1. It is 0 or 1 only when that is certain."""
    reason: str

    def sentence(self, names: Names) -> str:
        return paragraph(words.ask_for(self.request, self.chance, names), self.reason)


def advise(view: View, names: Names | None = None) -> list[Advice]:
    """Every legal request, best first."""
    if not view.legal:
        return []
    coach = Coach(Belief(view), names or Names.anonymous(view.players, view.seat))
    return [Advice(each, coach.chances[each], coach.reason(each)) for each in coach.ranking]


class Coach:
    """The expert's opinion of one position. Its reasons are facts that bear that opinion out."""

    def __init__(self, belief: Belief, names: Names) -> None:
        self.belief, self.view, self.names = belief, belief.view, names
        self.merits, self.chances = merits(belief), hit_chances(belief)
        best = ExpertBot(0).favourite(belief, self.merits)
        self.ranking = sorted(self.view.legal, key=lambda each: (each != best, -self.merits[each]))

    def reason(self, request: Request, chosen: bool = False) -> str:
        """A request that is the best, or was `chosen`, is also set against the likeliest."""
        likeliest = max(self.ranking, key=self.chances.__getitem__)
        highest, chance = self.chances[likeliest], self.chances[request]
        if highest > chance and (chosen or request == self.ranking[0]):
            admission = words.likelier(likeliest, highest, chance, self.names)
            return paragraph(admission, self._why_better(request, likeliest))
        return self.evidence(request)

    def evidence(self, request: Request) -> str:
        """What is known about this request."""
        belief, names, rank = self.belief, self.names, request.rank.order
        hand = belief.clues.hands[request.target]
        if hand.proven[rank]:
            return words.asked_for_it(request, self._turns_ago(request), hand.proven[rank], names)
        if belief.sure_hit(request):
            return words.must_have_it(request, names)
        if not belief.unseen[rank]:
            return words.all_elsewhere(request, names)
        if belief.sure_miss(request):
            return words.had_none(request, names)
        if belief.held[rank] > 1:
            return words.holding(self.view, request, names)
        return words.could_have_it(request, hand.possible[rank], names)

    def _turns_ago(self, request: Request) -> int:
        """How many of its own turns ago the seat to be asked last asked for the rank."""
        turns, next_asker = 0, None
        for event in reversed(self.view.events):
            if not isinstance(event, Asked):
                continue
            if event.seat == request.target and next_asker != request.target:
                turns += 1
            if event.seat == request.target and event.rank == request.rank:
                break
            next_asker = event.seat
        return turns

    def _why_better(self, request: Request, likeliest: Request) -> str:
        belief, view, names = self.belief, self.view, self.names
        rank, other = request.rank.order, likeliest.rank.order
        shown = belief.clues.hands[view.seat].proven
        if belief.sure_miss(request):
            return words.miss_on_purpose()
        if belief.sure_hit(likeliest) and not shown[other]:
            return words.can_wait(view.seat, likeliest, names)
        if belief.held[rank] > belief.held[other]:
            return words.holding(view, request, names)
        if shown[rank] and not shown[other]:
            return words.known_already(view.seat, request, names)
        if 0 < view.pond_size <= ENDGAME_POND:
            return words.last_card_matters()
        if belief.held[other] > belief.held[rank] and not shown[other]:
            return words.miss_would_tell(view.seat, likeliest, names)
        if view.rules.lucky_draw and belief.in_pond[rank] > belief.in_pond[other] + CLEAR_LEAD:
            return words.likelier_draw(request, names)
        return words.learned()
