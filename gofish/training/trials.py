"""Trains an exploiter: a network that starts from the expert's, and learns to beat it alone.

The expert is not trained against it in turn, since that costs more against `sharp` than it gains.
"""

import argparse
from pathlib import Path

import numpy as np

from gofish.training.compiled import Floats, Struct, compiled, seed_compiled_code
from gofish.training.league import (
    CLASSIC_DUELS,
    LEARNED,
    STYLES,
    choose,
    deal_random_game,
    list_requests,
    share_of_win,
)
from gofish.training.learner import Learner, new_learner
from gofish.training.network import MOST_ROWS
from gofish.training.runs import (
    WEIGHTS,
    as_expert,
    read_weights,
    schedule,
    train_player,
    write_weights,
)
from gofish.training.simulator import new_table, play

LEARNING_RATE = 1.5e-3
HEAD_START = 300  # Steps.
GAMES, SCORED_GAMES = 1_500_000, 60_000
NETWORKS_ONLY = np.cumsum([style == LEARNED for style in STYLES], dtype=np.float32)


@compiled
def _shares(
    table: Struct, hands: Struct, league: Floats, ours: Learner, rival: Learner, out: Floats
) -> None:
    """For each game, seat 0's share of the win, less a half."""
    requests = np.zeros((MOST_ROWS, 2), np.int32)
    for game in range(len(out)):
        deal_random_game(table, hands, CLASSIC_DUELS, league)
        while not table.over:
            legal = requests[: list_requests(table, hands, requests)]
            pick = choose(table, hands, legal, rival if table.turn else ours)
            play(table, hands, legal[pick, 0], legal[pick, 1])
        out[game] = share_of_win(table, hands, 0) - 0.5


def lead(ours: Learner, expert: Learner, games: int) -> str:
    """Points above an even share in newly shuffled games, with the 95% interval."""
    shares = np.zeros(games, np.float32)
    _shares(*new_table(), NETWORKS_ONLY, ours, expert, shares)
    return f"{100 * shares.mean():+.1f} ±{196 * shares.std() / games**0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gofish.training.trials", description=__doc__)
    add = parser.add_argument
    add("trial", choices=["exploit"])
    add("file", type=Path, help="for the new weights")
    add("--expert", type=Path, metavar="FILE", help="instead of the game's own weights")
    add("--games", type=int, default=GAMES, metavar="N")
    add("--seed", type=int, default=1, metavar="S")
    options = parser.parse_args()
    seed_compiled_code(options.seed)

    weights = read_weights(options.expert or WEIGHTS / "duel.bin")
    expert, _ = as_expert(weights.copy())
    steps = schedule(options.trial, options.games, LEARNING_RATE)
    player = new_learner(weights)
    train_player(player, CLASSIC_DUELS, NETWORKS_ONLY, steps, options.seed, expert, HEAD_START)
    write_weights(options.file, weights)

    exploiter, _ = new_learner(read_weights(options.file))
    scored = min(options.games, SCORED_GAMES)
    print(f"Points above an even share against the expert: {lead(exploiter, expert, scored)}")


if __name__ == "__main__":
    main()
