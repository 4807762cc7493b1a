"""One seat's position as the coach sees it: what is sure, what is likely, and what to do."""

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
        """The expert's choice, were it made to take every sure hit and never to miss on purpose."""
        can_hit = [each for each in self.view.legal if not self.bounds.sure_miss(each)]
        allowed = self.sure_hits or can_hit or self.view.legal
        if len(allowed) == 1:
            return allowed[0]
        return next(each for each in self.ranking if each in allowed)

    def has_shown(self, rank: Rank) -> bool:
        return self.belief.clues.hands[self.view.seat].proven[rank.order] > 0
