"""Plays a batch of games and works out what each network should learn from them."""

from typing import NamedTuple

import numpy as np

from gofish.knowledge.judgement import PER_RANK
from gofish.training.compiled import Floats, Record, compiled
from gofish.training.features import CHANCE, ROW_INPUTS, SURE_MISS, TABLE_INPUTS
from gofish.training.league import (
    RANDOM,
    STYLES,
    choose,
    lay_table,
    list_requests,
    observe,
    rule_out_misses,
    share_of_win,
)
from gofish.training.network import MOST_ROWS, TRACE_LINES, backward, forward
from gofish.training.simulator import RANKS, play

MOST_STEPS = 150  # The rare game with more choices than this teaches only by its first ones.
CRITIC_INPUTS = 64 + 4 + len(STYLES)
FORESIGHT = 0.6  # The lambda of generalised advantage estimation.
PER_BOOK = 0.02  # A little reward for each book of lead, which is less noisy than a win.
GUESSING = 0.02  # How much the second output, which guesses hits, may shape the network.
SURE_MISS_COST = 0.003  # A miss on purpose looks foolish, so it must really pay.


class Desk(NamedTuple):
    """Scratch space for one network over one game, a slot for each step."""

    shared: Floats
    rows: Floats
    traces: Floats
    out: Floats
    hits: Floats

    @classmethod
    def of(cls, weights: Floats, row_inputs: int = ROW_INPUTS) -> "Desk":
        shapes = [
            (TABLE_INPUTS,),
            (MOST_ROWS, row_inputs),
            (TRACE_LINES, weights.shape[1]),
            (MOST_ROWS, 2),
            (MOST_ROWS,),
        ]
        return cls(*(np.zeros((MOST_STEPS, *shape), np.float32) for shape in shapes))


class Pupil(NamedTuple):
    weights: Floats
    gradient: Floats
    desk: Desk


@compiled
def learn_to_play(
    table: Record,
    hands: Record,
    duel: bool,
    league: Floats,
    player: Pupil,
    critic: Pupil,
    rival: Pupil,
    games: int,
    curiosity: float,
) -> None:
    """Policy gradient for seat 0. The critic, used in training alone, sees every hand."""
    requests = np.zeros((MOST_ROWS, 2), np.int32)
    counts, picks = np.zeros(MOST_STEPS, np.int32), np.zeros(MOST_STEPS, np.int32)
    desk, judge = player.desk, critic.desk
    for _ in range(games):
        lay_table(table, hands, duel, league)
        others, steps = table.players - 1, 0
        while not table.over:
            count = list_requests(table, hands, requests)
            if table.turn or count == 1 or steps == MOST_STEPS:
                pick = choose(table, hands, requests[:count], rival.weights, rival.desk)
            else:
                shared, rows, out = desk.shared[steps], desk.rows[steps, :count], desk.out[steps]
                observe(table, hands, 0, requests[:count], shared, rows)
                _note_hits(hands, requests[:count], desk.hits[steps])
                forward(player.weights, shared, rows, others, desk.traces[steps], out)
                rule_out_misses(table, rows, out)
                pick = _sample(out[:count])
                seen = judge.rows[steps, :1]
                _see_everything(table, hands, requests, rows, seen[0])
                forward(critic.weights, shared, seen, 1, judge.traces[steps], judge.out[steps])
                counts[steps], picks[steps] = count, pick
                steps += 1
            play(table, hands, requests[pick, 0], requests[pick, 1])
        later = share_of_win(table, hands, 0)
        for seat in range(1, table.players):
            later += PER_BOOK * (hands[0].books - hands[seat].books) / others
        advantage = 0.0
        for step in range(steps - 1, -1, -1):
            shared, rows, out = desk.shared[step], desk.rows[step, : counts[step]], desk.out[step]
            value, verdict = judge.out[step, 0, 0], judge.out[step]
            advantage = later - value + FORESIGHT * advantage
            later = value
            verdict[0, 0], verdict[0, 1] = advantage, 0
            seen, trace = judge.rows[step, :1], judge.traces[step]
            backward(critic.weights, shared, seen, 1, trace, verdict, critic.gradient)
            gain = advantage - SURE_MISS_COST * rows[picks[step], SURE_MISS]
            _encourage(out[: len(rows)], picks[step], gain, curiosity, desk.hits[step])
            backward(player.weights, shared, rows, others, desk.traces[step], out, player.gradient)


