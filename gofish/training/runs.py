"""What every run of the trainer shares: weight files, the schedule, and a player's loop."""

import time
from collections.abc import Iterable, Iterator
from math import cos, pi
from pathlib import Path

from gofish.bots.knowledge.judgement import SURE_MISS_COST
from gofish.training.compiled import Floats
from gofish.training.features import HABIT_INPUTS, ROW_INPUTS, TABLE_INPUTS
from gofish.training.learner import Learner, new_learner
from gofish.training.network import Adam, export, new_network, restore
from gofish.training.policy_gradient import CRITIC_INPUTS, learn_to_play
from gofish.training.simulator import new_table

WEIGHTS = Path(__file__).parents[1] / "bots" / "knowledge" / "weights"
BATCH = 128  # Games between steps.
LEARNING_RATE = 2.5e-3
CRITIC_WIDTH = 64
RIVAL_AGE = 400  # Steps between the copies of itself that a player meets.


def read_weights(file: Path) -> Floats:
    return restore(file.read_bytes(), ROW_INPUTS)


def write_weights(file: Path, weights: Floats) -> None:
    file.write_bytes(export(weights, ROW_INPUTS, TABLE_INPUTS))


def as_expert(weights: Floats) -> tuple[Learner, Adam]:
    """As slow to miss on purpose as the expert is."""
    return new_learner(weights, miss_cost=SURE_MISS_COST["duel"])


def schedule(name: str, games: int, top: float = LEARNING_RATE) -> Iterator[tuple[int, float]]:
    """Each step with its learning rate, which falls along a cosine."""
    steps, start = max(1, games // BATCH), time.monotonic()
    for step in range(steps):
        yield step, top * (1 + cos(pi * step / steps)) / 2
        if (step + 1) % max(1, steps // 10) == 0:
            seconds = time.monotonic() - start
            print(f"{name}: {(step + 1) * BATCH:,} games in {seconds:.0f} s", flush=True)


def train_player(
    player: tuple[Learner, Adam],
    tables: int,
    league: Floats,
    steps: Iterable[tuple[int, float]],
    seed: int,
    rival: Learner | None = None,
    head_start: int = 0,
    habits: bool = True,
) -> None:
    """The league's learned seats go to `rival`, or else to a copy of the player.

    A player that is trained already waits for `head_start` steps, while its critic learns.
    """
    (table, hands), (actor, optimiser) = new_table(), player
    critic_weights = new_network(CRITIC_INPUTS, TABLE_INPUTS, CRITIC_WIDTH, seed)
    critic, critic_optimiser = new_learner(critic_weights, CRITIC_INPUTS)
    copy, _ = new_learner(actor.weights.copy())
    for step, rate in steps:
        if step % RIVAL_AGE == 0:
            copy.weights[:] = actor.weights
        learn_to_play(table, hands, tables, league, actor, critic, rival or copy, BATCH)
        optimiser.step(rate if step >= head_start else 0)
        critic_optimiser.step(rate)
        if not habits:
            actor.weights[HABIT_INPUTS] = 0
