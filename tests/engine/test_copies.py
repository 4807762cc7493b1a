"""The house rules that make a small deck: two copies of each rank, and as few as four ranks."""

import pytest

from gofish import Game, replay
from gofish.bots import BOTS
from gofish.engine.cards import RANKS
from gofish.engine.events import Booked
from gofish.engine.shuffle import Random
from tests.helpers.games import finished, positions

TWO = {"copies": 2}


def test_the_deck_is_the_club_and_the_diamond_of_each_rank_shuffled_by_its_number():
    in_order = [rank + suit for rank in RANKS for suit in "CD"]
    record = Game("pairs", seed=9, house=TWO).record()
    assert (record["deck"], record["house"]) == (Random(9).shuffled(in_order), TWO)


def test_four_copies_are_no_house_rule():
    assert Game("pairs", seed=9, house={"copies": 4}).record() == Game("pairs", seed=9).record()


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("players", "ranks"), [(2, 4), (2, 13), (4, 7), (6, 13)])
def test_every_bot_finishes_with_one_pair_of_each_rank(bot, players, ranks):
    game = finished(Game("pairs", players, seed=3, house=TWO | {"ranks": ranks, "hand": 3}), bot)
    pairs = [each.cards for each in game.view(0).events if isinstance(each, Booked)]
    assert sorted(" ".join(map(str, pair)) for pair in pairs) == sorted(
        f"{rank}C {rank}D" for rank in RANKS[:ranks]
    )
    assert replay(game.record()).view(0) == game.view(0)


def test_a_bot_never_misses_once_it_has_heard_where_the_other_copy_is():
    for seed in range(20):
        game = Game("pairs", 3, seed=seed, house=TWO | {"hand": 5})
        for view in positions(game, "sharp"):
            asked = {(each.seat, each.rank) for each in view.events if hasattr(each, "target")}
            if any((each.target, each.rank) in asked for each in view.legal):
                request = BOTS["sharp"](0).choose(view)
                assert game.view(request.target).copies(request.rank)
