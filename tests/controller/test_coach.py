"""The review, the notebook, the history and shared deals, as the page gets them."""

import json
from urllib.parse import parse_qsl, urlsplit

import pytest

from gofish import Game
from tests.controller.tab import Storage, Tab
from tests.tables import finished


def reviewed(**parameters):
    return Tab(speed="instant", **parameters).play().send("review")


def test_there_is_no_review_before_the_end():
    assert "review" not in Tab().play(2).send("review").screen


def test_the_review_opens_at_once_and_fills_in():
    tab = reviewed(seed=7)
    sheet = tab.screen["review"]
    assert (tab.reply["sheet"], sheet["working"], sheet["finding"]) == ("review", True, None)
    dealt = [{str(card) for card in Game(seed=7).view(seat).hand} for seat in (0, 1)]
    assert [set(seat["cards"]) for seat in sheet["seats"]] == dealt
    sheet = tab.settle().screen["review"]
    assert sheet["finding"]
    assert [len(chart["lines"][0]["points"]) for chart in sheet["charts"]] == [
        sheet["lastStep"] + 1
    ] * 2
    assert tab.figures["played"] == "1"


def test_it_plays_by_itself_to_the_end_and_stops_when_scrubbed():
    tab = reviewed(seed=7).settle().send("autoplay").wait(4000)
    assert tab.screen["review"]["step"] == 2
    assert tab.send("seek", step=20).wait(9000).screen["review"]["step"] == 20
    assert tab.send("autoplay").settle().screen["review"]["title"] == "The end"


@pytest.mark.parametrize(("rules", "players"), [("pairs", 2), ("short", 3), ("full", 6)])
def test_every_table_can_be_reviewed_and_checked(rules, players):
    tab = reviewed(seed=2, rules=rules, players=players, opponent="expert")
    sheet = tab.send("fairness").settle().screen["review"]
    assert (len(sheet["charts"]), len(sheet["luck"]["rows"])) == (1, players)
    assert sheet["fairness"][0].startswith("Fair")


def test_trying_again_plays_on_from_that_point_and_counts_for_nothing():
    tab = reviewed(seed=7).send("seek", step=10)
    hand, kept = tab.screen["review"]["seats"][0]["cards"], dict(tab.storage)
    tab.send("practise")
    assert (tab.board["requests"], set(tab.hand), tab.reply["sheet"]) == (10, set(hand), "")
    tab = tab.reload().send("resume").play().send("restart").play()
    assert all(tab.storage[key] == kept[key] for key in ("gofish:statistics", "gofish:history"))


def test_the_history_keeps_the_last_hundred_games():
    tab = Tab(rules="short", players=6, speed="instant")
    for _ in range(102):
        last = tab.wait(1).play().storage.read("game")
        tab.send("new")
        tab.replies.clear()
    games = tab.sheet("history")["games"]
    assert (len(games), tab.figures["played"]) == (100, "102")
    assert tab.send("recall", game=games[0]["id"]).visit.reviewing.record == last
    assert len(tab.sheet("statistics")["recent"]) == 30


def test_an_exported_record_opens_for_review_and_a_bad_one_says_why():
    text = reviewed(seed=7).send("export").reply["download"]["text"]
    tab = Tab().send("dialog", sheet="history")
    assert "not valid JSON" in tab.upload("record", text[:-1]).screen["report"]
    assert "limit of 1 MB" in tab.send("record", size=10**9, data="").screen["report"]
    assert tab.upload("record", text.encode("utf-16")).screen["review"]["lastStep"] > 20


def test_a_bare_record_can_be_reviewed_and_played_on():
    tab = Tab().upload("record", json.dumps(finished(Game(players=3, seed=1)).record())).settle()
    assert len(tab.screen["review"]["skill"]) == 3
    assert tab.send("seek", step=5).send("practise").play().state == "over"


def test_the_deal_of_the_day_is_the_same_for_everyone_on_that_date():
    fussy = Tab().choose(rules="pairs", players=5, first=3)
    assert fussy.send("daily", day="2026-12-25").hand == Tab().send("daily", day="2026-12-25").hand
    assert fussy.storage.read("game")["seed"] == 2028728572
    assert fussy.hand != Tab().send("daily", day="2026-12-26").hand
    assert len(fussy.send("new").board["rivals"]) == 4


def test_a_shared_link_gives_the_same_deal_and_rules():
    tab = Tab().choose(rules="full", players=3, ranks=9, turn_to_asked="on", first=2)
    parameters = dict(parse_qsl(urlsplit(tab.sheet("share")["link"]).query))
    friend = Tab(Tab(Storage()).choose(lucky_draw="off").storage, **parameters)
    assert friend.visit.table.sitting.game.record() == tab.visit.table.sitting.game.record()


def test_the_notebook_shows_what_is_known_and_what_was_given_away():
    tab = Tab(seed=42, speed="instant").send("ask", rank="2")
    rows = {row[0]: row[1:] for row in tab.sheet("notebook")["grid"]["rows"]}
    assert rows["Twos"] == [2, "At least 2", "None"]
    assert rows["Sevens"][:2] == [2, "Not known"]
    assert rows["Sevens"][2].endswith("%")
