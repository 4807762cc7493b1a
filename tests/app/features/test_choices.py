"""The set-up, the usual level, and a device that several people share."""

import json
from typing import get_args

import pytest

from gofish import Game
from gofish.app.dealing.levels import LEVELS
from gofish.app.sheets import SheetName
from tests.helpers.tabs import seats_of, table_of
from tools.tab import Tab

TWO_PEOPLE = {"player-1": "person"}


def marked_for_later(setup):
    fields = [*setup["game"], setup["first"], *setup["house"]]
    return [each["key"] for each in fields if each["later"]]


def test_friendly_is_the_default_at_three_or_more_until_a_level_is_chosen():
    assert table_of(Tab())[1] == [None, "memory"]
    tab = Tab().choose(players=3)
    assert table_of(tab) == table_of(Tab(players=3)) == ("classic", [None, "friendly", "friendly"])
    assert table_of(tab.choose(players=2))[1] == [None, "memory"]
    assert table_of(tab.choose(opponent="memory", players=3))[1] == [None, "memory", "memory"]
    assert "cannot" not in Tab(opponent="friendly").notices
    assert "was ignored" in Tab(opponent="auto").notices
    snippet = Tab().choose_for("embed", players="4").sheet("embed")["snippet"]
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
    for name in set(get_args(SheetName)) - {"embed", "lesson", "print"}:  # Those are other tables.
        tab.send("review").sheet(name)
    shown = json.dumps([reply["screen"] for reply in tab.replies[4:]])
    assert "All 8 books" in shown
    for promise in ("All 13", "another turn", "a lucky draw", "show it and go again"):
        assert promise not in shown


def test_a_name_with_a_colon_stays_whole():
    tab = Tab(speed="instant").choose(**{"name-1": "Team: Red"}).play()
    assert "Team: Red" in [each["name"] for each in seats_of(tab.board)]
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
    tab = Tab(speed=speed).choose(players=4, ranks=8, guide="off", **{"player-2": "person"})
    while tab.state != "over":
        board = tab.board
        if board["hand"]:
            assert board["prompt"].startswith(board["you"]["name"])
            assert board["you"]["on_turn"]
        if tab.due is not None:
            tab.fire()
        else:
            tab.ask() if tab.state == "ask" else tab.send("step").send("uncover")


def test_the_hand_is_chosen_in_the_set_up_and_told_in_the_help():
    tab = Tab().choose(hand=4, rules="pairs")
    assert tab.storage.read("game")["house"] == {"hand": 4}
    assert ["Hand", "4 cards each; the rest are the pond"] in tab.sheet("help")["help"]["glance"]
    assert "hand=4" in tab.sheet("share")["link"]
    assert "house" not in tab.choose(hand="auto").storage.read("game")


def test_the_set_up_offers_only_hands_that_leave_a_pond_and_keeps_a_chosen_usual_one():
    tab = Tab().choose(players=6, hand=5).choose(hand=9)
    hand = next(each for each in tab.sheet("setup")["house"] if each["key"] == "hand")
    assert [each["value"] for each in hand["choices"] if not each["possible"]] == ["9"]
    assert hand["value"] == "5"
    assert tab.choose(players=2).inside.saved.game.rules.hand == 5


@pytest.mark.slow
@pytest.mark.parametrize("hand", range(3, 10))
def test_a_link_deals_the_hand_that_the_engine_does(hand):
    tab = Tab(seed=42, hand=hand, players=3, speed="instant")
    game = Game(seed=42, players=3, house={"hand": hand})
    assert sorted(tab.hand) == sorted(map(str, game.view(0).hand))
    assert tab.play(2).reload().inside.saved.game.rules == game.rules
    assert tab.play().send("review").settle().screen["sheet"]["skill"]


def test_a_deal_number_and_the_deal_of_the_day_ignore_a_chosen_hand():
    storage = Tab().choose(hand=3).storage
    assert len(Tab(storage, seed=42).hand) == len(Tab(storage).send("daily").hand) == 7


@pytest.mark.parametrize(
    ("link", "dealt"), [({"hand": 9, "players": 6}, 5), ({"hand": 2}, 7), ({"hand": "auto"}, 7)]
)
def test_a_hand_that_cannot_be_dealt_is_ignored_with_a_notice(link, dealt):
    tab = Tab(**link)
    assert '"hand" setting in this link was ignored' in tab.notices
    assert tab.inside.saved.game.rules.hand == dealt


def test_a_chosen_hand_shrinks_for_a_links_larger_table():
    tab = Tab(Tab().choose(hand=9).storage, players=6)
    assert tab.inside.saved.game.rules.hand == 8


def test_a_game_that_ends_at_the_deal_shows_its_result_and_does_not_count():
    tab = Tab(seed=711, rules="short", ranks=6, hand=4)
    assert (tab.state, tab.reload().state, tab.figures["played"]) == ("over", "over", "0")
    assert "streak" not in tab.board["result"]["notes"]
    assert tab.send("review").settle().screen["sheet"]["last_step"] == 0
    assert tab.send("new").state == "ask"


@pytest.mark.parametrize(
    ("table", "is_level"),
    [({"rules": "pairs"}, True), ({"players": 6}, True), ({"players": 5}, False)],
)
def test_it_says_where_the_expert_is_no_better_than_sharp(table, is_level):
    opponent = Tab().choose(opponent="expert", **table).sheet("setup")["game"][1]
    assert ("about level with Sharp" in (opponent["note"] or "")) == is_level


def test_each_level_is_a_character_in_a_duel():
    tab = Tab().choose(**{"avatar-0": "fox"})
    seats = [tab.choose(opponent=level).board["rivals"][0] for level in LEVELS]
    for part in ("name", "avatar", "level", "manner"):
        assert len({each[part] for each in seats} - {None, "Computer", "fox"}) == 6
    offered = tab.sheet("setup")["game"][1]["choices"]
    assert [each["avatar"] for each in offered] == [each["avatar"] for each in seats]


def test_a_character_gives_way_to_a_chosen_avatar_and_can_come_back():
    tab = Tab().choose(**{"avatar-1": "owl"})
    assert tab.board["rivals"][0]["name"] == "Owl"
    assert tab.sheet("setup")["seats"][1]["avatar"]["choices"][0]["value"] == "auto"
    assert tab.choose(**{"avatar-1": "auto"}).board["rivals"][0]["name"] == "Tembo"
