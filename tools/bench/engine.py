"""The engine's speed beside OpenSpiel's C++ `go_fish`, both driven from Python."""

import random
import time
from statistics import median

import pyspiel

from gofish import Game

GAMES, RUNS = 1000, 7


def ours(dice):
    game = Game("full", seed=dice.getrandbits(32))
    while not game.over:
        game.play(dice.choice(game.view(game.turn).legal))


def theirs(dice, kind=pyspiel.load_game("go_fish", {"players": 2})):  # noqa: B008
    state = kind.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(pyspiel.sample_action(state.chance_outcomes(), dice.random())[0])
        else:
            state.observation_tensor()
            state.apply_action(dice.choice(state.legal_actions()))


def games_a_second(play):
    dice, start = random.Random(1), time.process_time()
    for _ in range(GAMES):
        play(dice)
    return GAMES / (time.process_time() - start)


def report():
    runs = [(games_a_second(ours), games_a_second(theirs)) for _ in range(RUNS)]
    own, other = map(median, zip(*runs, strict=True))
    against = f"{own / other:.2f} of OpenSpiel ({own:,.0f} against {other:,.0f})"
    yield "random two-player games a second, with views", against
