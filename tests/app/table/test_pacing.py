"""Turns, timers, the pause and the clock."""

import pytest

from gofish import Game
from tests.helpers.tabs import hidden_cards_in, small_print
from tools.tab import Tab


def test_the_page_deals_the_numbered_deal_at_once():
    tab = Tab(seed=42)
    assert (tab.state, tab.hand) == ("ask", [str(card) for card in Game(seed=42).view(0).hand])


def test_the_computer_thinks_for_as_long_as_the_speed_says():
    speeds = ("slow", "normal", "fast", "instant")
    waits = [Tab(first=1, speed=speed).due for speed in speeds]
    assert waits == sorted(set(waits), reverse=True)
    assert waits[-1] == 0


def test_step_waits_for_a_tap_before_each_computer_request():
    tab = Tab(seed=42, first=1, speed="step").wait(60_000)
    assert (tab.board["requests"], tab.board["waits_for"]) == (0, "step")
    assert tab.send("step").wait(60_000).board["requests"] == 1


def test_an_answer_to_an_old_screen_is_dropped():
    tab = Tab(seed=42, speed="instant")
    old = tab.screen["revision"]
    tab.send("ask", rank="2")  # A hit, so it is still our turn.
    assert tab.send("ask", rank="2", revision=old).board["requests"] == 1


def test_only_held_ranks_can_be_asked_for():
    assert Tab(seed=42).send("ask", rank="K").send("ask", rank="?").board["requests"] == 0


def test_nothing_from_an_old_game_lands_in_a_new_one():
    tab = Tab(seed=42, first=1)
    old = tab.screen["revision"]
    assert tab.send("new").send("timer", revision=old).board["requests"] == 0


def test_a_pause_stops_the_computer_and_the_clock():
    tab = Tab(seed=42).play(1).wait(5000).ask().send("pause")
    before = tab.board["requests"], tab.board["clock"]
    assert before[1]["time"] >= 5000
    tab.wait(60_000).ask()
    assert (tab.state, tab.board["requests"], tab.board["clock"]) == ("paused", *before)
    assert tab.send("resume").board["clock"] == before[1] | {"runs": True}


def test_a_dialog_holds_the_computer():
    tab = Tab(first=1).send("open", sheet="menu").wait(60_000)
    assert tab.board["requests"] == 0
    assert tab.send("close").settle().board["requests"] > 0


@pytest.mark.parametrize("action", ["new", "restart"])
def test_discarding_a_game_under_way_asks_first(action):
    tab = Tab(seed=42)
    dealt = tab.hand
    tab.play(2).send(action)
    assert tab.screen["question"]
    assert tab.send("cancel").board["own_requests"] == 2
    tab.send(action).send("confirm")
    assert (tab.board["requests"], tab.hand == dealt) == (0, action == "restart")


def test_choices_apply_at_once_only_before_the_first_request():
    tab = Tab().choose(rules="short")
    assert small_print(tab).startswith("Short hand")
    tab.play(1).choose(rules="full")
    assert small_print(tab).startswith("Short hand")
    assert small_print(tab.send("restart").send("confirm")).startswith("All 13 books")
    assert small_print(Tab(tab.storage)).startswith("All 13 books")


def test_a_hint_names_a_held_rank_and_goes_with_the_request():
    tab = Tab(seed=42).send("hint")
    assert tab.board["hint"]["rank"] in [group["rank"] for group in tab.board["hand"]]
    assert tab.board["hint"]["text"].count("Ask for ") == 1
    assert tab.ask().board["hint"] is None


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_each_request_is_announced_once_and_in_order(speed):
    tab = Tab(opening=7, speed=speed).play()
    assert [line for line in tab.heard if line != "Your turn."][:-1] == tab.sheet("log")["lines"]
    assert tab.board["result"]["headline"] in tab.heard[-1]


@pytest.mark.parametrize("players", [2, 4])
def test_no_reply_names_a_card_that_the_visitor_has_not_seen(players):
    tab = Tab(seed=11, players=players)
    while tab.state != "over":
        tab.fire() if tab.due is not None else tab.send("hint").ask()
        assert not hidden_cards_in(tab.replies[-1], tab.inside.saved.game.view(0))


def test_the_check_for_hidden_cards_sees_them():
    tab = Tab(seed=11).play(3)
    assert hidden_cards_in(tab.replies[-1], tab.inside.saved.game.view(1))
