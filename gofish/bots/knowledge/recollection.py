"""What a seat with an imperfect memory has kept of the requests that it heard."""

from collections.abc import Callable

from gofish.engine.cards import Rank
from gofish.engine.events import Asked, Booked, Denied, Gave
from gofish.engine.view import Request, View


class Recollection:
    """The clues about a seat's own ranks, from just the requests that it recalls.

    Requests are numbered from 1. A clue may be missing but is never out of date: cards
    that were seen to leave a hand are not looked for there, even if that request is forgotten.
    """

    def __init__(self, view: View, recalls: Callable[[int], bool]) -> None:
        self._held: set[tuple[int, Rank]] = set()
        self._lacked_at: dict[tuple[int, Rank], int] = {}
        own_ranks = {card.rank for card in view.hand}
        number, recalled = 0, False
        for event in view.events:
            if isinstance(event, Asked):
                number += 1
                recalled = event.rank in own_ranks and recalls(number)
                self._lacked_at.pop((event.seat, event.rank), None)
                if recalled:
                    self._held.add((event.seat, event.rank))
            elif isinstance(event, Denied | Gave):
                self._held.discard((event.seat, event.rank))
                if recalled:
                    self._lacked_at[event.seat, event.rank] = number
            elif isinstance(event, Booked):
                self._held.discard((event.seat, event.rank))
        self._legal = view.legal

    def sure_hits(self) -> list[Request]:
        """The legal requests to a seat that it recalls asking for the rank."""
        return [each for each in self._legal if (each.target, each.rank) in self._held]

    def open_requests(self) -> list[Request]:
        """The legal requests that it recalls nothing against, or else the oldest failure."""
        failed_at = [self._lacked_at.get((each.target, each.rank), 0) for each in self._legal]
        oldest = min(failed_at)
        return [each for each, at in zip(self._legal, failed_at, strict=True) if at == oldest]
