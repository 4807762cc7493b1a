"""Learns to beat `random` at two seats, by REINFORCE: python -m gofish.rl.example my_learner.py

The policy scores each request by a weighted sum of what the observation says of its rank.
It is written out as a bot for the arena.
"""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import gofish.rl
from gofish.rl.encoding import Observation

Floats = NDArray[np.float64]
ROWS, RANKS = 10, 13  # At two seats an observation begins with ten rows, of a number for each rank.
GAMES, BATCH, LEARNING_RATE = 10_000, 50, 3.0
BOT = """from gofish.rl import PolicyBot
from gofish.rl.example import best_action

WEIGHTS = {}
choose = PolicyBot(lambda seen: best_action(WEIGHTS, seen)).choose
"""


def features(seen: Observation) -> Floats:
    """A row for each action."""
    if len(seen["action_mask"]) != RANKS:
        raise ValueError("this policy plays only at two seats")
    return np.asarray(seen["observation"][: ROWS * RANKS].reshape(ROWS, RANKS).T, np.float64)


def chances(weights: Floats, seen: Observation) -> Floats:
    scores = np.where(seen["action_mask"], features(seen) @ weights, -np.inf)
    odds: Floats = np.exp(scores - scores.max())
    return odds / float(odds.sum())


def best_action(weights: Floats, seen: Observation) -> int:
    return int(chances(weights, seen).argmax())


def train(games: int = GAMES, seed: int = 0) -> Floats:
    env, luck = gofish.rl.env(), np.random.default_rng(seed)
    env.reset(seed=seed)
    weights, step = np.zeros(ROWS), np.zeros(ROWS)
    for game in range(games):
        env.reset()
        learner = env.possible_agents[game % 2]
        slope = np.zeros(ROWS)  # Towards making this game's choices likelier.
        while not env.terminations[learner]:
            seen = env.observe(env.agent_selection)
            assert seen
            if env.agent_selection == learner:
                its_chances = chances(weights, seen)
                action = luck.choice(RANKS, p=its_chances)
                slope += features(seen)[action] - its_chances @ features(seen)
            else:
                action = int(luck.choice(np.flatnonzero(seen["action_mask"])))
            env.step(action)
        step += env.rewards[learner] * slope / BATCH
        if (game + 1) % BATCH == 0:
            weights, step = weights + LEARNING_RATE * step, np.zeros(ROWS)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gofish.rl.example", description=__doc__)
    parser.add_argument("file", type=Path, help="a new .py file for the bot")
    parser.add_argument("--games", type=int, default=GAMES, metavar="N")
    options = parser.parse_args()
    if options.file.exists():
        parser.error(f"{options.file} is there already")
    options.file.write_text(BOT.format(train(options.games).round(3).tolist()))
    print(f"Now try: gofish arena {options.file} random")


if __name__ == "__main__":
    main()
