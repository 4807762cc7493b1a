"""The lessons, as the page gets them."""

import json

import pytest

from gofish import Gave, replay
from gofish.coach.lessons.positions import LESSONS
from tools.tab import Tab

NUMBERS = range(len(LESSONS))


def attempts(tab, number):
    hand = tab.send("lesson", number=number).screen["sheet"]["hand"]
    return [tab.send("attempt", rank=each["rank"]).screen["sheet"]["attempt"] for each in hand]


def events_since(tab, number):
    events = replay(json.loads(tab.download("export"))).onlooker_view().events
    return events[len(LESSONS[number].game().onlooker_view().events) :]


@pytest.mark.parametrize("number", NUMBERS)
def test_a_lesson_has_one_right_answer_and_stores_nothing(number):
    tab = Tab(seed=1).play(1)
    stored, hand = dict(tab.storage), tab.hand
    answers = attempts(tab, number)
    assert [each["text"].startswith("Yes") for each in answers] == [e["right"] for e in answers]
    assert sum(each["right"] for each in answers) == 1 < len(answers)
    assert tab.heard[-1] == answers[-1]["text"]
    assert (dict(tab.storage), tab.send("close").hand) == (stored, hand)


@pytest.mark.parametrize("number", NUMBERS)
def test_playing_on_counts_for_nothing_and_is_fair(number):
    tab = Tab(speed="instant").send("lesson", number=number)
    shown = [card for group in tab.screen["sheet"]["hand"] for card in group["cards"]]
    tab.send("play_lesson")
    assert (tab.hand, tab.state, tab.screen["sheet"]) == (shown, "ask", None)
    tab = tab.reload().send("resume").play()
    assert (tab.figures["played"], tab.sheet("history")["games"]) == ("0", [])
    assert tab.send("review").send("fairness").settle().screen["sheet"]["fairness"][0][:4] == "Fair"


def test_playing_on_asks_only_before_it_replaces_other_practice():
    tab = Tab(seed=1).play(1)
    hand = tab.hand
    assert not tab.send("lesson", number=0).send("play_lesson").screen["question"]
    assert tab.play(1).send("new").hand == hand
    question = tab.send("lesson", number=1).send("play_lesson").screen["question"]
    assert question["title"] == "Play on from this lesson?"


def test_a_lesson_uses_the_chosen_deck_and_a_new_one_forgets_the_last_answer():
    tab = Tab(cards="farm")
    attempts(tab, 0)
    sheet = tab.send("lesson", number=1).screen["sheet"]
    assert (sheet["attempt"], sheet["faces"]) == (None, tab.screen["look"]["faces"])


def test_a_wrong_number_or_rank_changes_nothing_and_a_child_meets_the_gate():
    tab = Tab()
    assert tab.send("lesson", number=len(LESSONS)).send("play_lesson").screen["sheet"] is None
    assert tab.send("lesson", number=0).send("attempt", rank="?").screen["sheet"]["attempt"] is None
    assert Tab(children=1).send("lesson", number=0).screen["sheet"]["name"] == "gate"


@pytest.mark.parametrize("number", NUMBERS)
def test_the_review_and_restart_go_back_only_to_where_the_learner_took_over(number):
    tab = Tab(speed="instant").send("lesson", number=number).send("play_lesson")
    hand, start = tab.hand, tab.board["requests"]
    tab = tab.reload().send("resume").play()
    sheet = tab.send("review").settle().screen["sheet"]
    assert sheet["summary"]
    assert all((each["step"] or start) >= start for each in sheet["summary"] + sheet["flags"])
    assert sheet["step"] == start
    hits = sum(int(row[1].split()[0]) for row in sheet["luck"]["rows"])
    assert hits == sum(isinstance(each, Gave) for each in events_since(tab, number))
    tab = Tab(tab.storage).send("lesson", number=number).send("play_lesson").play(1)
    tab.send("restart").send("confirm")
    assert (tab.hand, tab.board["requests"]) == (hand, start)


def test_back_leads_to_the_sheet_that_a_lesson_was_opened_from():
    tab = Tab().send("open", sheet="help").send("open", sheet="lesson").send("lesson", number=1)
    assert tab.screen["sheet"]["opened_from"] == "help"
