"""Hands-on play: the player draws, hands over cards and says "Go fish"."""

import json
from collections import Counter

import pytest

from tests.helpers.games import stacked
from tests.helpers.tabs import hidden_cards_in, resumed
from tools.local_storage import Storage
from tools.tab import Tab

HANDS = ["A 2 7 7 9 J K", "3 4 5 6 7 8 10"]


def about_to_draw(**parameters):
    game = stacked(HANDS, "Q")
    return resumed(game, hands_on="on", **parameters).send("ask", rank="A").settle()


def asked_for(rank):
    """The casual computer begins with its lowest rank."""
    hands = ["A 2 7 7 9 J K", f"{rank} {rank} 10 10 10 Q Q"]
    saved = Tab().choose(opponent="casual").save | stacked(hands, first=1).record()
    storage = Storage({"gofish:game": json.dumps(saved)})
    return Tab(storage, hands_on="on").settle()


def play_through(tab, at_each_move=lambda tab: tab):
    while tab.settle().state != "over":
        if tab.state == "ask":
            tab.ask()
        else:
            tab = at_each_move(tab).act()
    return tab


def test_it_is_off_until_chosen_and_offered_in_the_first_game_only():
    tab = Tab()
    assert (tab.board["hands_on"], tab.board["offers_hands_on"]) == (False, True)
    assert not tab.play(1).board["offers_hands_on"]
    assert not tab.play().send("new").board["offers_hands_on"]
    assert Tab(first=1).settle().board["offers_hands_on"]
    assert not Tab(hands_on="off").board["offers_hands_on"]


@pytest.mark.parametrize("speed", ["normal", "instant", "step"])
def test_the_table_waits_for_the_draw_and_tells_nothing_of_the_card(speed):
    tab = about_to_draw(speed=speed).wait(60_000)
    assert (tab.state, tab.board["waits_for"], tab.board["pond"]) == ("wait", "draw", 38)
    assert tab.heard[-1].endswith("got none. Go fish: draw from the pond.")
    tab.send("hurry").send("say_last").send("say_state").sheet("log")
    before = stacked(HANDS, "Q").view(0)
    assert not any(hidden_cards_in(reply, before) for reply in tab.replies)
    assert ["Queens", "0"] in [row[:2] for row in tab.sheet("notebook")["grid"]["rows"]]
    assert (tab.send("draw").board["new_cards"], tab.board["pond"]) == (["QC"], 37)


def test_a_card_tapped_before_the_draw_points_to_the_pond():
    tab = about_to_draw().send("ask", rank="7")
    assert tab.heard[-1] == tab.board["prompt"] == "First draw from the pond."
    assert tab.send("say_state").heard[-1].endswith("Go fish: draw from the pond.")
    assert "drew the queen" in " ".join(tab.send("draw").settle().heard)


def test_a_wrong_answer_is_refused_and_changes_nothing():
    tab = asked_for("7")
    saved = tab.storage["gofish:game"]
    assert tab.heard[-1] == ('Koko asked you for sevens. Hand over your sevens, or say "Go fish".')
    assert tab.send("go_fish").heard[-1] == "Look again: you have two sevens."
    assert tab.send("give", rank="9").board["prompt"] == "Not those: Koko asked for sevens."
    assert tab.board["wanted"] == {"rank": "7", "pointed_out": True}
    assert tab.send("draw").send("ask", rank="7").storage["gofish:game"] == saved
    assert "7C" not in tab.send("give", rank="7").hand


def test_with_none_of_the_rank_only_go_fish_will_do():
    tab = asked_for("8")
    assert "you have no eights" in tab.send("give", rank="8").send("give", rank="A").heard[-1]
    assert tab.send("go_fish").settle().state == "ask"


@pytest.mark.slow
@pytest.mark.parametrize("speed", ["fast", "instant"])
@pytest.mark.parametrize(("players", "rules"), [(2, "classic"), (4, "full"), (3, "pairs")])
def test_the_game_is_the_same_and_every_move_survives_a_reload(players, rules, speed):
    table = {"seed": 4, "players": players, "rules": rules, "ranks": 8, "speed": speed}
    moves = Counter()

    def reload(tab):
        again = tab.reload().send("resume")
        for part in ("waits_for", "hand", "pond", "you", "prompt", "rivals"):
            assert again.board[part] == tab.board[part]
        moves[tab.board["waits_for"]] += 1
        return again

    by_hand = play_through(Tab(hands_on="on", **table), reload)
    game = by_hand.inside.saved.game
    assert game.record() == Tab(**table).play().inside.saved.game.record()
    own = Counter(type(each).__name__ for each in game.view(0).events if each.seat == 0)
    draws = own["Drew"] + own["Showed"] + own["Refilled"]
    assert moves == {"draw": draws, "answer": own["Gave"] + own["Denied"]}
    assert by_hand.figures["played"] == "1"
    assert "withheld" not in json.dumps(by_hand.storage)


def test_a_reload_before_the_answer_has_been_shown_does_not_take_the_request_back():
    tab = resumed(stacked(HANDS, "Q"), hands_on="on").send("ask", rank="A").reload()
    assert (tab.send("resume").board["waits_for"], tab.board["requests"]) == ("draw", 1)


def test_a_pause_a_dialog_a_second_tab_and_a_backup_keep_the_move():
    tab = about_to_draw()
    assert tab.send("pause").send("draw").state == "paused"
    tab.send("resume").sheet("menu")
    other = Tab(tab.storage).send("resume")
    moved = Tab().upload("restore", tab.download("backup")).send("confirm").send("resume")
    assert [each.board["waits_for"] for each in (tab, other, moved)] == ["draw"] * 3
    assert other.send("draw").hand == tab.send("draw").hand
    assert tab.board["pond"] == 37


def test_switching_it_off_or_a_restart_lets_the_move_go():
    assert "QC" in about_to_draw().choose(hands_on="off").reload().hand
    assert about_to_draw().send("restart").send("confirm").state == "ask"


def test_on_a_shared_device_the_draw_stays_with_the_person_who_asked():
    tab = Tab(seed=42, hands_on="on").choose(**{"player-1": "person"}).send("uncover")
    while tab.ask().settle().state == "ask":
        pass
    hand, again = tab.hand, tab.reload().send("resume")
    assert (again.hand, again.heard[-1]) == ([], "Pass to Frog.")
    assert again.send("draw").send("uncover").hand == hand
    assert again.send("draw").settle().heard[-1] == "Pass to Monkey."


@pytest.mark.parametrize("withheld", [2, 3, 99, -1, "1"])
def test_a_save_that_withholds_what_is_no_move_is_set_aside(withheld):
    storage = about_to_draw().storage
    storage["gofish:game"] = json.dumps(storage.read("game") | {"withheld": withheld})
    assert "withheld" in Tab(storage).notices
