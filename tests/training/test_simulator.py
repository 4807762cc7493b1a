"""The trainer's fast twins against the engine, the belief and the network that play."""

import numpy as np
import pytest
from hypothesis import given

from gofish import Game
from gofish.bots.knowledge import Belief
from gofish.bots.knowledge.features import request_features, table_features
from gofish.bots.knowledge.network import Network
from gofish.engine.cards import parse_card
from gofish.engine.rules import Refill
from gofish.training import simulator
from gofish.training.features import ROW_INPUTS, TABLE_INPUTS, observe
from gofish.training.league import list_requests
from gofish.training.learner import Buffers
from gofish.training.network import MOST_ROWS, backward, export, forward, new_network, restore
from tests.helpers.games import positions, setups

WEIGHTS = np.rint(new_network(ROW_INPUTS, TABLE_INPUTS, 16, seed=0) * 64) / np.float32(64)
WEIGHTS[-3:] = WEIGHTS[:3]

# Numba compiles first, and the group has it do so once.
pytestmark = pytest.mark.xdist_group("numba")


def simulated(game):
    table, hands = simulator.new_table()
    rules, deck = game.rules, game.record()["deck"]
    table.players, table.turn, table.ranks = game.players, game.turn, rules.ranks
    table.book_size, table.refill = rules.book_size, list(Refill).index(rules.refill)
    table.lucky_draw, table.turn_to_asked = rules.lucky_draw, rules.turn_to_asked
    table.pond[: len(deck)] = [parse_card(card).rank.order for card in reversed(deck)]
    simulator.deal(table, hands)
    return table, hands


def differences(in_play, in_training):
    """The inputs that disagree, by name."""
    pairs = zip(in_play._fields, in_play, in_training.tolist(), strict=True)
    return {name: (one, other) for name, one, other in pairs if abs(one - other) > 1e-4}


@given(setups())
def test_the_simulator_plays_and_sees_as_the_engine_does(setup):
    game = Game(**setup)
    table, hands = simulated(game)
    buffers, requests = Buffers.of(WEIGHTS), np.zeros((MOST_ROWS, 2), np.int32)

    def catch_up():
        for request in game.requests[table.requests :]:
            simulator.play(table, hands, request.target, request.rank.order)

    for view in positions(game):
        catch_up()
        legal = requests[: list_requests(table, hands, requests)]
        assert (table.over, table.turn) == (False, view.seat)
        assert legal.tolist() == [[each.target, each.rank.order] for each in view.legal]
        observe(table, hands, view.seat, legal, buffers.shared[0], buffers.rows[0])
        belief = Belief(view)
        assert differences(table_features(belief), buffers.shared[0]) == {}
        for request, row in zip(view.legal, buffers.rows[0], strict=False):
            assert differences(request_features(belief, request), row) == {}
    catch_up()
    assert (table.over, tuple(hands["books"][: game.players])) == (True, game.scores)


def outputs(weights, shared, rows, buffers):
    forward(weights, shared, rows, 2, buffers.traces[0], buffers.outputs[0])
    return buffers.outputs[0, : len(rows)].copy()


def a_position():
    belief = Belief(list(positions(Game(players=3, seed=1)))[20])
    return table_features(belief), [request_features(belief, each) for each in belief.view.legal]


def test_whole_numbers_score_as_floating_point_does():
    shared, rows = a_position()
    expected = outputs(WEIGHTS, np.float32(shared), np.float32(rows), Buffers.of(WEIGHTS))[:, 0]
    scores = Network(export(WEIGHTS, ROW_INPUTS, TABLE_INPUTS)).scores(shared, rows, 2)
    assert np.ptp(expected) > 0.05
    assert np.allclose(scores, expected, atol=0.01)


def test_the_gradient_is_the_slope():
    (shared, rows), buffers = map(np.float32, a_position()), Buffers.of(WEIGHTS)
    chance, gradient = np.random.default_rng(0), np.zeros_like(WEIGHTS)
    wanted = np.float32(chance.normal(size=(len(rows), 2)))
    nudge = np.float32(chance.normal(size=WEIGHTS.shape) * 1e-4)
    ends = [outputs(WEIGHTS + way * nudge, shared, rows, buffers) for way in (1, -1, 0)]
    backward(WEIGHTS, shared, rows, 2, buffers.traces[0], wanted, gradient)
    slope = ((ends[0] - ends[1]) * wanted).sum() / 2
    assert (gradient * nudge).sum() == pytest.approx(slope, rel=0.02)


def test_an_exported_network_is_restored_even_if_it_has_fewer_inputs():
    older = np.delete(WEIGHTS, [ROW_INPUTS - 2, ROW_INPUTS - 1], axis=0)
    exported = export(older, ROW_INPUTS - 2, TABLE_INPUTS)
    shared, rows = a_position()
    restored = restore(exported, ROW_INPUTS)
    expected = outputs(restored, np.float32(shared), np.float32(rows), Buffers.of(WEIGHTS))[:, 0]
    assert np.allclose(Network(exported).scores(shared, rows, 2), expected, atol=0.01)
