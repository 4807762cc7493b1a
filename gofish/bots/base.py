"""What a bot is, and what the built-in ones share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Literal, Protocol
from zlib import crc32

from gofish.bots.knowledge import Belief, ClueCache
from gofish.engine.cards import Rank
from gofish.engine.errors import IllegalRequest
from gofish.engine.shuffle import Random
from gofish.engine.view import Request, View

# Merits this close are a tie, so that rounding cannot make two machines choose differently.
TIE_DIGITS = 9


MotiveName = Literal[
    "by_chance", "oldest_cards", "in_order", "guess", "sure_hit", "stalest", "best_mix", "rating"
]
"""Why a built-in bot made a request."""


class Bot(Protocol):
    def choose(self, view: View) -> Request:
        """One of `view.legal`."""


class BuiltInBot(ABC):
    """A bot whose choice depends on its seed and the view alone."""

    usual_motive: MotiveName
    edition = 1
    """Goes up whenever its choices change, so that older games are not checked against it."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._clue_cache = ClueCache()

    def choose(self, view: View) -> Request:
        if not view.legal:
            raise IllegalRequest(f"seat {view.seat} has no request to make now")
        return self._choose(view)

    def motive(self, view: View, request: Request) -> MotiveName:
        """Why it chose this request."""
        return self.usual_motive

    @abstractmethod
    def _choose(self, view: View) -> Request: ...

    def _belief(self, view: View) -> Belief:
        return Belief(view, self._clue_cache.clues(view))

    def _random(self, view: View) -> Random:
        """Randomness drawn afresh from the position, so that no earlier call can affect it."""
        ranks = "".join([card.rank for card in view.hand])
        return Random(self.seed, len(view.events), crc32(ranks.encode()))

    def _best(
        self, view: View, requests: Sequence[Request], merit: Callable[[Request], float]
    ) -> Request:
        """The request of most merit, with ties broken at random."""
        merits = [round(merit(request), TIE_DIGITS) for request in requests]
        best = max(merits)
        tied = [request for request, its in zip(requests, merits, strict=True) if its == best]
        return tied[0] if len(tied) == 1 else self._random(view).pick(tied)

    def _likeliest_seat(self, belief: Belief, rank: Rank) -> Request:
        """The request for this rank with the best chance of a hit."""
        requests = [request for request in belief.view.legal if request.rank is rank]
        if len(requests) == 1:
            return requests[0]
        return self._best(belief.view, requests, belief.chance)
