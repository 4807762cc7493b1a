"""Teaches the coach's networks by logistic regression: on hits, or on who wins a duel."""

import numpy as np

from gofish.knowledge.judgement import PER_RANK
from gofish.training.compiled import Floats, Requests, Struct, compiled
from gofish.training.features import ROW, observe
from gofish.training.league import (
    BY_CHANCE,
    RANDOM,
    choose,
    deal_random_game,
    list_requests,
    share_of_win,
)
from gofish.training.learner import MOST_STEPS, Learner, note_hits, sigmoid
from gofish.training.network import MOST_ROWS, backward, forward
from gofish.training.simulator import play

SAMPLED = 0.2  # Positions of one game are much alike, so this share of them teaches as much.
DUELS = 0.4  # Of the games that teach hits.


@compiled
def learn_to_predict(
    table: Struct, hands: Struct, league: Floats, learner: Learner, games: int, of_hits: bool
) -> None:
    """Play a batch of games, adding to the learner's gradient."""
    requests, scratch = np.zeros((MOST_ROWS, 2), np.int32), np.zeros((MOST_ROWS, 2), np.int32)
    counts, buffers = np.zeros(MOST_STEPS, np.int32), learner.buffers
    for _ in range(games):
        deal_random_game(table, hands, not of_hits or np.random.random() < DUELS, league)
        if not of_hits:
            hands[0].traits[BY_CHANCE] = hands[1].traits[BY_CHANCE] = 0  # The built-in sharp.
        # The built-in random takes care once the pond is empty; plain chance does not.
        by_plain_chance = hands[0].style == RANDOM and hands[0].traits[BY_CHANCE] > 0
        steps = 0
        while not table.over:
            legal = requests[: list_requests(table, hands, requests)]
            if steps < MOST_STEPS and np.random.random() < SAMPLED:
                subjects = legal if of_hits else _unbooked_ranks(table, scratch)
                me = table.turn if of_hits else 0
                observe(table, hands, me, subjects, buffers.shared[steps], buffers.rows[steps])
                note_hits(hands, subjects, buffers.hits[steps])
                counts[steps] = len(subjects)
                steps += 1
            pick = np.random.randint(len(legal))
            if not by_plain_chance:
                pick = choose(table, hands, legal, learner)
            play(table, hands, legal[pick, 0], legal[pick, 1])
        for step in range(steps):
            _correct(table, hands, learner, step, counts[step], of_hits)


@compiled
def _correct(
    table: Struct, hands: Struct, learner: Learner, step: int, count: int, of_hits: bool
) -> None:
    buffers, others = learner.buffers, table.players - 1
    shared, rows = buffers.shared[step], buffers.rows[step, :count]
    trace, outputs = buffers.traces[0], buffers.outputs[0]
    forward(learner.weights, shared, rows, others, trace, outputs)
    error = share_of_win(table, hands, 0) - sigmoid(outputs[:count, 0].sum() / PER_RANK)
    for row in range(count):
        if of_hits:
            is_in_doubt = 0 < rows[row, ROW.chance] < 1
            error = buffers.hits[step, row] - sigmoid(outputs[row, 0]) if is_in_doubt else 0.0
        outputs[row, 0], outputs[row, 1] = error, 0
    backward(learner.weights, shared, rows, others, trace, outputs, learner.gradient)


@compiled
def _unbooked_ranks(table: Struct, requests: Requests) -> Requests:
    count = 0
    for rank in range(table.ranks):
        if not table.booked[rank]:
            requests[count, 0], requests[count, 1] = 1, rank
            count += 1
    return requests[:count]
