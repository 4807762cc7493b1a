"""The review, as the page gets it."""

import json
import re

import pytest

from gofish import Game
from tests.helpers.games import finished
from tests.helpers.tabs import texts_in
from tools.tab import Tab


def reviewed(**parameters):
    return Tab(speed="instant", **parameters).play().send("review")


def test_there_is_no_review_before_the_end():
    assert Tab().play(2).send("review").screen["sheet"] is None


def test_the_review_opens_at_once_and_fills_in():
    tab = reviewed(seed=7)
    sheet = tab.screen["sheet"]
    assert (sheet["name"], sheet["working"], sheet["comment"]) == ("review", True, None)
    assert sheet["summary"] is None
    dealt = [{str(card) for card in Game(seed=7).view(seat).hand} for seat in (0, 1)]
    assert [set(seat["cards"]) for seat in sheet["seats"]] == dealt
    sheet = tab.settle().screen["sheet"]
    assert sheet["comment"]
    books, winning = (len(chart["lines"][0]["points"]) for chart in sheet["charts"])
    assert books == winning == sheet["last_step"] + 1
    assert tab.figures["played"] == "1"


def test_it_plays_by_itself_to_the_end_and_stops_when_scrubbed():
    tab = reviewed(seed=7).settle().send("autoplay").wait(4000)
    assert tab.screen["sheet"]["step"] == 2
    assert tab.send("seek", step=20).wait(9000).screen["sheet"]["step"] == 20
    assert tab.send("autoplay").settle().screen["sheet"]["title"] == "The end"


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "players"), [("pairs", 2), ("short", 3), ("full", 6)])
def test_every_table_can_be_reviewed_and_checked(rules, players):
    tab = reviewed(seed=2, rules=rules, players=players, opponent="expert")
    sheet = tab.send("fairness").settle().screen["sheet"]
    assert (len(sheet["charts"]), len(sheet["luck"]["rows"])) == (1, players)
    assert sheet["fairness"][0].startswith("Fair")


def test_trying_again_plays_on_from_that_point_and_counts_for_nothing():
    tab = reviewed(seed=7).send("seek", step=10)
    hand, kept = tab.screen["sheet"]["seats"][0]["cards"], dict(tab.storage)
    tab.send("practise")
    assert (tab.board["requests"], set(tab.hand), tab.screen["sheet"]) == (10, set(hand), None)
    tab = tab.reload().send("resume").play().send("restart").play()
    assert all(tab.storage[key] == kept[key] for key in ("gofish:statistics", "gofish:history"))


def test_an_exported_record_opens_for_review_and_a_bad_one_says_why():
    text = reviewed(seed=7).download("export")
    tab = Tab().send("open", sheet="history")
    assert "not valid JSON" in tab.upload("record", text[:-1]).screen["sheet"]["report"]
    assert "limit of 1 MB" in tab.send("record", size=10**9, base64="").screen["sheet"]["report"]
    assert tab.upload("record", text.encode("utf-16")).screen["sheet"]["last_step"] > 20


def test_a_bare_record_can_be_reviewed_and_played_on():
    tab = Tab().upload("record", json.dumps(finished(Game(players=3, seed=1)).record())).settle()
    assert len(tab.screen["sheet"]["skill"]) == 3
    assert tab.send("seek", step=5).send("practise").play().state == "over"


def test_the_summary_has_three_points_that_each_lead_to_a_request():
    sheet = reviewed(seed=7).settle().screen["sheet"]
    turning, best, advice = sheet["summary"]
    titles = ["The turning point", "Your best request", "Try this next time"]
    assert [each["title"] for each in sheet["summary"]] == titles
    assert re.search(
        "It was (luck|a choice|a good choice|a guess|a good guess)", turning["lines"][-1]
    )
    assert best["lines"][0].startswith("You asked")
    assert advice["link"] == f"See request {advice['step'] + 1}"
    assert advice["lines"][-1].startswith(f"At request {advice['step'] + 1} you asked for")
    assert all(0 <= each["step"] < sheet["last_step"] for each in sheet["summary"])
    assert "assumes" in sheet["charts"][1]["note"]


@pytest.mark.slow
@pytest.mark.parametrize("names", [("Ann", "Bo"), ("You", "Bo"), ("Ann", "you")])
def test_a_review_of_two_people_calls_neither_it_nor_you(names):
    record = finished(Game(seed=1), "memory").record()
    record["seats"] = [{"name": name, "avatar": "frog", "bot": None} for name in names]
    tab = Tab().upload("record", json.dumps(record)).settle()
    for step in range(tab.screen["sheet"]["last_step"] + 1):
        sheet = tab.send("seek", step=step).screen["sheet"]
        said = " ".join(texts_in([sheet["sentence"], sheet["comment"], sheet["skill"]]))
        assert not re.search(r"\b([Yy]our?|[Ii]t (had|has|holds|held|asked|knew))\b", said)
    assert len(sheet["summary"]) == 5


def test_a_review_leads_back_to_the_history_only_if_it_came_from_there():
    tab = reviewed(seed=7)
    assert not tab.screen["sheet"]["from_history"]
    past = tab.send("open", sheet="history").screen["sheet"]["games"][0]
    tab.send("recall", game=past["id"]).send("lesson", number=0).send("open", sheet="review")
    assert tab.screen["sheet"]["from_history"]


def test_advice_to_a_bot_is_for_whoever_wrote_it():
    record = finished(Game(seed=1), "random").record()
    record["seats"] = [
        {"name": "Your bot", "avatar": "robot", "bot": "guest"},
        {"name": "Computer", "avatar": "robot", "bot": "random"},
    ]
    advice = Tab().upload("record", json.dumps(record)).settle().screen["sheet"]["summary"][-1]
    assert (advice["title"], advice["lesson"]) == ("Your bot could learn this", None)
    assert "ave it " in advice["lines"][1]
