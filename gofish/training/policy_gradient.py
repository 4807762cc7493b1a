"""Teaches seat 0 to play, by actor-critic. The critic, used in training alone, sees every hand."""

import numpy as np

from gofish.engine.cards import COPIES
from gofish.training.compiled import Floats, Requests, Struct, compiled
from gofish.training.features import ROW, observe
from gofish.training.league import (
    STYLES,
    choose,
    deal_random_game,
    list_requests,
    rule_out_misses,
    share_of_win,
)
from gofish.training.learner import MOST_STEPS, Learner, note_hits, sigmoid
from gofish.training.network import MOST_ROWS, backward, forward
from gofish.training.simulator import play

GAE_LAMBDA = 0.6  # Of generalised advantage estimation.
ENTROPY_BONUS = 0.004
REWARD_PER_BOOK = 0.02  # For each book of lead, which is less noisy than a win.
HIT_LOSS_WEIGHT = 0.02  # Of an auxiliary task: the second output predicts whether a request hits.
SURE_MISS_PENALTY = 0.003  # A miss on purpose looks foolish, so it must really pay.

# Where each group of the critic's inputs begins.
_HOLDINGS, _GUESSES, _STYLES = 0, 64, 68
CRITIC_INPUTS = _STYLES + len(STYLES)


@compiled
def learn_to_play(
    table: Struct,
    hands: Struct,
    tables: int,
    league: Floats,
    actor: Learner,
    critic: Learner,
    rival: Learner,
    games: int,
) -> None:
    """Play a batch of games, adding to the actor's and the critic's gradients."""
    requests = np.zeros((MOST_ROWS, 2), np.int32)
    counts, picks = np.zeros(MOST_STEPS, np.int32), np.zeros(MOST_STEPS, np.int32)
    for _ in range(games):
        deal_random_game(table, hands, tables, league)
        steps = 0
        while not table.over:
            legal = requests[: list_requests(table, hands, requests)]
            if table.turn != 0 or len(legal) == 1 or steps == MOST_STEPS:
                pick = choose(table, hands, legal, rival)
            else:
                pick = _act(table, hands, legal, actor, critic, steps)
                counts[steps], picks[steps] = len(legal), pick
                steps += 1
            play(table, hands, legal[pick, 0], legal[pick, 1])

        next_value, advantage = _reward(table, hands), 0.0
        for step in range(steps - 1, -1, -1):
            value = critic.buffers.outputs[step, 0, 0]
            advantage = next_value - value + GAE_LAMBDA * advantage
            next_value = value
            _correct_critic(critic, actor.buffers.shared[step], step, advantage)
            _correct_actor(actor, table.players - 1, step, counts[step], picks[step], advantage)


@compiled
def _act(
    table: Struct, hands: Struct, legal: Requests, actor: Learner, critic: Learner, step: int
) -> int:
    """Pick a request, leaving both networks' passes in their buffers."""
    mine, critics = actor.buffers, critic.buffers
    shared, rows, outputs = mine.shared[step], mine.rows[step, : len(legal)], mine.outputs[step]
    observe(table, hands, 0, legal, shared, rows)
    note_hits(hands, legal, mine.hits[step])
    forward(actor.weights, shared, rows, table.players - 1, mine.traces[step], outputs)
    rule_out_misses(table, rows, outputs)
    pick = _sample(outputs[: len(legal)])
    critic_rows = critics.rows[step, :1]
    _critic_features(table, hands, legal, rows, critic_rows[0])
    forward(critic.weights, shared, critic_rows, 1, critics.traces[step], critics.outputs[step])
    return pick


@compiled
def _reward(table: Struct, hands: Struct) -> float:
    reward = share_of_win(table, hands, 0)
    for seat in range(1, table.players):
        reward += REWARD_PER_BOOK * (hands[0].books - hands[seat].books) / (table.players - 1)
    return reward


@compiled
def _correct_critic(critic: Learner, shared: Floats, step: int, advantage: float) -> None:
    buffers = critic.buffers
    rows, deltas = buffers.rows[step, :1], buffers.outputs[step]
    deltas[0, 0], deltas[0, 1] = advantage, 0
    backward(critic.weights, shared, rows, 1, buffers.traces[step], deltas, critic.gradient)


@compiled
def _correct_actor(
    actor: Learner, others: int, step: int, count: int, pick: int, advantage: float
) -> None:
    """The step's outputs, by now chances, are replaced by how they should move."""
    buffers = actor.buffers
    rows, outputs = buffers.rows[step, :count], buffers.outputs[step]
    gain = advantage - SURE_MISS_PENALTY * actor.miss_cost * rows[pick, ROW.sure_miss]
    entropy = 0.0
    for row in range(count):
        entropy -= outputs[row, 0] * np.log(outputs[row, 0])
    for row in range(count):
        chance = outputs[row, 0]
        towards_even = -chance * (np.log(chance) + entropy)
        outputs[row, 0] = gain * ((row == pick) - chance) + ENTROPY_BONUS * towards_even
        hit_error = buffers.hits[step, row] - sigmoid(outputs[row, 1])
        outputs[row, 1] = HIT_LOSS_WEIGHT * hit_error / count
    shared, trace = buffers.shared[step], buffers.traces[step]
    backward(actor.weights, shared, rows, others, trace, outputs, actor.gradient)


@compiled
def _critic_features(
    table: Struct, hands: Struct, legal: Requests, rows: Floats, out: Floats
) -> None:
    """How many ranks stand in each way (who holds how many, and who is known to), and more."""
    out[:] = 0
    mine, others = hands[0], table.players - 1
    for rank in range(table.ranks):
        holder = hands[1]
        for seat in range(2, table.players):
            if hands[seat].cards[rank] > holder.cards[rank]:
                holder = hands[seat]
        if table.booked[rank] < COPIES:
            known = 2 * (mine.proven[rank] > 0) + (holder.proven[rank] > 0)
            out[_HOLDINGS + 16 * mine.cards[rank] + 4 * holder.cards[rank] + known] += 0.5
    for row in range(len(rows)):
        target, rank, chance = legal[row, 0], legal[row, 1], rows[row, ROW.chance]
        if chance < 1:
            hits = hands[target].cards[rank] > 0
            out[_GUESSES + 2 * hits + (mine.cards[rank] > 1)] += chance / others
    for seat in range(1, table.players):
        out[_STYLES + hands[seat].style] += 1 / others


@compiled
def _sample(outputs: Floats) -> int:
    """Turn the first outputs into chances by softmax, and pick a row by them."""
    highest, total = -1e9, 0.0
    for row in range(len(outputs)):
        highest = max(highest, outputs[row, 0])
    for row in range(len(outputs)):
        outputs[row, 0] = np.exp(max(outputs[row, 0] - highest, -25.0))
        total += outputs[row, 0]
    pick, left = 0, np.random.random()
    for row in range(len(outputs)):
        outputs[row, 0] /= total
        if left >= 0:
            pick = row
        left -= outputs[row, 0]
    return pick
