"""A duel with no pond: the rest is forced, and plays as one flourish."""

from functools import cache

import pytest

from gofish import Game, make_bot, replay
from gofish.engine.record import cut_short
from tests.helpers.tabs import nudge, resumed, seats_of
from tools.tab import Tab


@cache
def with_no_pond(turn, rules="classic", players=2):
    """A game in which that seat is on turn, with books still to come."""
    least = 1 if rules == "full" else 3  # Its one-card refills seldom leave more.
    for seed in range(500):
        game, bot = Game(rules, players, seed=seed), make_bot("memory", seed)
        while game.view(0).pond_size:
            game.play(bot.choose(game.view(game.turn)))
        if not game.over and game.turn == turn and left_in(game) >= least:
            return game
    raise AssertionError("no deal came to that")


def left_in(game):
    return game.rules.total_books - sum(game.scores)


@pytest.mark.parametrize("rules", ["classic", "full", "pairs"])
@pytest.mark.parametrize(
    "choices", [{}, {"speed": "instant"}, {"speed": "step"}, {"hands_on": "on"}]
)
def test_one_tap_takes_the_rest_and_the_record_has_every_request(rules, choices):
    game = with_no_pond(0, rules)
    tab = resumed(game, **choices)
    assert "the rest are yours" in tab.board["prompt"]
    assert "the rest are yours" in tab.heard[-1]
    rank = tab.board["hand"][-1]["rank"]
    tab.replies = tab.send("ask", rank=rank).replies[-1:]
    assert (tab.settle().state, tab.storage.now < 3500) == ("over", True)
    assert {reply["screen"]["state"] for reply in tab.replies} == {"wait", "over"}
    ended = replay(tab.save)
    assert ended.scores == (game.scores[0] + left_in(game), game.scores[1])
    assert cut_short(ended, len(game.requests)).record()["requests"] == game.record()["requests"]
    assert ended.requests[len(game.requests)].rank == rank
    assert tab.heard[:-1] == tab.sheet("log")["lines"][-left_in(game) :]
    assert tab.figures["played"] == "1"


@pytest.mark.parametrize("hands_on", ["on", "off"])
def test_the_computer_takes_the_rest_with_the_requests_that_it_would_have_made(hands_on):
    game = with_no_pond(1)
    tab = resumed(game, hands_on=hands_on).fire()
    assert (tab.board["prompt"], tab.board["rivals"][0]["says"]) == ("Tembo takes the rest.", None)
    assert tab.settle().state == "over"
    seat, expected = tab.inside.saved.seats[1], replay(game.record())
    while not expected.over:
        expected.play(make_bot(seat.bot, seat.seed).choose(expected.view(1)))
    assert tab.save["requests"] == expected.record()["requests"]


def test_each_card_flies_once_to_the_rack_and_a_voice_says_one_sentence():
    game = with_no_pond(0)
    tab = resumed(game).choose(voice="on")
    tab.replies = tab.ask().replies[-1:]
    flights = [flight for each in tab.settle().effects("fly") for flight in each["flights"]]
    held = [
        (f"hand-{seat}", f"rack-{card.rank}") for seat in (0, 1) for card in game.view(seat).hand
    ]
    assert sorted((each["start"], each["end"]) for each in flights) == sorted(held)
    spoken = [each["text"] for each in tab.effects("speak")]
    assert spoken == ["You take the rest!", tab.board["result"]["headline"]]


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("stop", [Tab.reload, lambda tab: tab.send("open", sheet="menu")])
def test_it_can_be_interrupted_and_taken_up_again(turn, stop):
    game = with_no_pond(turn)
    tab = resumed(game)
    nudge(tab)
    tab = stop(tab).wait(60_000)
    assert tab.board["requests"] == len(game.requests) + 1
    assert tab.send("close").send("resume").play(1).state == "over"


def test_three_seats_still_have_a_choice():
    game = with_no_pond(0, players=3)
    assert not resumed(game).ask().inside.table.sweeping


def test_a_child_still_matches_each_pair():
    tab, touches = Tab(children=1, seed=9, speed="instant"), 0
    while tab.board["pond"]:
        tab.follow_finger(1)
    pairs_left = 20 - sum(each["score"] for each in seats_of(tab.board))
    while tab.state != "over":
        tab.follow_finger(1)
        touches += 1
    assert touches >= pairs_left > 1


def test_the_workshops_bot_is_still_asked_for_each_request():
    tab = Tab(speed="instant").send("challenge")
    while tab.state != "over":
        nudge(tab)
    asked_of_us = [each for each in tab.inside.saved.game.requests if each.target == 0]
    assert len(tab.effects("ask_bot")) == len(asked_of_us)
