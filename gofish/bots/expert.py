"""The strongest opponent: a trained network over what its seat can deduce."""

from collections.abc import Mapping

from gofish.bots.base import BuiltInBot
from gofish.bots.knowledge import Belief
from gofish.bots.knowledge.judgement import merits
from gofish.engine.view import Request, View


class ExpertBot(BuiltInBot):
    usual_motive = "rating"

    def _choose(self, view: View) -> Request:
        belief = self._belief(view)
        return view.legal[0] if len(view.legal) == 1 else self.favourite(belief, merits(belief))

    def favourite(self, belief: Belief, merits: Mapping[Request, float]) -> Request:
        return self._best(belief.view, belief.view.legal, merits.__getitem__)
