"""One seat's position as the coach sees it: what is sure, what is likely, and what to do."""

from collections.abc import Iterable
from functools import cached_property

from gofish.bots.expert import ExpertBot
from gofish.bots.knowledge import Belief, Bounds, Clues
from gofish.bots.knowledge.judgement import hit_chances, merits
from gofish.engine.cards import Rank
from gofish.engine.view import Request, View


class Position:
    def __init__(self, view: View, clues: Clues | None = None) -> None:
        self.view = view
        self.belief = Belief(view, clues)
        self.bounds = Bounds(self.belief)

    @cached_property
    def chances(self) -> dict[Request, float]:
        return hit_chances(self.belief, self.bounds) if self.view.legal else {}

    @cached_property
    def merits(self) -> dict[Request, float]:
        return merits(self.belief)

    @cached_property
    def ranking(self) -> list[Request]:
        """The legal requests in the expert's order."""
        best = ExpertBot(0).favourite(self.belief, self.merits)
        return sorted(self.view.legal, key=lambda each: (each != best, -self.merits[each]))

    @cached_property
    def sure_hits(self) -> list[Request]:
        return [each for each in self.view.legal if self.bounds.sure_hit(each)]

    @cached_property
    def hinted(self) -> Request:
        """The expert's choice among the sure hits, or else among the guesses that make sense."""
        allowed = self.sure_hits or list(filter(self._makes_sense, self.view.legal))
        if len(allowed) == 1:
            return allowed[0]
        return next(each for each in self.ranking if each in allowed)

    def shortfall(self, request: Request) -> float:
        """How far the expert rates it below the hint's request."""
        return self.merits[self.hinted] - self.merits[request]

    def likelier_than(self, request: Request) -> list[Request]:
        return [each for each in self.view.legal if self.chances[each] > self.chances[request]]

    def holds_more(self, request: Request, rivals: Iterable[Request]) -> bool:
        held = self.view.copies(request.rank)
        return all(self.view.copies(each.rank) < held for each in rivals)

    def shows_less(self, request: Request, rivals: Iterable[Request]) -> bool:
        return self.has_shown(request.rank) and not any(self.has_shown(e.rank) for e in rivals)

    def has_shown(self, rank: Rank) -> bool:
        return self.belief.clues.hands[self.view.seat].proven[rank.order] > 0

    def _makes_sense(self, request: Request) -> bool:
        """It is the likeliest, or it can hit and one fact sets it above all that are likelier."""
        likelier = self.likelier_than(request)
        has_a_reason = self.holds_more(request, likelier) or self.shows_less(request, likelier)
        return not likelier or (has_a_reason and self.chances[request] > 0)
