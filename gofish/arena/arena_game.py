"""One game of a match. It plays the built-in bots itself, and waits for a guest's requests."""

from collections import Counter
from copy import copy
from dataclasses import dataclass, field, replace
from functools import lru_cache

from gofish.arena.codebook import Turn
from gofish.arena.entrants import Entrant
from gofish.arena.faults import Fault
from gofish.bots import BOTS
from gofish.engine.documents import Document
from gofish.engine.errors import IllegalRequest
from gofish.engine.events import Asked
from gofish.engine.game import Game
from gofish.engine.seats import AVATARS, GUEST, MAX_NAME, Seat
from gofish.engine.shuffle import Random
from gofish.engine.view import Request

MAX_REQUESTS = 1000

Pair = tuple[Entrant, Entrant]
"""A challenger, and the rival that takes every other seat."""


@dataclass(frozen=True)
class MatchTerms:
    rules: str = "classic"
    players: int = 2
    seed: int = 0
    house: dict[str, int | bool] = field(default_factory=dict, hash=False)


@lru_cache(maxsize=256)  # Every seat of every pairing plays it.
def _dealt(terms: MatchTerms, deal: int) -> Game:
    return Game(terms.rules, terms.players, seed=Random(terms.seed, deal).seed(), house=terms.house)


class ArenaGame:
    def __init__(self, pair: Pair, terms: MatchTerms, deal: int, own: int) -> None:
        """With the challenger in the seat `own`."""
        self.pair, self.deal, self.own = pair, deal, own
        self.entrants = [pair[seat != own] for seat in range(terms.players)]
        self.fault: Fault | None = None
        """The bot that it names has lost the game by it."""
        self.awaited: str | None = None
        """The guest that is on turn, or None once the game has ended."""
        self._game = copy(_dealt(terms, deal))
        luck = Random(terms.seed, deal, *(each.stream for each in self.entrants))
        self._seeds = [luck.seed() for _ in self.entrants]
        self._bots = [
            BOTS[each.place](seed) if each.is_built_in else None
            for each, seed in zip(self.entrants, self._seeds, strict=True)
        ]
        self._has_asked: set[int] = set()
        self._requests = 0
        self._go_on()

    @property
    def share(self) -> float:
        """The challenger's part of the win: 1, or 1/n in a tie of n seats, or 0."""
        if self.fault:
            return float(self.fault.bot != self.pair[0].name)
        winners = self._game.winners
        return 1 / len(winners) if self.own in winners else 0

    def turn(self, table: int) -> Turn:
        """For the awaited guest. No other game under way has this table's number."""
        seat = self._game.turn
        seed = None if seat in self._has_asked else self._seeds[seat]
        self._has_asked.add(seat)
        return table * len(self._seeds) + seat, seed, self._game.view(seat)

    def play(self, request: Request) -> None:
        try:
            self._game.play(request)
        except IllegalRequest as error:
            self.forfeit(Fault(str(self.awaited), "illegal", str(error)))
        else:
            self._requests += 1
            self._go_on()

    def forfeit(self, fault: Fault) -> None:
        self.fault, self.awaited = replace(fault, record=self.record()), None

    def record(self) -> Document:
        seats = [vars(self._seat(number)) for number in range(len(self.entrants))]
        return {**self._game.record(), "seats": seats}

    def _go_on(self) -> None:
        game = self._game
        while not game.over:  # It may be over at the deal.
            if self._requests == MAX_REQUESTS:
                return self.forfeit(Fault(self._staller().name, "stalled"))
            seat = game.turn
            if not (bot := self._bots[seat]):
                self.awaited = self.entrants[seat].name
                return None
            game.play(bot.choose(game.view(seat)))
            self._requests += 1
        self.awaited = None
        return None

    def _seat(self, number: int) -> Seat:
        entrant = self.entrants[number]
        name = f"{entrant.name} {number}" if self.entrants.count(entrant) > 1 else entrant.name
        bot, edition = (
            (entrant.place, BOTS[entrant.place].edition) if entrant.is_built_in else (GUEST, 0)
        )
        return Seat(name[-MAX_NAME:], AVATARS[number], bot, self._seeds[number], edition)

    def _staller(self) -> Entrant:
        """Of the seats that have asked lately: a guest if there is one, and then the busiest."""
        recent = self._game.onlooker_view().events[-200:]
        requests = Counter(event.seat for event in recent if isinstance(event, Asked))
        return self.entrants[max(requests, key=lambda seat: (not self._bots[seat], requests[seat]))]
