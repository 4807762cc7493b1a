"""The children's screen, its gate, and how it keeps apart from the grown-up's game."""

import json
import re
from typing import get_args

import pytest

from gofish import Game
from gofish.app.sheets import SheetName
from tests.helpers.tabs import lived_in, small_print
from tools.local_storage import Storage
from tools.tab import Tab, in_digits

WORDS = "sun,sock,seal,soap,sand,saw"


def spoken(tab):
    return [each["text"] for each in tab.effects("speak")]


def grown_ups_things(storage):
    return {key: text for key, text in storage.items() if not re.search(":children|:last", key)}


def with_grown_up(**parameters):
    return Tab(children=1, **parameters).choose(**{"player-1": "person"})


def test_it_is_hands_on_pairs_with_five_cards_whatever_the_grown_up_plays():
    tab = Tab().choose(rules="full", first=1, speed="step", players=4, hand=9).send("children")
    record = tab.storage.read("game:children")
    assert (record["rules"], record["first"]) == ("pairs", 0)
    assert record["house"] == {"ranks": 10, "hand": 5}
    assert [seat["bot"] for seat in record["seats"]] == [None, "easy"]
    again = tab.reload()
    assert again.board["hands_on"]
    assert (again.inside.settings.speed, again.screen["look"]["deck"]) == ("slow", "animals")
    assert small_print(again.send("usual")).startswith("All 13 books")
    assert (again.inside.settings.sound, again.parameters) == (False, {})


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_following_the_finger_finishes_a_game_kindly_whoever_wins(seed):
    tab = Tab(children=1, seed=seed, speed="instant").follow_finger()
    mine, theirs = tab.inside.saved.game.scores
    assert spoken(tab)[-1].endswith(tab.heard[-1])
    assert tab.heard[-1].startswith(f"Well played! You found {mine} pairs!")
    assert ("You win!" in tab.heard[-1]) == (mine > theirs)
    assert not re.search("wins|lost|lose", " ".join(spoken(tab) + tab.heard))
    assert tab.effects("sound", last_reply=True)[0]["name"] == "win"
    assert (tab.send("new").state, tab.screen["question"]) == ("ask", None)


def test_requests_answers_and_what_to_touch_are_spoken():
    said = " ".join(spoken(Tab(children=1, seed=4).follow_finger()))
    for phrase in ("Tap a card", "Do you have a crab?", "Go fish!", "Tap the pond", "A pair of"):
        assert phrase in said


def test_a_wrong_touch_changes_nothing_and_points_at_the_right_thing():
    tab = Tab(children=1, seed=4, speed="instant")
    while tab.follow_finger(1).state != "over":
        if tab.state == "ask":
            continue
        before, right = dict(tab.storage), tab.board["children"]["next_card"]
        for group in tab.board["hand"]:
            if group["rank"] != right:
                tab.send("give", rank=group["rank"]).send("ask", rank=group["rank"])
        tab.send("hurry").send("go_fish" if right else "give", rank="K")
        assert tab.storage == before
        assert tab.board["children"].items() >= {"next_card": right, "helps_now": True}.items()


def test_a_tap_does_not_hurry_past_what_is_being_said():
    tab = Tab(children=1, seed=4).ask()
    due = tab.due
    assert (tab.board["can_hurry"], tab.send("hurry").due) == (False, due)


@pytest.mark.parametrize("way_in", ["button", "link"])
def test_the_grown_ups_game_and_records_are_left_as_they_were(way_in):
    adult = lived_in().wait(60_000)
    hand, time = adult.hand, adult.board["clock"]["time"] + 60_000
    tab = adult.send("children") if way_in == "button" else Tab(adult.leave(), children=1)
    assert (tab.screen["question"], tab.parameters) == (None, {"children": "1"})
    before = grown_ups_things(tab.storage)
    tab = tab.follow_finger().send("new").follow_finger(9).reload()
    assert tab.board["children"]
    assert grown_ups_things(tab.storage) == before

    childs = tab.hand
    tab.send("usual")
    assert (tab.state, tab.hand, tab.board["clock"]["time"]) == ("paused", hand, time)
    assert tab.reload().hand == hand
    assert tab.send("children").hand == childs


def test_both_games_last_the_visit_when_storage_is_blocked():
    storage = Storage()
    storage.quota = 0
    tab = Tab(storage, speed="instant").play(2)
    hand, childs = tab.hand, tab.send("children").follow_finger(5).hand
    assert (tab.send("usual").hand, tab.send("children").hand) == (hand, childs)


def test_a_child_in_one_tab_and_a_grown_up_in_another_keep_their_games():
    adult = Tab(speed="instant").play(1)
    child = Tab(adult.storage, children=1).follow_finger(4)
    assert (adult.play(1).state, child.send("sync").state != "paused") == ("ask", True)
    assert child.send("usual").hand == adult.hand


def test_an_embed_stays_on_the_childrens_screen_until_it_is_left():
    tab = Tab(embed=1, rules="short", players=4, hands_on="off", speed="instant").play(1)
    hand = tab.hand
    again = tab.send("children").reload()
    assert (len(again.board["rivals"]), again.board["hands_on"]) == (1, True)
    assert Tab(tab.storage).board["children"] is None
    assert again.send("usual").reload().hand == hand


def test_a_host_can_embed_the_childrens_screen_with_no_way_out():
    tab = Tab().choose_for("embed", children="on").choose_for("embed", cards="farm")
    assert "?embed=1&amp;children=1&amp;cards=farm" in tab.sheet("embed")["snippet"]
    tab = Tab(embed=1, children=1, cards="farm").follow_finger(3)
    assert (tab.reload().hand, tab.screen["look"]["deck"]) == (tab.hand, "farm")
    assert not tab.sheet("grown_ups")["can_leave"]


