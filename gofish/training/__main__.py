"""Trains the expert's two networks and the coach's two."""

import argparse
import time
from collections.abc import Iterator
from math import cos, pi
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gofish.training.compiled import Floats, seed_dice
from gofish.training.features import HABIT_INPUTS, ROW_INPUTS, TABLE_INPUTS
from gofish.training.lessons import CRITIC_INPUTS, Desk, Pupil, learn_to_play, learn_to_predict
from gofish.training.network import Adam, export, new_network
from gofish.training.simulator import new_table

WEIGHTS = Path(__file__).parents[1] / "knowledge" / "weights"
BATCH = 128  # Games between steps.
RATE = 2.5e-3
CURIOSITY = 0.004
RIVAL_AGE = 400  # Steps between the copies of itself that a player meets.


class Course(NamedTuple):
    games: int
    width: int
    league: tuple[int, ...]
    """Shares of random, casual, memory, sharp, maverick and learned opponents."""


COURSES = {
    "duel": Course(4_000_000, 64, (21, 10, 21, 25, 11, 12)),
    "table": Course(2_000_000, 64, (10, 10, 27, 35, 10, 8)),
    "odds": Course(1_200_000, 32, (92, 2, 2, 2, 2, 0)),
    "outlook": Course(1_000_000, 32, (0, 0, 0, 1, 0, 0)),
}


def train(name: str, games: int, seed: int, habits: bool) -> Floats:
    course = COURSES[name]
    seed_dice(seed)
    table, hands = new_table()
    league = np.cumsum(course.league, dtype=np.float32)
    pupil, optimiser = _pupil(new_network(ROW_INPUTS, TABLE_INPUTS, course.width, seed))
    if name in ("odds", "outlook"):
        for _, rate in _schedule(name, games):
            learn_to_predict(table, hands, league, pupil, BATCH, name == "odds")
            optimiser.climb(rate, rounded=True)  # Rounding afterwards would spoil the calibration.
        return pupil.weights
    critic, its_optimiser = _pupil(
        new_network(CRITIC_INPUTS, TABLE_INPUTS, 64, seed), CRITIC_INPUTS
    )
    rival, _ = _pupil(pupil.weights.copy())
    for step, rate in _schedule(name, games):
        if step % RIVAL_AGE == 0:
            rival.weights[:] = pupil.weights
        learn_to_play(table, hands, name == "duel", league, pupil, critic, rival, BATCH, CURIOSITY)
        optimiser.climb(rate)
        if not habits:
            pupil.weights[list(HABIT_INPUTS)] = 0
        its_optimiser.climb(rate)
    return pupil.weights


def _pupil(weights: Floats, row_inputs: int = ROW_INPUTS) -> tuple[Pupil, Adam]:
    optimiser = Adam(weights)
    return Pupil(weights, optimiser.gradient, Desk.of(weights, row_inputs)), optimiser


def _schedule(name: str, games: int) -> Iterator[tuple[int, float]]:
    """Each step with its learning rate, which falls along a cosine."""
    steps, start = max(1, games // BATCH), time.monotonic()
    for step in range(steps):
        yield step, RATE * (1 + cos(pi * step / steps)) / 2
        if (step + 1) % max(1, steps // 10) == 0:
            seconds = time.monotonic() - start
            print(f"{name}: {(step + 1) * BATCH:,} games in {seconds:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gofish.training", description=__doc__)
    parser.add_argument("--only", choices=COURSES, help="train one network")
    parser.add_argument("--games", type=int, metavar="N", help="instead of each one's usual number")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--into", type=Path, default=WEIGHTS, metavar="DIR")
    parser.add_argument("--no-habits", action="store_true", help="without modelling the opponent")
    options = parser.parse_args()
    options.into.mkdir(parents=True, exist_ok=True)
    for name in [options.only] if options.only else COURSES:
        games = options.games or COURSES[name].games
        weights = train(name, games, options.seed, not options.no_habits)
        (options.into / f"{name}.bin").write_bytes(export(weights, ROW_INPUTS, TABLE_INPUTS))


if __name__ == "__main__":
    main()
