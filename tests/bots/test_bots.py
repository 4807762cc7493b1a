from zlib import crc32

import pytest
from hypothesis import given, settings

from gofish import Game, GoFishError, IllegalRequest, Request, make_bot
from gofish.bots import BOTS
from gofish.bots.knowledge import Belief
from tests.helpers.arena import match
from tests.helpers.counts import count, doubt
from tests.helpers.games import ask, finished, positions, setups, stacked
from tools.node import ROOT

HANDS = ["A 2 3 4 5 6 9", "7 7 8 9 10 J Q"]
FORGETFUL = ("easy", "casual", "friendly")


def test_casual_goes_through_its_ranks_and_wraps_round():
    game = ask(stacked(HANDS, "K Q Q Q"), "4", "7")
    assert make_bot("casual").choose(game.view(0)) == Request(1, "5")
    assert make_bot("casual").choose(ask(game, "K", "8").view(0)) == Request(1, "A")


def test_casual_asks_every_seat_before_the_next_rank():
    game = stacked([*HANDS, "8 8 10 10 J J Q"], "K K K")
    ask(game, (1, "A"), (0, "7"), (0, "8"))
    assert make_bot("casual").choose(game.view(0)) == Request(2, "A")


@pytest.mark.parametrize("seed", range(5))
def test_memory_asks_for_a_rank_it_heard_and_then_drew(seed):
    game = ask(stacked(HANDS, "K 7 K", first=1), "7", "2", "8")
    assert make_bot("memory", seed).choose(game.view(0)) == Request(1, "7")


def test_a_clue_lapses_when_the_cards_move():
    game = ask(stacked(HANDS, "K 7 K", first=1), "7", "2", "8", "7")
    assert Belief(game.view(0)).sure_miss(Request(1, "7"))


def test_a_proven_absence_lasts_until_a_hidden_draw():
    game = ask(stacked(HANDS, "K 7 K"), "2")
    assert Belief(ask(game, "7").view(0)).sure_miss(Request(1, "2"))  # The seven was shown.
    assert not Belief(ask(game, "8").view(0)).sure_miss(Request(1, "2"))


def test_memory_otherwise_asks_for_its_stalest_rank():
    game = ask(stacked(["A A 2 2 3 3 3", HANDS[1]], "A K A K 2 K"), "2", "7", "3", "7")
    assert make_bot("memory").choose(game.view(0)) == Request(1, "2")


@pytest.mark.parametrize("name", BOTS)
@given(setup=setups(any_hand=True))
@settings(max_examples=count(3, 30))
def test_a_choice_depends_on_the_seed_and_the_view_alone(name, setup):
    views = list(positions(Game(**setup)))[:30]
    seasoned = make_bot(name, 3)
    in_order = [seasoned.choose(view) for view in views]
    assert [seasoned.choose(view) for view in reversed(views)] == in_order[::-1]
    assert [make_bot(name, 3).choose(view) for view in views] == in_order


@pytest.mark.parametrize("name", [each for each in BOTS if each not in FORGETFUL])
def test_with_no_pond_no_request_is_known_to_fail(name):
    checked = 0
    for seed in range(8):
        for view in positions(Game("full", 4, seed=seed), name):
            if not view.pond_size:
                checked += 1
                assert not Belief(view).sure_miss(make_bot(name).choose(view))
    assert checked


def test_bad_arguments_are_refused():
    with pytest.raises(GoFishError, match="choose from random"):
        make_bot("oracle")
    with pytest.raises(IllegalRequest, match="no request"):
        make_bot("memory").choose(Game(seed=1).view(1))


# For each bot and edition, a checksum of its choices. Add a line with each new edition.
EDITIONS = {
    ("random", 1): 1173388117,
    ("easy", 1): 3927131745,
    ("easy", 2): 2584769317,
    ("casual", 1): 1930177792,
    ("friendly", 1): 2844710294,
    ("memory", 1): 2877692631,
    ("sharp", 1): 193741147,
    ("expert", 1): 323260015,
}


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_that_chooses_differently_is_a_new_edition(name):
    tables = [
        (*table, seed) for table in (("classic", 2), ("pairs", 2), ("full", 4)) for seed in range(3)
    ]
    games = [finished(Game(rules, seats, seed=seed), name, seed) for rules, seats, seed in tables]
    choices = repr([game.record()["requests"] for game in games])
    assert crc32(choices.encode()) == EDITIONS[name, BOTS[name].edition]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("weaker", "stronger", "seats", "deals"),
    [
        ("easy", "casual", 2, 60),
        ("casual", "memory", 2, 250),
        # Forgetting costs little at two seats, so friendly is told apart at four.
        ("casual", "friendly", 4, 20),
        ("friendly", "memory", 4, 60),
        ("memory", "sharp", 2, 400),
        ("sharp", "expert", 2, 400),
    ],
)
def test_each_level_beats_the_one_below(weaker, stronger, seats, deals):
    score = match(stronger, weaker, count(deals // 4, deals), rules="full", players=seats)
    assert score.percent - doubt(score.margin) > 100 / seats


def test_the_weights_fit_their_budget():
    files = (ROOT / "gofish" / "bots" / "knowledge" / "weights").iterdir()
    assert 0 < sum(file.stat().st_size for file in files) <= 40_000