@compiled
def learn_to_predict(
    table: Record,
    hands: Record,
    league: Floats,
    pupil: Pupil,
    games: int,
    hits: bool,
) -> None:
    """Logistic regression: on each request's hit, or else on who wins a duel of two sharps."""
    requests, asked = np.zeros((MOST_ROWS, 2), np.int32), np.zeros((MOST_ROWS, 2), np.int32)
    counts, desk = np.zeros(MOST_STEPS, np.int32), pupil.desk
    for _ in range(games):
        lay_table(table, hands, not hits or np.random.random() < 0.4, league)
        if not hits:
            hands[0].taste[0] = hands[1].taste[0] = 0  # Exactly the built-in sharp.
        # The built-in random takes care once the pond is empty; plain chance does not.
        blind = hands[0].style == RANDOM and hands[0].taste[0] > 0
        others, steps = table.players - 1, 0
        while not table.over:
            count = list_requests(table, hands, requests)
            # Positions of one game are much alike, so a sample of them teaches as much.
            if steps < MOST_STEPS and np.random.random() < 0.2:
                subjects = requests[:count] if hits else _open_ranks(table, asked)
                counts[steps], me = len(subjects), table.turn if hits else 0
                observe(table, hands, me, subjects, desk.shared[steps], desk.rows[steps])
                _note_hits(hands, subjects, desk.hits[steps])
                steps += 1
            pick = np.random.randint(count)
            if not blind:
                pick = choose(table, hands, requests[:count], pupil.weights, desk)
            play(table, hands, requests[pick, 0], requests[pick, 1])
        for step in range(steps):
            shared, rows, out = desk.shared[step], desk.rows[step, : counts[step]], desk.out[0]
            forward(pupil.weights, shared, rows, others, desk.traces[0], out)
            surprise = share_of_win(table, hands, 0) - _chance(out[: len(rows), 0].sum() / PER_RANK)
            for row in range(len(rows)):
                if hits:
                    doubtful = 0 < rows[row, CHANCE] < 1
                    surprise = doubtful * (desk.hits[step, row] - _chance(out[row, 0]))
                out[row, 0], out[row, 1] = surprise, 0
            backward(pupil.weights, shared, rows, others, desk.traces[0], out, pupil.gradient)


@compiled
def _chance(score: float) -> float:
    return float(1 / (1 + np.exp(-max(score, -30.0))))


@compiled
def _open_ranks(table: Record, requests: Record) -> Record:
    count = 0
    for rank in range(table.ranks):
        requests[count, 0], requests[count, 1] = 1, rank
        count += not table.booked[rank]
    return requests[:count]


@compiled
def _note_hits(hands: Record, requests: Record, hits: Floats) -> None:
    for row in range(len(requests)):
        hits[row] = hands[requests[row, 0]].cards[requests[row, 1]] > 0


@compiled
def _see_everything(
    table: Record, hands: Record, requests: Record, rows: Floats, seen: Floats
) -> None:
    """How many ranks stand in each way: who holds how many, and who is known to."""
    seen[:] = 0
    for rank in range(min(table.ranks, RANKS)):
        holder = hands[1]
        for seat in range(2, table.players):
            if hands[seat].cards[rank] > holder.cards[rank]:
                holder = hands[seat]
        if table.booked[rank] < 4:
            known = 2 * (hands[0].proven[rank] > 0) + (holder.proven[rank] > 0)
            seen[16 * hands[0].cards[rank] + 4 * holder.cards[rank] + known] += 0.5
    for row in range(len(rows)):
        if rows[row, CHANCE] < 1:
            hit = hands[requests[row, 0]].cards[requests[row, 1]] > 0
            place = 64 + 2 * hit + (hands[0].cards[requests[row, 1]] > 1)
            seen[place] += rows[row, CHANCE] / (table.players - 1)
    for seat in range(1, table.players):
        seen[68 + hands[seat].style] += 1 / (table.players - 1)


@compiled
def _sample(out: Floats) -> int:
    """Turn the first outputs into chances, and pick a row by them."""
    top, total = -1e9, 0.0
    for row in range(len(out)):
        top = max(top, out[row, 0])
    for row in range(len(out)):
        out[row, 0] = np.exp(max(out[row, 0] - top, -25.0))
        total += out[row, 0]
    pick, left = 0, np.random.random()
    for row in range(len(out)):
        out[row, 0] /= total
        if left >= 0:
            pick = row
        left -= out[row, 0]
    return pick


@compiled
def _encourage(out: Floats, pick: int, advantage: float, curiosity: float, hits: Floats) -> None:
    """Replace the outputs by how they should move. Curiosity rewards entropy."""
    entropy = 0.0
    for row in range(len(out)):
        entropy -= out[row, 0] * np.log(out[row, 0])
    for row in range(len(out)):
        chance = out[row, 0]
        towards_even = -chance * (np.log(chance) + entropy)
        out[row, 0] = advantage * ((row == pick) - chance) + curiosity * towards_even
        out[row, 1] = GUESSING * (hits[row] - _chance(out[row, 1])) / len(out)
