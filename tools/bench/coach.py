"""Whether the coach's chances come true as often as it says."""

from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from gofish import Game, make_bot
from gofish.knowledge import Belief, ClueCache
from gofish.knowledge.judgement import hit_chances, winning_chance
from gofish.rules import MAX_HAND, MIN_HAND
from tools.bench import Figures

GAMES = 2000
TABLES = [("classic", 2), ("pairs", 2), ("full", 4)]

Forecasts = list[tuple[float, float]]
"""Each chance given, with its outcome."""


def hits(table: tuple[str, int], games: int = GAMES, hand: int | None = None) -> Forecasts:
    """The chance given for every legal request in random play, and whether it would hit."""
    found: Forecasts = []
    for seed in range(games):
        game = Game(*table, seed=seed, house={"hand": hand} if hand else None)
        bot, clue_cache = make_bot("random", seed), ClueCache()
        while not game.over:
            view = game.view(game.turn)
            others = [game.view(seat) for seat in range(game.players)]
            for request, chance in hit_chances(Belief(view, clue_cache.clues(view))).items():
                found.append((chance, others[request.target].copies(request.rank) > 0))
            game.play(bot.choose(view))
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


def misses_by_tenth(found: Forecasts) -> list[float]:
    """In points. Certainties are left out, since they would flatter the two end tenths."""
    tenths: list[list[float]] = [[] for _ in range(10)]
    for chance, outcome in found:
        if 0 < chance < 1:
            tenths[int(chance * 10)].append(outcome - chance)
    return [100 * fmean(each) for each in tenths if each]


def summary(found: Forecasts) -> str:
    wrong = sum(chance in (0, 1) and chance != outcome for chance, outcome in found)
    worst = max(map(abs, misses_by_tenth(found)))
    return f"worst tenth off by {worst:.1f} points, {wrong} wrong certainties"


def _hits(table: tuple[str, int]) -> tuple[str, str]:
    return f"chance of a hit, {table[0]}, {table[1]} seats, random play", summary(hits(table))


def _hits_with_hand(hand: int) -> tuple[str, str]:
    return f"chance of a hit, classic, a hand of {hand}", summary(hits(TABLES[0], 500, hand))


def _wins(player: str) -> tuple[str, str]:
    return f"chance of winning, {player} against sharp", summary(wins(player))


def report() -> Figures:
    with ProcessPoolExecutor() as pool:
        jobs = (
            pool.map(_hits, TABLES[::-1]),
            pool.map(_hits_with_hand, [MIN_HAND, MAX_HAND]),
            pool.map(_wins, ["sharp", "memory", "expert"]),
        )
        for lines in jobs:
            yield from lines
