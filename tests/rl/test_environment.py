"""The PettingZoo environment, and a policy that is trained in it."""

import copy
import subprocess
import sys

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

import gofish
import gofish.rl
from gofish.engine.rules import PRESETS
from gofish.rl import PolicyBot, example, observe, to_action, to_request
from tests.helpers.arena import match, written
from tests.helpers.counts import count, doubt
from tests.helpers.games import positions
from tools.node import ROOT


# PettingZoo warns of any observation that is a dict, except in its own games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("rules", PRESETS)
def test_it_passes_pettingzoos_own_tests(rules, players):
    api_test(gofish.rl.env(rules, players), num_cycles=300)
    seed_test(lambda: gofish.rl.env(rules, players), num_cycles=100)


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")
def test_two_copies_are_observed_as_a_deck_with_a_pair_of_each_rank_made():
    env = gofish.rl.env("pairs", 3, {"copies": 2})
    api_test(env, num_cycles=100)
    env.reset(seed=1)
    made = {rank.order for ranks in env.unwrapped.view("player_0").books for rank in ranks}
    laid_down = env.observe("player_0")["observation"][13:26]
    assert list(laid_down) == [1 if rank in made else 0.5 for rank in range(13)]


@pytest.mark.parametrize("players", [2, 5])
def test_it_is_the_engines_game_seen_through_the_view(players):
    env, game = (
        gofish.rl.env("full", players, {"hand": 4}),
        gofish.Game("full", players, seed=3, house={"hand": 4}),
    )
    env.reset(seed=3)
    bot, rewards = gofish.make_bot("memory"), {}
    for agent in env.agent_iter():
        seen, rewards[agent], ended, *_ = env.last()
        view = game.view(int(agent[-1]))
        assert env.unwrapped.view(agent) == view
        assert all(np.array_equal(seen[key], part) for key, part in observe(view).items())
        assert {to_request(view, n) for n in np.flatnonzero(seen["action_mask"])} == {*view.legal}
        if not ended:
            game.play(bot.choose(view))
        env.step(None if ended else to_action(view, game.requests[-1]))
    assert sum(rewards.values()) == pytest.approx(0)
    assert {int(agent[-1]) for agent in rewards if rewards[agent] > 0} == set(game.winners)


def test_the_layout_is_as_documented():
    game = gofish.Game(players=3, seed=2)
    asked = game.view(0).legal[-1]
    game.play(asked)
    view, rank = game.view(1), asked.rank.order
    numbers = observe(view)["observation"]
    rows, rest = numbers[: 13 * 14].reshape(14, 13), numbers[13 * 14 :]
    assert list(rows[0] * 4) == [view.copies(each) for each in gofish.Rank]
    proven, _, asks, recency = rows[10:, rank]  # Seat 0 is two places round from seat 1.
    assert (proven >= 0.25, asks, recency) == (True, 0.25, 1)
    sizes = [view.hand_sizes[seat] / 52 for seat in (1, 2, 0)]
    turn = [int(seat == view.turn) for seat in (1, 2, 0)]
    assert list(rest) == pytest.approx([*sizes, 0, 0, 0, *turn, view.pond_size / 52])


@pytest.mark.parametrize("action", [-1, 13, 1.5, None, "masked"])
def test_a_bad_action_is_refused_and_changes_nothing(action):
    env = gofish.rl.env(render_mode="ansi")
    env.reset(seed=1)
    before = env.render()
    with pytest.raises(gofish.IllegalRequest):
        env.step(env.last()[0]["action_mask"].argmin() if action == "masked" else action)
    assert env.render() == before


def test_a_game_that_goes_nowhere_is_cut_off():
    env = gofish.rl.env(players=4)
    env.reset(seed=0)
    while not any(env.last()[2:4]):
        env.step(env.last()[0]["action_mask"].argmax())
    assert (env.last()[1:4], all(env.truncations.values())) == ((0, False, True), True)


def test_a_policy_bot_can_be_kept_from_game_to_game():
    bot = PolicyBot(lambda seen: seen["action_mask"].argmax())
    for seed in (1, 2):
        for view in positions(gofish.Game(players=3, seed=seed)):
            assert bot.choose(view) in view.legal


def test_the_example_learns_to_beat_random():
    bot = written("learner.py", example.BOT.format(example.train(games=count(500, 1500)).tolist()))
    score = match(bot, "random", count(100, 300))
    assert score.percent - doubt(score.margin) > 50


def test_only_the_environment_needs_numpy():
    code = "import sys; sys.modules['numpy'] = None; "
    code += "import gofish.cli.main, gofish.app.door, gofish.rl"
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert "gofish.rl needs numpy: install the extra" in done.stderr


@pytest.mark.parametrize("resets", [0, 1])
def test_copies_of_an_environment_that_was_never_seeded_deal_differently(resets):
    env = gofish.rl.env()
    for _ in range(resets):
        env.reset()
    copies = [copy.deepcopy(env) for _ in range(3)]
    for each in copies:
        each.reset()
    assert len({each.unwrapped.view("player_0").drawn for each in copies}) == 3


def test_pettingzoo_finds_it_by_name():
    assert pettingzoo.make("aec", "gofish_v0", players=3).possible_agents[-1] == "player_2"


def test_pettingzoos_wrapper_ends_the_game_at_an_action_that_is_masked():
    env = TerminateIllegalWrapper(gofish.rl.raw_env(), illegal_reward=-1)
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmin())
    assert (env.rewards["player_0"], all(env.terminations.values())) == (-1, True)
