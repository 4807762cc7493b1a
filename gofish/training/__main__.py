"""Trains the expert's two networks and the coach's two."""

import argparse
import time
from collections.abc import Iterator
from math import cos, pi
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gofish.training.compiled import Floats, seed_compiled_code
from gofish.training.features import HABIT_INPUTS, ROW_INPUTS, TABLE_INPUTS
from gofish.training.learner import Buffers, Learner
from gofish.training.network import Adam, export, new_network, restore
from gofish.training.policy_gradient import CRITIC_INPUTS, learn_to_play
from gofish.training.regression import learn_hits, learn_wins, new_biases
from gofish.training.simulator import new_table

WEIGHTS = Path(__file__).parents[1] / "knowledge" / "weights"
BATCH = 128  # Games between steps.
LEARNING_RATE = 2.5e-3
CRITIC_WIDTH = 64
RIVAL_AGE = 400  # Steps between the copies of itself that a player meets.


class Plan(NamedTuple):
    games: int
    width: int
    league: tuple[int, ...]
    """Shares of random, casual, memory, sharp, randomised, learned and friendly opponents."""


PLANS = {
    "duel": Plan(4_000_000, 64, (21, 10, 21, 25, 11, 12)),
    "table": Plan(2_000_000, 64, (10, 10, 27, 35, 10, 8)),
    "odds": Plan(4_000_000, 48, (18, 14, 16, 16, 6, 15, 15)),
    "outlook": Plan(1_000_000, 32, (0, 0, 0, 1, 0, 0)),
}


def train(name: str, games: int, seed: int, habits: bool, folder: Path) -> Floats:
    seed_compiled_code(seed)
    weights = new_network(ROW_INPUTS, TABLE_INPUTS, PLANS[name].width, seed)
    league = np.cumsum(PLANS[name].league, dtype=np.float32)
    if name == "odds":
        _train_odds(weights, league, games, folder)
    elif name == "outlook":
        _train_outlook(weights, league, games)
    else:
        _train_player(name, weights, league, games, seed, habits)
    return weights


def _train_odds(weights: Floats, league: Floats, games: int, folder: Path) -> None:
    table, hands = new_table()
    learner, optimiser = _learner(weights)
    experts, biases = (_expert("duel", folder), _expert("table", folder)), new_biases()
    for _, rate in _schedule("odds", games):
        learn_hits(table, hands, league, learner, experts, biases, BATCH)
        optimiser.step(rate, rounded=True)  # Rounding afterwards would spoil the calibration.


def _expert(name: str, folder: Path) -> Learner:
    """The one just trained, or else the one that the game has."""
    file = folder / f"{name}.bin"
    exported = (file if file.exists() else WEIGHTS / file.name).read_bytes()
    return _learner(restore(exported, ROW_INPUTS))[0]


def _train_outlook(weights: Floats, league: Floats, games: int) -> None:
    table, hands = new_table()
    learner, optimiser = _learner(weights)
    for _, rate in _schedule("outlook", games):
        learn_wins(table, hands, league, learner, BATCH)
        optimiser.step(rate, rounded=True)


def _train_player(
    name: str, weights: Floats, league: Floats, games: int, seed: int, habits: bool
) -> None:
    table, hands = new_table()
    actor, actor_optimiser = _learner(weights)
    critic_weights = new_network(CRITIC_INPUTS, TABLE_INPUTS, CRITIC_WIDTH, seed)
    critic, critic_optimiser = _learner(critic_weights, CRITIC_INPUTS)
    rival, _ = _learner(weights.copy())
    for step, rate in _schedule(name, games):
        if step % RIVAL_AGE == 0:
            rival.weights[:] = weights
        learn_to_play(table, hands, name == "duel", league, actor, critic, rival, BATCH)
        actor_optimiser.step(rate)
        critic_optimiser.step(rate)
        if not habits:
            weights[HABIT_INPUTS] = 0


def _learner(weights: Floats, row_inputs: int = ROW_INPUTS) -> tuple[Learner, Adam]:
    optimiser = Adam(weights)
    return Learner(weights, optimiser.gradient, Buffers.of(weights, row_inputs)), optimiser


def _schedule(name: str, games: int) -> Iterator[tuple[int, float]]:
    """Each step with its learning rate, which falls along a cosine."""
    steps, start = max(1, games // BATCH), time.monotonic()
    for step in range(steps):
        yield step, LEARNING_RATE * (1 + cos(pi * step / steps)) / 2
        if (step + 1) % max(1, steps // 10) == 0:
            seconds = time.monotonic() - start
            print(f"{name}: {(step + 1) * BATCH:,} games in {seconds:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gofish.training", description=__doc__)
    parser.add_argument("--only", choices=PLANS, help="train one network")
    parser.add_argument("--games", type=int, metavar="N", help="instead of each one's usual number")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--into", type=Path, default=WEIGHTS, metavar="DIR")
    parser.add_argument("--no-habits", action="store_true", help="without modelling the opponent")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    for name in [options.only] if options.only else PLANS:
        games = options.games or PLANS[name].games
        weights = train(name, games, options.seed, not options.no_habits, options.into)
        (options.into / f"{name}.bin").write_bytes(export(weights, ROW_INPUTS, TABLE_INPUTS))


if __name__ == "__main__":
    main()
