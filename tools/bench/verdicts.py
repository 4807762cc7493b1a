"""What each way of departing from the hint costs, and how often each kind of player is flagged."""

import random
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from statistics import fmean
from typing import get_args

from gofish import Bot, Game, Request, make_bot, replay
from gofish.bots.knowledge import ClueCache
from gofish.coach import Position
from gofish.coach.review import Review
from gofish.coach.review.verdicts import Kind, kind_of
from gofish.engine.rules import PRESETS
from gofish.engine.seats import Seat
from tools.bench import Figures
from tools.bench.person import FIRST_DEAL, Person, Style
from tools.bench.playing_on import HintFollower, in_points, play_on, share_of_win

TABLES = {
    "two seats, books of four": [("classic", 2), ("full", 2), ("short", 2)],
    "two seats, pairs": [("pairs", 2)],
    "three to six seats": [(rules, seats) for rules in PRESETS for seats in range(3, 7)],
}
LEARNERS = ("random", "casual", "friendly", "memory")
RIVALS = ("friendly", "memory", "sharp")
POSITIONS = 3000  # Of each kind, at each class of table.
PONDS = 2  # Each position is played on with so many shuffles of its pond.
BATCHES = 6
HINT_GAMES, TABLE_GAMES, FLAG_GAMES = 20_000, 2000, 300


def costs(table: str, batch: int) -> dict[Kind, list[float]]:
    """From the requests that learners really made, at most one of a kind from a game."""
    found: dict[Kind, list[float]] = {kind: [] for kind in get_args(Kind)}
    deals = range(FIRST_DEAL + batch, 2 * FIRST_DEAL, BATCHES)
    for deal in deals:
        wanted = {kind for kind, its in found.items() if len(its) < POSITIONS // BATCHES}
        if table == "two seats, pairs":
            wanted.discard("sure_hit_left")  # There the expert never waits, so this is too rare.
        if not wanted:
            break
        chance = random.Random(deal)
        (rules, seats), level = chance.choice(TABLES[table]), chance.choice(RIVALS)
        rivals = [make_bot(level, deal + seat) for seat in range(seats)]
        game = Game(rules, seats, chance.randrange(seats), deal)
        learner = make_bot(chance.choice(LEARNERS), deal)
        for kind, departures in _departures(game, [learner, *rivals[1:]]).items():
            if kind in wanted:
                step, hinted = chance.choice(departures)
                found[kind].append(_cost(game, step, hinted, rivals, chance))
    return found


def _departures(game: Game, players: list[Bot]) -> dict[Kind, list[tuple[int, Request]]]:
    """Plays the game. Each step where seat 0 left the hint, with the hint's request."""
    found, clue_cache = defaultdict(list), ClueCache()
    while not game.over:
        view = game.view(game.turn)
        request = players[game.turn].choose(view)
        if game.turn == 0:
            position = Position(view, clue_cache.clues(view))
            if kind := kind_of(position, request):
                found[kind].append((len(game.requests), position.hinted))
        game.play(request)
    return found


def _cost(
    game: Game, step: int, hinted: Request, rivals: list[Bot], chance: random.Random
) -> float:
    record = {**game.record(), "requests": game.record()["requests"][:step]}
    deck = game.record()["deck"]
    dealt = len(deck) - replay(record).view(0).pond_size
    differences = []
    for _ in range(PONDS):
        pond = chance.sample(deck[dealt:], len(deck) - dealt)
        again = replay({**record, "seed": None, "deck": deck[:dealt] + pond})
        played = play_on(again, game.requests[step], rivals)
        differences.append(play_on(again, hinted, rivals) - played)
    return fmean(differences)


def hint_scores(deals: range) -> list[float]:
    """Against memory in two-seat Classic, with each deal played from both seats."""
    scores = []
    for deal in deals:
        players: list[Bot] = [HintFollower(), make_bot("memory", deal)]
        first = share_of_win(Game(seed=deal), players, 0)
        scores.append((first + share_of_win(Game(seed=deal), players[::-1], 1)) / 2)
    return scores


def at_four_seats(player: str) -> list[float]:
    """Against three of memory."""
    scores = []
    for deal in range(FIRST_DEAL, FIRST_DEAL + TABLE_GAMES):
        players = [make_bot("memory", deal + seat) for seat in range(4)]
        players[0] = HintFollower() if player == "the hint" else make_bot(player, deal)
        scores.append(share_of_win(Game("classic", 4, deal % 4, deal), players, 0))
    return scores


def flags(player: str, seats: int, games: int = FLAG_GAMES) -> float:
    """In a game of Classic against memory."""
    count = 0
    for deal in range(FIRST_DEAL, FIRST_DEAL + games):
        game = Game("classic", seats, deal % seats, deal)
        players = [make_bot("memory", deal + seat) for seat in range(seats)]
        if player == "stand-in":
            players[0] = Person(Style(half_life=10, recalls_denials=True), deal)
        else:
            players[0] = make_bot(player, deal)
        share_of_win(game, players, 0)
        table = [Seat("", "frog"), *[Seat("", "robot", "memory")] * (seats - 1)]
        count += sum(each.flagged for each in Review(game, table).findings())
    return count / games


def report_hint() -> Figures:
    with ProcessPoolExecutor() as pool:
        parts = [
            range(FIRST_DEAL + n, FIRST_DEAL + HINT_GAMES // 2, BATCHES) for n in range(BATCHES)
        ]
        scores = [each for part in pool.map(hint_scores, parts) for each in part]
        yield "the hint against memory, classic", "{:.1f} ±{:.1f}".format(*in_points(scores))
        players = ["the hint", "expert"]
        for player, scores in zip(players, pool.map(at_four_seats, players), strict=True):
            yield (
                f"{player} against memory, four seats",
                "{:.1f} ±{:.1f}".format(*in_points(scores)),
            )
        players = ["expert", "sharp", "memory", "friendly", "stand-in", "random"]
        for seats in (2, 4):
            for player, count in zip(
                players, pool.map(flags, players, cycle([seats])), strict=True
            ):
                yield f"flags in a game, {seats} seats: {player}", f"{count:.2f}"


def report_costs() -> Figures:
    with ProcessPoolExecutor() as pool:
        for table in TABLES:
            batches = list(pool.map(costs, [table] * BATCHES, range(BATCHES)))
            for kind in get_args(Kind):
                samples = [each for batch in batches for each in batch[kind]]
                if samples:
                    cost = "{:.1f} ±{:.1f} points".format(*in_points(samples))
                    yield f"{table}: {kind}, {len(samples):,} positions", cost
