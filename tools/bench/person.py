"""How a forgetful stand-in for a person fares against the levels.

The stand-in shares no code with the bots, so that a fault in one cannot hide in the other.
The levels are tuned so that it wins at least 1.3 times an even share against `easy`, and 0.85 to
1.3 times against `friendly`.
"""

import math
import random
from dataclasses import dataclass
from statistics import fmean, median

from gofish import Asked, Booked, Denied, Game, Gave, Request, View, make_bot
from gofish.arena.arena_game import MAX_REQUESTS
from gofish.arena.scores import Score
from tools.bench import Figures

# Deals from this number on played no part in tuning the bots.
FIRST_DEAL = 1_000_000
SEATS = (2, 4, 6)
HALF_LIVES = (4, 10)
# The games behind each figure: many for the plain stand-in against the two levels tuned for
# it, and fewer for the rest. A deal is played from every seat, so large tables get fewer deals.
MANY_GAMES, FEW_GAMES = 6000, 1200
# The games whose lengths are counted, at each table.
TIMED_GAMES = 500

Place = tuple[int, str]
"""A seat and a rank."""


@dataclass(frozen=True)
class Style:
    half_life: int
    """The requests after which a clue is recalled half the time."""
    recalls_denials: bool = False
    """Whether it also avoids a seat that it recalls having none of the rank."""
    asks_for_most_held: bool = False
    """Whether it guesses with a rank that it holds most of, rather than any."""

    def __str__(self) -> str:
        denials = ", denials" if self.recalls_denials else ""
        most_held = ", most held" if self.asks_for_most_held else ""
        return f"half-life {self.half_life}{denials}{most_held}"


class Person:
    """Takes a sure hit when it recalls the clue, and otherwise guesses. It plays one game."""

    def __init__(self, style: Style, seed: int) -> None:
        self.style = style
        self._chance = random.Random(seed)
        self._events_read = 0
        self._requests = 0
        # For each place, the number of the request that last showed it full, or empty.
        self._held: dict[Place, int] = {}
        self._lacked: dict[Place, int] = {}

    def choose(self, view: View) -> Request:
        self._listen(view)
        if sure := [each for each in view.legal if self._recalls(self._held, each)]:
            return self._chance.choice(sure)
        guesses = list(view.legal)
        if self.style.recalls_denials:
            guesses = [each for each in guesses if not self._recalls(self._lacked, each)] or guesses
        if self.style.asks_for_most_held:
            most = max(view.copies(each.rank) for each in guesses)
            guesses = [each for each in guesses if view.copies(each.rank) == most]
        return self._chance.choice(guesses)

    def _recalls(self, clues: dict[Place, int], request: Request) -> bool:
        heard_at = clues.get((request.target, request.rank))
        if heard_at is None:
            return False
        age = self._requests - heard_at
        return self._chance.random() < math.pow(0.5, age / self.style.half_life)

    def _listen(self, view: View) -> None:
        for event in view.events[self._events_read :]:
            if isinstance(event, Asked):
                self._requests += 1
                self._held[event.seat, event.rank] = self._requests
                self._lacked.pop((event.seat, event.rank), None)
            elif isinstance(event, Denied | Gave | Booked):
                self._lacked[event.seat, event.rank] = self._requests
                self._held.pop((event.seat, event.rank), None)
        self._events_read = len(view.events)


def share_of_win(style: Style, level: str, seats: int, deal: int, own: int) -> float:
    """The stand-in's part of the win, from the seat `own`, with the level in all the rest."""
    game = Game("classic", seats, seed=deal)
    seeds = random.Random(f"{deal} {own}")
    players = [make_bot(level, seeds.getrandbits(32)) for _ in range(seats)]
    players[own] = Person(style, seeds.getrandbits(32))
    for _ in range(MAX_REQUESTS):
        game.play(players[game.turn].choose(game.view(game.turn)))
        if game.over:
            return 1 / len(game.winners) if own in game.winners else 0.0
    raise RuntimeError(f"deal {deal} against {level} did not end: {game.record()}")


def score(style: Style, level: str, seats: int, games: int) -> Score:
    """The stand-in's wins in percent, with each deal played from every seat."""
    shares = []
    for deal in range(FIRST_DEAL, FIRST_DEAL + games // seats):
        shares.append(fmean(share_of_win(style, level, seats, deal, own) for own in range(seats)))
    return Score.of(shares)


def lengths(level: str, seats: int) -> str:
    """The requests in a game with the level in every seat, and those made with no pond."""
    whole, without_pond = [], []
    for deal in range(FIRST_DEAL, FIRST_DEAL + TIMED_GAMES):
        game = Game("classic", seats, seed=deal)
        bots = [make_bot(level, deal * seats + seat) for seat in range(seats)]
        ponds = []
        while not game.over:
            view = game.view(game.turn)
            ponds.append(view.pond_size)
            game.play(bots[game.turn].choose(view))
        whole.append(len(ponds))
        without_pond.append(ponds.count(0))
    return (
        f"median {median(whole):g}, longest {max(whole)}; "
        f"with no pond {median(without_pond):g} and {max(without_pond)}"
    )


def _scores(level: str, games: int, denials: bool = False, most_held: bool = False) -> Figures:
    for seats in SEATS:
        for half_life in HALF_LIVES:
            style = Style(half_life, denials, most_held)
            result = score(style, level, seats, games)
            times_fair = result.percent * seats / 100
            yield f"{level}, {seats} seats: {style}", f"{result}, {times_fair:.2f} of a fair share"


def report() -> Figures:
    for level in ("easy", "friendly"):
        yield from _scores(level, MANY_GAMES)
        yield from _scores(level, FEW_GAMES, denials=True)
        yield from _scores(level, FEW_GAMES, most_held=True)
        yield from _scores(level, FEW_GAMES, denials=True, most_held=True)
    yield from _scores("memory", FEW_GAMES)
    for level in ("easy", "casual", "friendly", "memory"):
        for seats in SEATS:
            yield f"requests in a game of {seats} {level} bots", lengths(level, seats)
