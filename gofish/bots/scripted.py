"""The bots that follow a rule of thumb."""

from gofish.bots.base import BuiltInBot
from gofish.events import Asked
from gofish.view import Request, View


class RandomBot(BuiltInBot):
    thinking = "Asks for any of its ranks, by chance."

    def _choose(self, view: View) -> Request:
        request = self._dice(view).pick(view.legal)
        if view.pond_size or view.players == 2:
            return request
        # With no pond a miss changes nothing, so blind requests would only drag the game out.
        return self._likeliest_seat(self._belief(view), request.rank)


class CasualBot(BuiltInBot):
    thinking = "Works through its hand in order and remembers nothing else."

    def _choose(self, view: View) -> Request:
        for event in reversed(view.events):
            if isinstance(event, Asked) and event.seat == view.seat:
                last = (event.rank.order, event.target)
                later = (each for each in view.legal if (each.rank.order, each.target) > last)
                return next(later, view.legal[0])
        return view.legal[0]


class MemoryBot(BuiltInBot):
    thinking = "Remembers every request, takes sure hits, and otherwise varies what it asks for."

    def _choose(self, view: View) -> Request:
        belief = self._belief(view)
        if sure := [request for request in view.legal if belief.sure_hit(request)]:
            return self._best(view, sure, lambda each: belief.held[each.rank.order])
        asked_at = belief.clues.hands[view.seat].asked_at
        stalest = self._best(view, belief.open_requests(), lambda each: -asked_at[each.rank.order])
        return self._likeliest_seat(belief, stalest.rank)
