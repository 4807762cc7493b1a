"""What a bot is, and what the built-in ones share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Protocol
from zlib import crc32

from gofish.cards import Rank
from gofish.errors import IllegalRequest
from gofish.knowledge import Belief, ClueCache
from gofish.shuffle import Random
from gofish.view import Request, View
from gofish.words.bots import Voice, no_other_request

# Merits this close are a tie, so that rounding cannot make two machines choose differently.
TIE_DIGITS = 9


class Bot(Protocol):
    def choose(self, view: View) -> Request:
        """One of `view.legal`."""


class Commentator(Protocol):
    """Puts what is known about a position into words, for a bot to quote."""

    def evidence(self, request: Request) -> str: ...

    def reason(self, request: Request, chosen: bool = False) -> str: ...


class BuiltInBot(ABC):
    """A bot whose choice depends on its seed and the view alone."""

    voice: Voice
    edition = 1
    """Goes up whenever its choices change, so that older games are not checked against it."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._clue_cache = ClueCache()

    def choose(self, view: View) -> Request:
        if not view.legal:
            raise IllegalRequest(f"seat {view.seat} has no request to make now")
        return self._choose(view)

    def explain(self, belief: Belief, request: Request, commentator: Commentator) -> str:
        """Why it made this request."""
        if len(belief.view.legal) == 1:
            return no_other_request()
        return self._explain(belief, request, commentator)

    @abstractmethod
    def _choose(self, view: View) -> Request: ...

    def _explain(self, belief: Belief, request: Request, commentator: Commentator) -> str:
        return self.voice.explain()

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
