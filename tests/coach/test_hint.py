"""What the hint advises, and how well that does."""

import re

import pytest

from gofish import Game, make_bot
from gofish.coach import Position, claims, hint
from gofish.coach.review import Review
from gofish.engine.seats import Seat
from gofish.narration.names import Names
from tests.helpers.claims import check
from tests.helpers.counts import count, doubt
from tests.helpers.games import ask, positions, stacked
from tools.bench import odds
from tools.bench.person import FIRST_DEAL
from tools.bench.playing_on import in_points, share_of_win
from tools.bench.verdicts import hint_scores

NAMES = Names.of(["You", "Computer"], 0)


def hint_in(game):
    return hint(Position(game.view(game.turn)))


def test_it_takes_a_sure_hit_where_the_expert_would_wait_and_can_say_why():
    views = (view for seed in range(20) for view in positions(Game(seed=seed), "expert"))
    hints = ((view, hint(Position(view))) for view in views if view.seat == 0)
    view, advice = next(each for each in hints if claims.WouldShow in map(type, each[1].expert))
    assert advice.request != make_bot("expert").choose(view)
    assert re.fullmatch(r"Ask for (\w+): a sure hit. Computer asked for \1 .*", advice.text(NAMES))
    assert "shows that you hold them" in advice.experts_text(NAMES)


def test_it_says_first_that_nothing_can_hit_or_that_nothing_is_likely():
    game = stacked(["A A 2", "A 2 9"], "K", house={"hand": 3})
    assert hint_in(ask(game, "A", "2")).text(NAMES).startswith("No request can hit. Ask for")
    game = stacked(["A A A", "7 8 9"], "K", house={"hand": 3})
    assert hint_in(game).text(NAMES).startswith("No hit is likely. Ask for aces (")


def test_with_no_true_reason_it_gives_only_the_odds():
    advice = hint_in(stacked(["A 2 3 4 5 6 7", "8 8 9 9 10 J Q"]))
    assert advice.reason is None
    assert advice.text(NAMES).endswith("% chance).")


@pytest.mark.parametrize("deal", [113, 76])
def test_the_experts_games_that_once_had_false_reasons(deal):
    game = Game(seed=deal)
    share_of_win(game, [make_bot("expert"), make_bot("casual")], 0)
    assert check(Review(game, [Seat("You", "frog")] * 2))[claims.Odds]


@pytest.mark.slow
def test_following_it_beats_memory():
    score, margin = in_points(hint_scores(range(FIRST_DEAL, FIRST_DEAL + count(60, 400))))
    assert score - doubt(margin) > 50
    assert score + margin > 57


@pytest.mark.slow
@pytest.mark.parametrize("opponent", ["random", "memory", "sharp"])
def test_the_chance_of_a_hit_holds_in_its_commonest_tenths(opponent):
    """The benchmark plays enough games to judge the rest."""
    found = odds.hits(odds.Table(opponent), games=count(40, 200))
    assert all(chance == hit for chance, hit in found if chance in (0, 1))
    assert odds.worst_tenth([each for each in found if each[0] < 0.2]) < count(6, 3)


def hints_followed(deal, players, level):
    game = Game(players=players, seed=deal)
    while not game.over:
        view = game.view(game.turn)
        if view.seat:
            game.play(make_bot(level, deal).choose(view))
        else:
            position = Position(view)
            yield position, hint(position)
            game.play(position.hinted)


def test_it_passes_over_a_likelier_request_only_with_a_reason_and_so_does_the_expert():
    for position, advice in hints_followed(11, 4, "friendly"):
        assert advice.reason is not None or advice.chance == max(position.chances.values())
        assert len(advice.expert) != 1


def test_many_draws_are_no_reason_for_a_poor_chance():
    hints = [advice for deal in range(5, 9) for _, advice in hints_followed(deal, 2, "memory")]
    chances = [each.chance for each in hints if isinstance(each.reason, claims.DrewSince)]
    assert min(chances) >= 0.1
