"""A workshop bot at the table, with the sandbox's Python standing in for its frame."""

import json

import pytest
from hypothesis import given, settings

from gofish import Game
from gofish.arena.sandbox import MAX_OUTPUT, Sandbox
from gofish.arena.wire import read_view, write_view
from tests.tables import positions, setups
from tools.node import ROOT
from tools.tab import Tab

STARTER = (ROOT / "gofish" / "arena" / "starter.py").read_text()


def order(news=None, **fields):
    sandbox = Sandbox(lambda text: news is None or news.append(json.loads(text)))
    return json.loads(sandbox.handle(json.dumps(fields)))


def source(code):
    return {"code": code, "installed": ""}


def play_with(tab, code, requests=None):
    made = 0
    while tab.settle().state != "over" and not tab.screen["question"] and made != requests:
        if tab.state == "ask":
            tab.ask()
            made += 1
            continue
        question = tab.effects("ask_bot")[-1]
        answer = order(task="choose", bot=source(code), game="1", view=question["view"])
        if "problem" in answer:
            tab.send("faulted", problem=answer["problem"]["text"])
        else:
            tab.send("proposed", target=answer["request"][0], rank=answer["request"][1])
    return tab


@given(setups())
@settings(max_examples=15)
def test_a_view_crosses_the_wire_unchanged(setup):
    for view in list(positions(Game(**setup)))[::7]:
        assert repr(read_view(json.loads(json.dumps(write_view(view))))) == repr(view)


def test_a_game_against_it_is_not_counted_and_replays_without_the_code():
    tab = play_with(Tab().send("challenge"), STARTER, 3)
    again = tab.reload()
    assert (again.state, again.hand) == ("paused", tab.hand)
    assert play_with(tab, STARTER).state == "over"
    assert (tab.figures["played"], len(tab.sheet("history")["games"])) == ("0", 1)


def test_it_is_sent_its_own_view_and_nothing_else():
    tab = Tab().choose(first=1).send("challenge").settle()
    (question,) = tab.effects("ask_bot")
    assert list(question) == ["type", "game", "view"]
    assert read_view(question["view"]) == tab.inside.saved.game.view(1)


def test_after_a_reload_no_view_is_sent_until_the_visitor_runs_it_again():
    tab = play_with(Tab().send("challenge"), STARTER, 3).reload().send("resume").play()
    assert "has not run in this visit" in tab.screen["question"]["text"]
    assert not tab.effects("ask_bot")
    assert play_with(tab.send("cancel").send("rejoin"), STARTER).state == "over"


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("1 / 0", "raised ZeroDivisionError"),
        ("'K'", "'K', which is not a Request"),
        ("gofish.Request(1, 'A')", "illegally: seat 1 cannot ask itself"),
    ],
)
def test_a_fault_is_reported_with_the_position_and_memory_can_finish(body, problem):
    tab = play_with(
        Tab().choose(first=1).send("challenge"), f"import gofish\ndef choose(view): return {body}"
    )
    assert tab.screen["question"]["text"].startswith("At request 1, with 38 cards in the pond")
    assert problem in tab.screen["question"]["text"]
    assert tab.send("confirm").play().state == "over"


def test_output_is_capped():
    news, chatty = [], STARTER + "print('x' * 10**6)\nprint('more')"
    order(
        news, task="match", bot=source(chatty), rivals=["easy"], rules="short", players=2, deals=1
    )
    printed = "".join(each.get("printed", "") for each in news)
    assert printed == "x" * MAX_OUTPUT + "\n[No more output is shown.]\n"


def test_the_workshop_says_when_its_code_is_not_being_kept():
    tab = Tab(workshop=1)
    tab.storage.quota = 0
    assert "Use Download" in tab.send("code", text="# mine").screen["sheet"]["report"]
    tab.storage.quota = None
    assert tab.send("code", text="# mine still").send("sync").screen["sheet"]["report"] is None
