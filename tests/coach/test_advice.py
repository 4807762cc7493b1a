"""`advise`, which ranks every request."""

from gofish import Game, advise, make_bot
from gofish.bots.knowledge import Belief
from gofish.bots.knowledge.judgement import merits
from tests.helpers.games import ask, positions, stacked


def test_advice_covers_every_request_in_the_experts_order():
    for view in positions(Game(seed=3)):
        advice, scores = advise(view), merits(Belief(view))
        assert sorted(map(repr, (each.request for each in advice))) == sorted(map(repr, view.legal))
        assert advice[0].request == make_bot("expert").choose(view)
        in_order = [scores[each.request] for each in advice[1:]]
        assert in_order == sorted(in_order, reverse=True)
        assert all(each.reason.endswith(".") for each in advice)


def test_a_reason_says_when_they_asked():
    game = stacked(["A 2 3 4 5 6 Q", "7 7 8 8 9 10 J"], "K 7 K", first=1)
    reasons = {each.request.rank: each.reason for each in advise(ask(game, "7", "A", "8").view(0))}
    assert (
        reasons["7"]
        == "The other player asked for sevens two turns ago and still has at least one."
    )
