"""The bots that follow a rule of thumb."""

from gofish.bots.base import BuiltInBot
from gofish.events import Asked
from gofish.view import Request, View

# The easy bot likes the ranks of its last few requests this many times more than the rest.
FAVOURITES, FONDNESS = 3, 5
# What holding none, one, two or three of a rank adds to a chance, found by simulation.
HOLDING_BONUS = (0.0, 0.0, 0.59, 1.3)


class RandomBot(BuiltInBot):
    thinking = "Asks for any of its ranks, by chance."

    def _choose(self, view: View) -> Request:
        return self._blindly(view, view.legal)


class EasyBot(BuiltInBot):
    thinking = "Forgets what it has heard, and keeps coming back to its favourite cards."

    def _choose(self, view: View) -> Request:
        asked = [e.rank for e in view.events if isinstance(e, Asked) and e.seat == view.seat]
        favourites = [each for each in view.legal if each.rank in asked[-FAVOURITES:]]
        return self._blindly(view, [*view.legal, *favourites * FONDNESS])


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
        asked_at = belief.clues.hands[view.seat].habits.asked_at
        stalest = self._best(view, belief.open_requests(), lambda each: -asked_at[each.rank.order])
        return self._likeliest_seat(belief, stalest.rank)


class SharpBot(BuiltInBot):
    thinking = "Takes sure hits, works out the odds of the rest, and chases nearly made books."

    def _choose(self, view: View) -> Request:
        belief = self._belief(view)
        sure = [request for request in view.legal if belief.sure_hit(request)]
        return self._best(
            view,
            sure or belief.open_requests(),
            lambda each: belief.chance(each) + HOLDING_BONUS[belief.held[each.rank.order]],
        )