def test_a_link_sets_the_childs_deal_and_no_preference():
    tab = Tab(Tab(children=1).follow_finger(3).storage, children=1, seed=9, ranks=7, players=4)
    game = Game("pairs", seed=9, house={"ranks": 7, "hand": 5})
    assert tab.inside.saved.game.record() == game.record()
    assert (tab.screen["question"], "gofish:settings" in tab.storage) == (None, False)
    assert '"players" setting in this link was ignored' in tab.notices
    assert "seed" not in tab.follow_finger().send("new").parameters
    assert Tab(query=tab.parameters).inside.saved.game.rules == game.rules
    assert tab.choose(ranks=8).send("new").reload().inside.saved.game.rules.ranks == 8


def test_a_teachers_words_come_along_until_the_childs_own_game_is_chosen():
    tab = Tab(words=WORDS).send("children").follow_finger().send("new").reload()
    assert tab.parameters == {"children": "1", "words": WORDS}
    assert tab.screen["look"]["faces"]["A"]["sides"] == [{"word": "sun"}]
    assert tab.send("go", origin="children").reload().screen["look"]["deck"] == "animals"


def test_practice_from_a_childs_review_leaves_the_grown_ups_game_waiting():
    tab = lived_in()
    hand = tab.hand
    tab.send("children").follow_finger().send("review").send("practise")
    assert (tab.screen["question"], tab.board["away"]) == (None, "Practice")
    assert tab.send("new").board["children"]
    assert tab.send("go", origin="usual").hand == hand


@pytest.mark.parametrize("sheet", get_args(SheetName))
def test_every_sheet_lies_behind_the_gate(sheet):
    tab = Tab(children=1).send("open", sheet=sheet).send("open", sheet=sheet)
    assert (tab.screen["sheet"] or {"name": "gate"})["name"] == "gate"


def test_the_gate_opens_only_for_the_digits_that_it_has_just_named():
    tab, codes = Tab(children=1), []
    for _ in range(50):
        codes.append(in_digits(tab.send("open", sheet="gate").screen["sheet"]["question"]))
        assert tab.send("unlock", text=codes[-1] + "1").screen["sheet"] is None
        assert tab.send("unlock", text=codes[-1]).screen["sheet"] is None
    assert len(set(codes)) > 45
    assert not re.search(r"(\d)\1|12|23|34|45|56|67|78|89", " ".join(codes))
    code = in_digits(tab.send("open", sheet="gate").screen["sheet"]["question"])
    as_typed_in_japanese = " ".join(chr(0xFF10 + int(digit)) for digit in code)
    assert tab.send("unlock", text=as_typed_in_japanese).screen["sheet"]["name"] == "grown_ups"


def test_behind_the_gate_are_the_childs_own_choices():
    tab = Tab(children=1).follow_finger(3).pass_gate()
    sheet = tab.screen["sheet"]
    keys = [each["key"] for each in sheet["choices"] + sheet["switches"]]
    assert keys == ["group", "cards", "ranks", "speed", "lang", "sound", "voice"]
    assert tab.choose(ranks=6, cards="shapes").screen["sheet"]["pending"]
    assert tab.send("new").send("confirm").inside.saved.game.rules.ranks == 6
    assert tab.storage.read("settings")["chosen"] == {}


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["instant", "normal"])
def test_with_a_grown_up_both_hands_are_open_and_both_answer_by_hand(speed):
    tab, actors = with_grown_up(seed=2, speed=speed), set()
    while tab.settle().state != "over":
        board, table = tab.board, tab.inside.table
        groups = board["children"]["open_hands"][1 - table.viewer]
        other = [card for group in groups for card in group["cards"]]
        assert (board["covered"], len(other)) == (False, board["rivals"][0]["cards"])
        if tab.state == "ask":
            assert sorted(other) == sorted(map(str, table.saved.game.view(1 - table.viewer).hand))
        actors.add((table.viewer, board["waits_for"]))
        again = Tab(Storage(tab.storage), query=tab.parameters).send("resume")
        assert (again.hand, again.board["waits_for"]) == (tab.hand, board["waits_for"])
        tab.follow_finger(1)
    assert actors == {(seat, task) for seat in (0, 1) for task in (None, "draw", "answer")}
    assert "Together you found 20 pairs!" in tab.heard[-1]
    draws = [each for fly in tab.effects("fly")[2:] for each in fly["flights"]]
    assert all(each["card"] for each in draws)


def test_a_hint_is_never_spoken_to_a_shared_device():
    assert Tab(children=1).send("hint").effects("speak", last_reply=True)
    tab = with_grown_up().send("hint")
    assert tab.board["hint"]
    assert "Ask for" not in json.dumps(spoken(tab))


def test_a_request_is_said_once_and_again_after_a_pause_or_on_a_tap():
    tab = Tab(children=1, seed=4)
    while not tab.follow_finger(1).board["wanted"]:
        pass
    question = spoken(tab)[-1]
    assert question.count("Do you have") == 1
    assert spoken(tab.reload().send("resume")) == [question]
    assert spoken(tab.send("say_last"))[-2:] == [question, question]


def test_a_childs_word_game_resumes_unless_the_address_names_another():
    tab = Tab(children=1, words=WORDS).follow_finger(4)
    assert Tab(tab.storage).hand == Tab(tab.storage, children=1).hand == tab.hand
    other = Tab(tab.storage, children=1, cards="farm")
    assert other.screen["question"]
    assert other.send("confirm").screen["look"]["deck"] == "farm"
