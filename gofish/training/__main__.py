"""Trains the expert's two networks and the coach's two."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gofish.training.compiled import Floats, seed_compiled_code
from gofish.training.features import ROW_INPUTS, TABLE_INPUTS
from gofish.training.league import DUELS, OTHER_TABLES
from gofish.training.learner import Learner, new_learner
from gofish.training.network import new_network
from gofish.training.regression import learn_hits, learn_wins, new_biases
from gofish.training.runs import (
    BATCH,
    WEIGHTS,
    as_expert,
    read_weights,
    schedule,
    train_player,
    write_weights,
)
from gofish.training.simulator import new_table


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
        tables = DUELS if name == "duel" else OTHER_TABLES
        train_player(as_expert(weights), tables, league, schedule(name, games), seed, habits=habits)
    return weights


def _train_odds(weights: Floats, league: Floats, games: int, folder: Path) -> None:
    table, hands = new_table()
    learner, optimiser = new_learner(weights)
    experts, biases = (_expert("duel", folder), _expert("table", folder)), new_biases()
    for _, rate in schedule("odds", games):
        learn_hits(table, hands, league, learner, experts, biases, BATCH)
        optimiser.step(rate, rounded=True)  # Rounding afterwards would spoil the calibration.


def _expert(name: str, folder: Path) -> Learner:
    """The one just trained, or else the one that the game has."""
    file = folder / f"{name}.bin"
    return new_learner(read_weights(file if file.exists() else WEIGHTS / file.name))[0]


def _train_outlook(weights: Floats, league: Floats, games: int) -> None:
    table, hands = new_table()
    learner, optimiser = new_learner(weights)
    for _, rate in schedule("outlook", games):
        learn_wins(table, hands, league, learner, BATCH)
        optimiser.step(rate, rounded=True)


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
        write_weights(options.into / f"{name}.bin", weights)


if __name__ == "__main__":
    main()
