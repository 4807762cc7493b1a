"""Teaches the coach's networks by logistic regression: on hits, or on who wins a duel."""

import numpy as np

from gofish.bots.knowledge.judgement import PER_RANK
from gofish.training.compiled import Floats, Requests, Struct, compiled
from gofish.training.features import ROW, observe
from gofish.training.league import (
    BY_CHANCE,
    DUELS,
    FRIENDLY,
    OTHER_TABLES,
    RANDOMISED,
    choose,
    deal_random_game,
    list_requests,
    pick_style,
    share_of_win,
)
from gofish.training.learner import MOST_STEPS, Learner, note_hits, sigmoid
from gofish.training.network import MOST_ROWS, backward, forward
from gofish.training.simulator import REFILL_NONE, play

# Positions of one game are much alike, so these shares of them teach as much.
SAMPLED_FOR_HITS, SAMPLED_FOR_WINS = 0.6, 0.2
DUEL_SHARE = 0.55  # Of the games that teach hits.
# How quickly a running bias forgets, and the weight of its square beside one request's error.
BIAS_RATE, BIAS_WEIGHT = 3e-4, 600
PAIRS = REFILL_NONE + 1  # The other rule sets are told apart by their refill.


def new_biases() -> Floats:
    """The running error of each tenth, by rule set, two seats or more, and opponent."""
    return np.zeros((PAIRS + 1, 2, FRIENDLY + 1, 10), np.float32)


@compiled
def learn_hits(
    table: Struct,
    hands: Struct,
    league: Floats,
    learner: Learner,
    experts: tuple[Learner, Learner],
    biases: Floats,
    games: int,
) -> None:
    """Play a batch of games, adding to the gradient. `experts` play duels and other tables."""
    requests = np.zeros((MOST_ROWS, 2), np.int32)
    for _ in range(games):
        is_duel = np.random.random() < DUEL_SHARE
        deal_random_game(table, hands, DUELS if is_duel else OTHER_TABLES, league)
        _seat_opponents(table, hands, league)
        rule_set = PAIRS if table.book_size == 2 else table.refill
        bias = biases[rule_set, int(table.players > 2), hands[1].style]
        while not table.over:
            legal = requests[: list_requests(table, hands, requests)]
            if table.turn == 0 and np.random.random() < SAMPLED_FOR_HITS:
                _correct_hits(table, hands, legal, learner, bias)
            pick = choose(table, hands, legal, experts[0] if is_duel else experts[1])
            play(table, hands, legal[pick, 0], legal[pick, 1])


@compiled
def _seat_opponents(table: Struct, hands: Struct, league: Floats) -> None:
    """As on the page: a player of any style, against a table of one built-in level."""
    style = pick_style(league)
    for seat in range(1, table.players):
        hands[seat].style = style
        if style != RANDOMISED:
            hands[seat].traits[BY_CHANCE] = 0


@compiled
def _correct_hits(
    table: Struct, hands: Struct, legal: Requests, learner: Learner, bias: Floats
) -> None:
    """The network is not told its opponent, so its errors against two could cancel out.

    Each error therefore has a penalty added, for the bias of its tenth against this opponent.
    """
    buffers, others = learner.buffers, table.players - 1
    shared, rows, hits = buffers.shared[0], buffers.rows[0, : len(legal)], buffers.hits[0]
    trace, outputs = buffers.traces[0], buffers.outputs[0]
    observe(table, hands, 0, legal, shared, rows)
    note_hits(hands, legal, hits)
    forward(learner.weights, shared, rows, others, trace, outputs)
    for row in range(len(legal)):
        chance = sigmoid(outputs[row, 0])
        outputs[row, 0] = outputs[row, 1] = 0
        if 0 < rows[row, ROW.chance] < 1:
            error, tenth = hits[row] - chance, min(int(chance * 10), 9)
            bias[tenth] += BIAS_RATE * (error - bias[tenth])
            outputs[row, 0] = error + BIAS_WEIGHT * bias[tenth] * abs(bias[tenth])
    backward(learner.weights, shared, rows, others, trace, outputs, learner.gradient)


@compiled
def learn_wins(table: Struct, hands: Struct, league: Floats, learner: Learner, games: int) -> None:
    """Play a batch of duels, adding to the gradient."""
    requests, scratch = np.zeros((MOST_ROWS, 2), np.int32), np.zeros((MOST_ROWS, 2), np.int32)
    counts, buffers = np.zeros(MOST_STEPS, np.int32), learner.buffers
    for _ in range(games):
        deal_random_game(table, hands, DUELS, league)
        hands[0].traits[BY_CHANCE] = hands[1].traits[BY_CHANCE] = 0  # The built-in sharp.
        steps = 0
        while not table.over:
            legal = requests[: list_requests(table, hands, requests)]
            if steps < MOST_STEPS and np.random.random() < SAMPLED_FOR_WINS:
                ranks = _unbooked_ranks(table, scratch)
                observe(table, hands, 0, ranks, buffers.shared[steps], buffers.rows[steps])
                counts[steps] = len(ranks)
                steps += 1
            pick = choose(table, hands, legal, learner)
            play(table, hands, legal[pick, 0], legal[pick, 1])
        for step in range(steps):
            _correct_wins(learner, step, counts[step], share_of_win(table, hands, 0))


@compiled
def _correct_wins(learner: Learner, step: int, count: int, share: float) -> None:
    buffers = learner.buffers
    shared, rows = buffers.shared[step], buffers.rows[step, :count]
    trace, outputs = buffers.traces[0], buffers.outputs[0]
    forward(learner.weights, shared, rows, 1, trace, outputs)
    error = share - sigmoid(outputs[:count, 0].sum() / PER_RANK)
    for row in range(count):
        outputs[row, 0], outputs[row, 1] = error, 0
    backward(learner.weights, shared, rows, 1, trace, outputs, learner.gradient)


@compiled
def _unbooked_ranks(table: Struct, requests: Requests) -> Requests:
    count = 0
    for rank in range(table.ranks):
        if not table.booked[rank]:
            requests[count, 0], requests[count, 1] = 1, rank
            count += 1
    return requests[:count]
