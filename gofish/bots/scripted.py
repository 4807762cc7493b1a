"""The bots that follow a rule of thumb."""

from gofish.bots.base import BuiltInBot, MotiveName
from gofish.engine.events import Asked
from gofish.engine.view import Request, View

# What holding none, one, two or three of a rank adds to a chance, found by simulation.
HOLDING_BONUS = (0.0, 0.0, 0.59, 1.3)


class RandomBot(BuiltInBot):
    usual_motive = "by_chance"

    def _choose(self, view: View) -> Request:
        request = self._random(view).pick(view.legal)
        if view.pond_size or view.players == 2:
            return request
        # With no pond a miss changes nothing, so blind requests would only drag the game out.
        return self._likeliest_seat(self._belief(view), request.rank)


class CasualBot(BuiltInBot):
    usual_motive = "in_order"

    def _choose(self, view: View) -> Request:
        for event in reversed(view.events):
            if isinstance(event, Asked) and event.seat == view.seat:
                last = (event.rank.order, event.target)
                later = (each for each in view.legal if (each.rank.order, each.target) > last)
                return next(later, view.legal[0])
        return view.legal[0]


class SureHitBot(BuiltInBot):
    """A bot that takes a sure hit whenever it has one."""

    def motive(self, view: View, request: Request) -> MotiveName:
        return "sure_hit" if self._belief(view).sure_hit(request) else self.usual_motive


class MemoryBot(SureHitBot):
    usual_motive = "stalest"

    def _choose(self, view: View) -> Request:
        belief = self._belief(view)
        if sure := [request for request in view.legal if belief.sure_hit(request)]:
            return self._best(view, sure, lambda each: belief.held[each.rank.order])
        asked_at = belief.clues.hands[view.seat].habits.asked_at
        stalest = self._best(view, belief.open_requests(), lambda each: -asked_at[each.rank.order])
        return self._likeliest_seat(belief, stalest.rank)


class SharpBot(SureHitBot):
    usual_motive = "best_mix"

    def _choose(self, view: View) -> Request:
        belief = self._belief(view)
        sure = [request for request in view.legal if belief.sure_hit(request)]
        return self._best(
            view,
            sure or belief.open_requests(),
            lambda each: belief.chance(each) + HOLDING_BONUS[belief.held[each.rank.order]],
        )
