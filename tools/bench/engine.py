"""The engine's speed beside OpenSpiel's C++ `go_fish`, both driven from Python.

Each plays random two-player games, with a view or an observation tensor for every request.
"""

import random
import time
from collections.abc import Callable
from statistics import median

import pyspiel

from gofish import Game
from tools.bench import Figures

GAMES, RUNS = 1000, 7
THEIR_GAME = pyspiel.load_game("go_fish", {"players": 2})


def ours(chance: random.Random) -> None:
    game = Game("full", seed=chance.getrandbits(32))
    while not game.over:
        game.play(chance.choice(game.view(game.turn).legal))


def theirs(chance: random.Random) -> None:
    state = THEIR_GAME.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(pyspiel.sample_action(state.chance_outcomes(), chance.random())[0])
        else:
            state.observation_tensor()
            state.apply_action(chance.choice(state.legal_actions()))


def games_a_second(play: Callable[[random.Random], None]) -> float:
    chance, start = random.Random(1), time.process_time()
    for _ in range(GAMES):
        play(chance)
    return GAMES / (time.process_time() - start)


def report() -> Figures:
    runs = [(games_a_second(ours), games_a_second(theirs)) for _ in range(RUNS)]
    own, other = map(median, zip(*runs, strict=True))
    against = f"{own / other:.2f} of OpenSpiel ({own:,.0f} against {other:,.0f})"
    yield "random two-player games a second, with views", against
