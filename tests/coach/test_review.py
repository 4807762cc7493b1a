from dataclasses import replace

import pytest

from gofish import Game, make_bot
from gofish.bots import BOTS
from gofish.coach.review import Review, Verdict, summary
from gofish.coach.review.tallies import luck
from gofish.engine.seats import Seat
from tests.helpers.counts import count
from tests.helpers.games import ask, finished, stacked
from tools.bench.playing_on import HintFollower, share_of_win
from tools.bench.verdicts import flags

PERSON = Seat("You", "frog")


def computer(name, seed=0):
    return Seat("Computer", "robot", name, seed, BOTS[name].edition)


def reviewed(game, seats=(PERSON, computer("memory"))):  # noqa: B008
    return Review(game, seats)


def last_comment(game):
    review = reviewed(game)
    finding = review.findings()[-1]
    return finding.verdict, review.comment(finding), review.knew(finding)


def test_a_sure_book_passed_over_is_an_error():
    game = stacked(["A 2 3 4 5 6 Q", "7 7 8 8 9 10 J"], "7 K 7 K K", first=1)
    verdict, comment, knew = last_comment(ask(game, "7", "7", "A", "8", "2"))
    assert verdict is Verdict.ERROR
    assert "The hint would take the sure hit: sevens." in comment
    assert "Computer had at least two sevens" in knew


def test_a_request_known_to_fail_is_an_error_except_in_a_duel_where_it_costs_nothing():
    hands = ["A 2 3 4 5 6 Q", "A 7 8 8 9 10 J"]
    verdict, comment, _ = last_comment(ask(stacked(hands, "K"), "A", "A"))
    assert (verdict, comment[:19]) == (Verdict.FINE, "This could not hit.")
    game = ask(stacked([*hands, "2 3 4 5 6 7 9"], "K"), "A", "A")
    assert reviewed(game, [PERSON] * 3).findings()[-1].verdict is Verdict.ERROR


def test_a_request_is_judged_the_same_whether_it_hit_or_missed():
    theirs = ("2 7 8 8 9 10 J", "K 7 8 8 9 10 J")
    hit, miss = (reviewed(ask(stacked(["A 2 3 4 5 6 Q", each]), "2")).findings() for each in theirs)
    assert hit == miss
    assert not hit[0].flagged


@pytest.mark.parametrize(("rules", "players"), [("classic", 2), ("pairs", 3), ("full", 4)])
def test_neither_the_hint_nor_the_expert_is_ever_flagged(rules, players):
    game, seats = Game(rules, players, seed=5), [make_bot("expert"), *[HintFollower()] * 3]
    share_of_win(game, seats, 0)
    assert {each.verdict for each in reviewed(game, [PERSON] * players).findings()} == {"best"}


@pytest.mark.slow
@pytest.mark.parametrize("seats", [2, 4])
def test_a_sound_player_is_seldom_flagged_and_a_random_one_often(seats):
    sound = max(flags(player, seats, games=count(8, 30)) for player in ("memory", "sharp"))
    assert sound < 1.2
    assert flags("random", seats, games=count(8, 30)) > max(2 * sound, 1.5)


@pytest.mark.slow
def test_luck_evens_out():
    games = [finished(Game(players=3, seed=seed)) for seed in range(count(12, 40))]
    reviews = [reviewed(game, [PERSON] * 3) for game in games]
    seats = [luck(each, each.findings(), seat) for each in reviews for seat in range(3)]
    for kind in ("hits", "lucky_draws"):
        got = sum(getattr(each, kind) for each in seats)
        assert abs(got - sum(getattr(each, f"expected_{kind}") for each in seats)) < 3 * got**0.5


def test_the_fairness_check_catches_a_computer_that_peeks():
    honest, cheat = finished(Game(seed=1), "expert", 9), Game(seed=1)
    seats = (PERSON, computer("expert", 9))
    assert reviewed(honest, seats).fairness()[0].startswith("Fair")
    while not cheat.over:
        legal = cheat.view(cheat.turn).legal
        cheat.play(max(legal, key=lambda each: cheat.view(each.target).copies(each.rank)))
    assert "came out differently" in reviewed(cheat, seats).fairness()[0]
    older = (PERSON, replace(seats[1], edition=0))
    assert reviewed(cheat, older).fairness() == [
        "Cannot tell for Computer: another version of that bot played."
    ]


def test_an_earlier_edition_is_not_given_the_reasons_of_todays():
    game, today = finished(Game(seed=1), "easy"), computer("easy", 0)
    for seat, explained in ((today, True), (replace(today, edition=1), False)):
        review = reviewed(game, (PERSON, seat))
        comments = map(review.comment, review.findings())
        assert any("held longest" in comment for comment in comments) == explained


def test_one_who_asked_for_a_triple_is_not_shown_a_pair_as_more():
    game, players = Game(seed=52), [HintFollower(), make_bot("memory")]
    while len(game.requests) < 8:
        game.play(players[game.turn].choose(game.view(game.turn)))
    assert game.view(0).copies("2") == 3
    share_of_win(ask(game, "2"), players, 0)
    review = reviewed(game)
    assert review.comment(review.findings()[8]) == "The chance of a hit was 3%."
    assert summary.summary(review)[-1].idea != "hold_most"


def test_the_request_to_change_is_never_the_best_one():
    game = Game(seed=41)
    share_of_win(game, [HintFollower(), make_bot("memory")], 0)
    *_, best, to_change = summary.summary(reviewed(game))
    assert best.step != to_change.step


def test_with_no_request_to_better_the_advice_points_to_none():
    game = finished(Game("pairs", seed=1), "expert")
    review = reviewed(game, (PERSON, computer("expert")))
    advice = summary.summary(review)[-1]
    assert (advice.step, len(summary.lines(review, advice))) == (None, 2)
