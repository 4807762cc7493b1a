"""The bots that forget. They never consult a `Belief`, which forgets nothing."""

from abc import abstractmethod

from gofish.bots.base import BuiltInBot, MotiveName
from gofish.bots.knowledge.recollection import Recollection
from gofish.engine.events import Asked
from gofish.engine.shuffle import Random
from gofish.engine.view import Request, View

# The table's last few requests are fresh: anyone watching would still recall them.
FRESH_REQUESTS = 3
# The friendly bot also recalls its own last few, however long the round has taken.
OWN_REQUESTS = 2
# With each request, it loses an older clue with a chance of the number of seats in this many.
# Tuned by simulation, so that a forgetful person wins about a fair share at any table.
FORGETTING_ODDS = 14
# Each seat beyond this many makes it keener to guess with a rank that it holds several of.
# Without that, a person with a good memory wins too often at a large table.
SMALL_TABLE = 3
# A clue's durability is drawn from this many steps, which is fine enough to pass for a fraction.
DURABILITY_STEPS = 2**32


def _requests_made(view: View) -> list[Asked]:
    return [event for event in view.events if isinstance(event, Asked)]


class ForgetfulBot(BuiltInBot):
    """A bot that takes a sure hit when it recalls one, and otherwise guesses."""

    usual_motive = "guess"

    @abstractmethod
    def _recollection(self, view: View) -> Recollection: ...

    @abstractmethod
    def _guess(self, view: View, requests: list[Request]) -> Request: ...

    def _choose(self, view: View) -> Request:
        recollection = self._recollection(view)
        if sure := recollection.sure_hits():
            return self._best(view, sure, lambda each: view.copies(each.rank))
        return self._guess(view, recollection.open_requests())

    def motive(self, view: View, request: Request) -> MotiveName:
        return "sure_hit" if request in self._recollection(view).sure_hits() else self.usual_motive


class EasyBot(ForgetfulBot):
    """While the pond lasts, it ignores the table and asks for the cards it has held longest.

    After that only a hit moves the game on, so it heeds the fresh requests, and no others.
    """

    edition = 2

    def _choose(self, view: View) -> Request:
        if not view.pond_size:
            return super()._choose(view)
        still_held = [card for card in view.drawn if card in view.hand]
        dealt = view.drawn[: view.rules.hand_size(view.players)]
        oldest = [card for card in still_held if card in dealt] or still_held[:1]
        ranks = {card.rank for card in oldest}
        requests = [each for each in view.legal if each.rank in ranks]
        # Not chasing books is what leaves a person clearly ahead of it at a table of two.
        return self._best(view, requests, lambda each: -view.copies(each.rank))

    def motive(self, view: View, request: Request) -> MotiveName:
        return "oldest_cards" if view.pond_size else super().motive(view, request)

    def _recollection(self, view: View) -> Recollection:
        latest = len(_requests_made(view))
        return Recollection(view, lambda number: latest - number < FRESH_REQUESTS)

    def _guess(self, view: View, requests: list[Request]) -> Request:
        """The one it has gone longest without making, so that it must come to a hit."""
        made_at = {
            (asked.target, asked.rank): number
            for number, asked in enumerate(_requests_made(view), 1)
            if asked.seat == view.seat
        }
        return self._best(view, requests, lambda each: -made_at.get((each.target, each.rank), 0))


class FriendlyBot(ForgetfulBot):
    def _recollection(self, view: View) -> Recollection:
        made = _requests_made(view)
        own = [number for number, asked in enumerate(made, 1) if asked.seat == view.seat]

        def recalls(number: int) -> bool:
            if number in own[-OWN_REQUESTS:]:
                return True
            return self._has_lasted(number, len(made) - number, view.players)

        return Recollection(view, recalls)

    def _has_lasted(self, number: int, age: int, seats: int) -> bool:
        """Whether a request is still recalled, `age` requests later.

        Its durability is fixed by its number while the bar only rises, so what is forgotten
        stays forgotten. Whole numbers keep the answer the same on every machine.
        """
        risks = age - FRESH_REQUESTS + 1
        if risks <= 0:
            return True
        kept: int = (FORGETTING_ODDS - seats) ** risks
        out_of: int = FORGETTING_ODDS**risks
        durability = Random(self.seed, number).below(DURABILITY_STEPS)
        bar = DURABILITY_STEPS - DURABILITY_STEPS * kept // out_of
        return durability >= bar

    def _guess(self, view: View, requests: list[Request]) -> Request:
        keenness = max(view.players - SMALL_TABLE, 0)
        tickets = []
        for request in requests:
            tickets += [request] * view.copies(request.rank) ** keenness
        return self._random(view).pick(tickets)
