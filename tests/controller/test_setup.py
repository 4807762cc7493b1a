"""The set-up, the usual level, and a device that several people share."""

import json
from typing import get_args

import pytest

from gofish.controller.messages import SheetName
from tests.controller.helpers import table_of
from tools.tab import Tab

TWO_PEOPLE = {"player-1": "person"}


def marked_for_later(setup):
    fields = [*setup["game"], setup["first"], *setup["house"]]
    return [each["key"] for each in fields if each["later"]]


def test_friendly_is_the_default_at_three_or_more_until_a_level_is_chosen():
    assert table_of(Tab())[1] == [None, "memory"]
    tab = Tab().choose(players=3)
    assert table_of(tab) == table_of(Tab(players=3)) == ("classic", [None, "friendly", "friendly"])
    assert table_of(tab.send("daily"))[1] == [None, "memory"]
    assert table_of(tab.choose(opponent="memory").send("new"))[1] == [None, "memory", "memory"]
    assert "cannot" not in Tab(opponent="friendly").notices
    assert "was ignored" in Tab(opponent="auto").notices
    snippet = Tab().send("embed", key="players", value="4").sheet("embed")["snippet"]
    assert "opponent=friendly" in snippet


def test_every_level_is_described_in_a_few_words():
    choices = Tab().sheet("setup")["game"][1]["choices"]
    assert [each["value"] for each in choices][:3] == ["easy", "casual", "friendly"]
    assert len({each["note"] for each in choices if len(each["note"].split()) <= 6}) == 6


def test_a_choice_that_must_wait_is_marked_itself():
    assert marked_for_later(Tab().choose(rules="pairs").sheet("setup")) == []
    setup = Tab().play(1).choose(rules="pairs", ranks=9, **{"name-1": "Ada"}).sheet("setup")
    assert marked_for_later(setup) == ["rules", "ranks"]
    assert [seat["later"] for seat in setup["seats"]] == [False, True]


def test_no_word_promises_what_the_house_rules_have_taken_away():
    tab = Tab().choose(rules="full", ranks=8, lucky_draw="off", speed="instant").play()
    for name in set(get_args(SheetName)) - {"embed"}:  # That one describes another table.
        tab.send("review").sheet(name)
    shown = json.dumps([reply["screen"] for reply in tab.replies[4:]])
    assert "All 8 books" in shown
    for promise in ("All 13", "another turn", "a lucky draw", "show it and go again"):
        assert promise not in shown


def test_a_name_with_a_colon_stays_whole():
    tab = Tab(speed="instant").choose(**{"name-1": "Team: Red"}).play()
    assert "Team: Red" in [each["name"] for each in tab.board["result"]["standings"]]
    assert tab.send("review").screen["sheet"]["seats"][1]["name"] == "Team: Red"


@pytest.mark.parametrize("link", [{}, {"seed": 5}, {"embed": 1, "seed": 5}])
def test_adding_a_person_after_a_look_at_the_hand_shuffles_again(link):
    tab = Tab(**link)
    seen = tab.inside.saved.game.seed
    assert tab.choose(speed="fast", rules="full").inside.saved.game.seed == seen
    shuffled = tab.choose(**TWO_PEOPLE).inside.saved.game.seed
    assert tab.reload().inside.saved.game.seed == shuffled != seen


def test_another_seat_shuffles_again_unless_one_player_chose_the_deal():
    for tab, same in ((Tab(), False), (Tab(seed=5), True)):
        seen = tab.inside.saved.game.seed
        assert (tab.choose(players=3).inside.saved.game.seed == seen) == same


def test_a_hint_is_spoken_only_to_someone_playing_alone():
    for seats, spoken in (({}, 1), (TWO_PEOPLE, 0)):
        tab = Tab().choose(voice="on", **seats).send("uncover").send("hint")
        assert tab.board["hint"]["text"] == tab.heard[-1]
        assert len(tab.effects("speak", last_reply=True)) == spoken


@pytest.mark.parametrize("hurries", [False, True])
def test_a_double_tap_on_the_last_request_of_a_turn_cannot_lift_the_next_cover(hurries):
    tab = Tab(speed="normal" if hurries else "instant").choose(**TWO_PEOPLE).send("uncover")
    while tab.inside.saved.game.turn == 0:
        tab.settle().ask()
    tab.send("hurry").wait(500).send("uncover")
    assert (tab.board["you"]["seat"], tab.board["waits_for"]) == (0, "cover")


@pytest.mark.parametrize("speed", ["normal", "step", "instant"])
def test_the_prompt_and_the_hand_always_belong_to_the_same_person(speed):
    tab = Tab(speed=speed).choose(players=4, ranks=8, **{"player-2": "person"})
    while tab.state != "over":
        board = tab.board
        if board["hand"]:
            assert board["prompt"].startswith(f"{board['you']['name']}'s turn")
            assert board["you"]["on_turn"]
        if tab.due is not None:
            tab.fire()
        else:
            tab.ask() if tab.state == "ask" else tab.send("step").send("uncover")
