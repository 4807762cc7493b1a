"""Tests the expert's limits, by training on from its weights for one narrow purpose."""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np

from gofish.training.compiled import Floats, Struct, compiled, seed_compiled_code
from gofish.training.league import (
    CLASSIC_DUELS,
    CLASSIC_FOR_SIX,
    DUELS,
    LEARNED,
    MEMORY,
    PAIRS,
    RANDOM,
    SHARP,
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
SCORED_GAMES = 60_000
RIVALS = {"expert": LEARNED, "sharp": SHARP, "memory": MEMORY, "random": RANDOM}


class Trial(NamedTuple):
    network: str
    tables: int
    games: int
    league: tuple[int, ...]
    """Shares of random, casual, memory, sharp, randomised and learned opponents."""
    scored_against: str


TRIALS = {
    "exploit": Trial("duel", CLASSIC_DUELS, 1_500_000, (0, 0, 0, 0, 0, 1), "expert"),
    "harden": Trial("duel", DUELS, 2_000_000, (12, 6, 12, 14, 6, 50), "expert sharp memory random"),
    "six-seats": Trial("table", CLASSIC_FOR_SIX, 500_000, (0, 0, 0, 1, 0, 0), "sharp"),
    "pairs": Trial("table", PAIRS, 1_000_000, (0, 0, 0, 1, 0, 0), "sharp"),
}


@compiled
def _shares(
    table: Struct,
    hands: Struct,
    tables: int,
    style: int,
    ours: Learner,
    rival: Learner,
    out: Floats,
) -> None:
    """For each game, seat 0's share of the win, less an even share."""
    requests = np.zeros((MOST_ROWS, 2), np.int32)
    for game in range(len(out)):
        deal_random_game(table, hands, tables, np.ones(1, np.float32))
        for seat in range(table.players):
            hands[seat].style = style if seat else LEARNED
            hands[seat].traits[:] = 0
        while not table.over:
            legal = requests[: list_requests(table, hands, requests)]
            pick = choose(table, hands, legal, rival if table.turn else ours)
            play(table, hands, legal[pick, 0], legal[pick, 1])
        out[game] = share_of_win(table, hands, 0) - 1 / table.players


def lead(ours: Learner, tables: int, rival: str, expert: Learner, games: int) -> str:
    """Points above an even share in newly shuffled games, with the 95% interval."""
    shares = np.zeros(games, np.float32)
    _shares(*new_table(), tables, RIVALS[rival], ours, expert, shares)
    return f"{100 * shares.mean():+.1f} ±{196 * shares.std() / games**0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m gofish.training.trials", description=__doc__)
    add = parser.add_argument
    add("trial", choices=TRIALS)
    add("file", type=Path, help="for the new weights")
    add("--expert", type=Path, metavar="FILE", help="instead of the game's own weights")
    add("--exploiters", type=Path, metavar="FILE", nargs="+", default=[], help="to harden against")
    add("--games", type=int, metavar="N", help="instead of the usual number")
    add("--seed", type=int, default=1, metavar="S")
    options = parser.parse_args()
    trial = TRIALS[options.trial]
    games = options.games or trial.games
    seed_compiled_code(options.seed)

    weights = read_weights(options.expert or WEIGHTS / f"{trial.network}.bin")
    expert, _ = as_expert(weights.copy())
    exploiters = [new_learner(read_weights(file))[0] for file in options.exploiters]
    is_exploiter = options.trial == "exploit"
    seated = new_learner if is_exploiter else as_expert
    train_player(
        seated(weights),
        trial.tables,
        np.cumsum(trial.league, dtype=np.float32),
        schedule(options.trial, games, LEARNING_RATE),
        options.seed,
        [expert] if is_exploiter else [None, *exploiters],
        HEAD_START,
    )
    write_weights(options.file, weights)

    trained, _ = seated(read_weights(options.file))
    for rival in trial.scored_against.split():
        before, after = (
            lead(each, trial.tables, rival, expert, min(games, SCORED_GAMES))
            for each in (expert, trained)
        )
        print(f"Points above an even share against {rival}: {before} before, {after} after")


if __name__ == "__main__":
    main()
