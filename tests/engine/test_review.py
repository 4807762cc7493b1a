from dataclasses import replace

import pytest

from gofish import Game, advise, make_bot
from gofish.bots import BOTS
from gofish.review import Review, Verdict
from gofish.review.summary import luck
from gofish.seats import Seat
from tests.tables import ask, finished, positions, stacked

PERSON = Seat("You", "frog")


def computer(name, seed=0):
    return Seat("Computer", "robot", name, seed, BOTS[name].edition)


def reviewed(game, seats=(PERSON, computer("memory"))):  # noqa: B008
    return Review(game, seats)


def test_a_sure_book_passed_over_is_an_error():
    game = stacked(["A 2 3 4 5 6 Q", "7 7 8 8 9 10 J"], "7 K 7 K K", first=1)
    finding = reviewed(ask(game, "7", "7", "A", "8", "2")).findings()[-1]
    assert finding.verdict is Verdict.ERROR
    assert "sure hit passed over" in finding.comment
    assert "Computer had at least two sevens" in finding.knew


def test_a_request_known_to_fail_is_an_error():
    game = ask(stacked(["A 2 3 4 5 6 Q", "A 7 8 8 9 10 J"], "K"), "A", "A")
    assert "known to fail" in reviewed(game).findings()[-1].comment


def test_a_request_is_judged_the_same_whether_it_hit_or_missed():
    theirs = ("2 7 8 8 9 10 J", "K 7 8 8 9 10 J")
    hit, miss = (reviewed(ask(stacked(["A 2 3 4 5 6 Q", each]), "2")).findings() for each in theirs)
    assert hit == miss
    assert not hit[0].flagged


def test_following_the_hints_is_never_flagged_and_chance_play_is():
    for rules, players in (("classic", 2), ("pairs", 3)):
        game = Game(rules, players, seed=5)
        while not game.over:
            game.play(advise(game.view(game.turn))[0].request)
        assert {each.verdict for each in reviewed(game, [PERSON] * players).findings()} == {"best"}
    assert any(each.flagged for each in reviewed(finished(Game(seed=5))).findings())


def test_advice_covers_every_request_in_the_experts_order_and_explains_itself():
    outdone = 0
    for view in positions(Game(seed=3)):
        advice = advise(view)
        assert sorted(map(repr, (each.request for each in advice))) == sorted(map(repr, view.legal))
        assert advice[0].request == make_bot("expert").choose(view)
        if advice[0].chance < max(each.chance for each in advice):
            outdone += 1
            assert "but this is better" in advice[0].reason
    assert outdone


def test_a_reason_says_when_they_asked():
    game = stacked(["A 2 3 4 5 6 Q", "7 7 8 8 9 10 J"], "K 7 K", first=1)
    reasons = {each.request.rank: each.reason for each in advise(ask(game, "7", "A", "8").view(0))}
    assert (
        reasons["7"]
        == "The other player asked for sevens two turns ago and still has at least one."
    )


@pytest.mark.slow
def test_luck_evens_out():
    games = [finished(Game(players=3, seed=seed)) for seed in range(40)]
    reviews = [reviewed(game, [PERSON] * 3) for game in games]
    seats = [luck(each, each.findings(), seat) for each in reviews for seat in range(3)]
    for count in ("hits", "lucky_draws"):
        got = sum(getattr(each, count) for each in seats)
        assert abs(got - sum(getattr(each, f"expected_{count}") for each in seats)) < 3 * got**0.5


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
        comments = [each.comment for each in reviewed(game, (PERSON, seat)).findings()]
        assert any("held longest" in comment for comment in comments) == explained
