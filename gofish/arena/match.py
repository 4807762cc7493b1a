"""One bot against another, each deal played from every seat."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, variance
from typing import TypeVar

from gofish.arena.entrants import Entrant, in_one_line, own_traceback
from gofish.documents import Document
from gofish.errors import IllegalRequest
from gofish.events import Asked
from gofish.game import Game
from gofish.seats import AVATARS, MAX_NAME, Seat
from gofish.shuffle import Random

T = TypeVar("T")

MAX_REQUESTS = 1000

Watch = Callable[[str, Callable[[], Document]], None]
"""Told a guest's name, and how to get the record so far, just before that guest's code runs."""


@dataclass(frozen=True)
class Terms:
    rules: str = "classic"
    players: int = 2
    seed: int = 0
    house: dict[str, int | bool] = field(default_factory=dict)


@dataclass
class Fault(Exception):
    """A bot broke the game. The record ends at the position that it failed in."""

    bot: str
    problem: str
    record: Document | None = None
    traceback: str = ""

    def __reduce__(self) -> tuple[object, ...]:
        return Fault, (self.bot, self.problem, self.record, self.traceback)


@dataclass(frozen=True)
class Outcome:
    share: float
    """The challenger's part of the win: 1, or 1/n in a tie of n seats, or 0."""
    seat: int
    record: Document


@dataclass(frozen=True)
class Score:
    percent: float
    margin: float | None
    """Half the width of the 95% interval; one deal has none."""

    def __str__(self) -> str:
        return f"{self.percent:.1f}" + ("" if self.margin is None else f" ±{self.margin:.1f}")

    @classmethod
    def of(cls, deals: Sequence[float]) -> "Score":
        """From each deal's mean share. The games of one deal are not independent; deals are."""
        count = len(deals)
        if count < 2:
            return cls(100 * fmean(deals), None)
        # Nearly Student's t. The floor keeps a few equal deals from looking like certainty.
        spread = max(variance(deals), 1 / (4 * count))
        margin = (1.96 + 2.8 / (count - 1)) * sqrt(spread / count)
        return cls(100 * fmean(deals), 100 * min(margin, 1))


def play_deal(
    challenger: Entrant, rival: Entrant, terms: Terms, deal: int, watch: Watch
) -> Iterator[Outcome]:
    """The challenger takes each seat in turn, and the rival all the rest. Raises `Fault`."""
    number = Random(terms.seed, deal).seed()
    for own in range(terms.players):
        game = Game(terms.rules, terms.players, seed=number, house=terms.house)
        entrants = [challenger if seat == own else rival for seat in range(terms.players)]
        record = _play(game, entrants, Random(terms.seed, deal, own + 1), watch)
        yield Outcome(1 / len(game.winners) if own in game.winners else 0, own, record)


def _play(game: Game, entrants: Sequence[Entrant], seeds: Random, watch: Watch) -> Document:
    seats = []
    for number, each in enumerate(entrants):
        name = f"{each.name} {number}" if entrants.count(each) > 1 else each.name
        seats.append(Seat(name[-MAX_NAME:], AVATARS[number], each.kind, seeds.seed(), each.edition))

    def record() -> Document:
        return {**game.record(), "seats": [vars(seat) for seat in seats]}

    def attempt(seat: int, code: Callable[..., T], *arguments: object) -> T:
        entrant = entrants[seat]
        if entrant.is_guest:
            watch(entrant.name, record)
        try:
            return code(*arguments)
        except (Exception, SystemExit) as error:
            problem = f"raised {in_one_line(error)}"
            raise Fault(entrant.name, problem, record(), own_traceback(error)) from None

    random.seed(seeds.bits())  # So that a guest who uses `random` plays the same every time.
    bots = [attempt(number, entrants[number].make, seat.seed) for number, seat in enumerate(seats)]
    requests = 0
    while not game.over:  # It may be over at the deal.
        if requests == MAX_REQUESTS:
            problem = f"kept a game going past {MAX_REQUESTS:,} requests"
            raise Fault(_staller(game, entrants).name, problem, record())
        requests += 1
        seat = game.turn
        request = attempt(seat, bots[seat].choose, game.view(seat))
        try:
            game.play(request)
        except IllegalRequest as error:
            problem = f"made an illegal request: {error}"
            raise Fault(entrants[seat].name, problem, record()) from None
    return record()


def _staller(game: Game, entrants: Sequence[Entrant]) -> Entrant:
    """Of the seats that have asked lately: a guest if there is one, and then the busiest."""
    recent = game.onlooker_view().events[-200:]
    requests = Counter(event.seat for event in recent if isinstance(event, Asked))
    return entrants[max(requests, key=lambda seat: (entrants[seat].is_guest, requests[seat]))]
