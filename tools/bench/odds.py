"""Whether the coach's chances come true as often as it says."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean
from typing import NamedTuple

from gofish import Game, make_bot
from gofish.bots.knowledge import Belief, ClueCache
from gofish.bots.knowledge.judgement import winning_chance
from gofish.coach import Position
from gofish.engine.rules import MAX_HAND, MIN_HAND
from tools.bench import Figures
from tools.bench.person import FIRST_DEAL

GAMES = 4000
OPPONENTS = ("random", "casual", "friendly", "memory", "sharp", "expert")
PLAYERS = ("random", "friendly", "memory", "expert")  # They take turns in the coached seat.
WELL_FILLED = 0.02  # Of a table's estimates.

Forecasts = list[tuple[float, float]]
"""Each chance given, with its outcome."""


class Table(NamedTuple):
    opponent: str
    seats: int = 2
    rules: str = "classic"
    hand: int | None = None


def hits(table: Table, games: int = GAMES) -> Forecasts:
    """The chance given to seat 0 for each of its legal requests, and whether that would hit."""
    found: Forecasts = []
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        game = Game(table.rules, table.seats, deal % table.seats, deal, house={"hand": table.hand})
        levels = [
            PLAYERS[deal // table.seats % len(PLAYERS)],
            *[table.opponent] * (table.seats - 1),
        ]
        bots = [make_bot(level, deal + seat) for seat, level in enumerate(levels)]
        clue_cache = ClueCache()
        while not game.over:
            view = game.view(game.turn)
            if game.turn == 0:
                hands = [game.view(seat) for seat in range(game.players)]
                for request, chance in Position(view, clue_cache.clues(view)).chances.items():
                    found.append((chance, hands[request.target].copies(request.rank) > 0))
            game.play(bots[game.turn].choose(view))
    return found


def wins(player: str, games: int = GAMES) -> Forecasts:
    """The chance of winning at every position, against sharp, and the result."""
    found: Forecasts = []
    for seed in range(games):
        game = Game(("classic", "full", "short")[seed % 3], first=seed % 2, seed=seed)
        bots = [make_bot(player, seed), make_bot("sharp", seed)]
        clue_cache, chances = ClueCache(), []
        while not game.over:
            view = game.view(0)
            chances.append(winning_chance(Belief(view, clue_cache.clues(view))))
            game.play(bots[game.turn].choose(game.view(game.turn)))
        share = (0 in game.winners) / len(game.winners)
        found += [(chance, share) for chance in chances]
    return found


def worst_tenth(found: Forecasts) -> float:
    """In points. Certainties are left out, since they would flatter the two end tenths."""
    tenths: list[list[float]] = [[] for _ in range(10)]
    for chance, outcome in found:
        if 0 < chance < 1:
            tenths[int(chance * 10)].append(outcome - chance)
    enough = WELL_FILLED * sum(map(len, tenths))
    return max(100 * abs(fmean(each)) for each in tenths if len(each) >= enough)


def summary(found: Forecasts) -> str:
    wrong = sum(chance in (0, 1) and chance != outcome for chance, outcome in found)
    return f"worst tenth off by {worst_tenth(found):.1f} points, {wrong} wrong certainties"


def _tables() -> Iterator[Table]:
    yield from (Table(opponent, seats) for seats in (2, 4) for opponent in OPPONENTS)
    yield from (Table("memory", rules=rules) for rules in ("full", "short", "pairs"))
    yield from (Table("memory", hand=hand) for hand in (MIN_HAND, MAX_HAND))


def _hits(table: Table) -> tuple[str, str]:
    hand = f", a hand of {table.hand}" if table.hand else ""
    figure = f"a hit against {table.opponent}, {table.rules}, {table.seats} seats{hand}"
    return figure, summary(hits(table))


def _wins(player: str) -> tuple[str, str]:
    return f"winning, {player} against sharp", summary(wins(player))


def report() -> Figures:
    with ProcessPoolExecutor() as pool:
        yield from pool.map(_hits, _tables())
        yield from pool.map(_wins, ["sharp", "memory", "expert"])
