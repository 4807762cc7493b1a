"""A workshop bot at the table, with the sandbox's Python standing in for its frame."""

import json

import pytest
from hypothesis import given, settings

from gofish import Asked, Game
from gofish.arena.lesson.solutions import STARTER
from gofish.arena.sandbox import MAX_OUTPUT, Sandbox
from gofish.arena.wire import read_view, write_view
from gofish.coach.review.tallies import luck_rows
from tests.helpers.counts import count
from tests.helpers.games import positions, setups
from tools.local_storage import Storage
from tools.tab import Tab

TERMS = {
    "rivals": ["easy"],
    "players": 2,
    "deals": 1,
    "step": 0,
    "last": {},
    "one_at_a_time": False,
}


def order(news=None, **fields):
    sandbox = Sandbox(lambda text: news is None or news.append(json.loads(text)))
    return json.loads(sandbox.handle(json.dumps(fields)))


def source(code):
    return {"code": code, "name": "Your bot", "file": "my_bot.py", "installed": ""}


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
@settings(max_examples=count(5, 30))
def test_a_view_crosses_the_wire_unchanged(setup):
    for view in list(positions(Game(**setup)))[::7]:
        again = read_view(json.loads(json.dumps(write_view(view))))
        assert repr(tuple(again)) == repr(tuple(view))


def test_a_game_against_it_is_not_counted_and_replays_without_the_code():
    tab = play_with(Tab().send("challenge"), STARTER, 3)
    again = Tab(Storage(tab.storage))
    assert (again.state, again.hand) == ("paused", tab.hand)
    assert play_with(tab, STARTER).state == "over"
    assert (tab.figures["played"], len(tab.sheet("history")["games"])) == ("0", 1)


def test_it_is_sent_its_own_view_and_nothing_else():
    tab = Tab().choose(first=1).send("challenge").settle()
    (question,) = tab.effects("ask_bot")
    assert list(question) == ["type", "game", "view", "hand"]
    assert read_view(question["view"]) == tab.inside.saved.game.view(1)
    assert question["hand"].split() == [str(card) for card in tab.inside.saved.game.view(1).hand]


def test_after_a_reload_no_view_is_sent_until_the_visitor_runs_it_again():
    tab = play_with(Tab().send("challenge"), STARTER, 3).reload().send("resume").play()
    assert "has not run in this visit" in tab.screen["question"]["text"]
    assert not tab.effects("ask_bot")
    assert play_with(tab.send("cancel").send("rejoin"), STARTER).state == "over"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("1 / 0", "raised ZeroDivisionError"),
        ("'K'", "'K', which is not a Request"),
        ("gofish.Request(1, 'A')", "illegal request: seat 1 cannot ask itself"),
        ("input()", "nobody types for a bot: it must choose from its view alone (line 2)"),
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
    news, chatty = [], STARTER + "print('x' * 10**5)\nprint('more')"
    order(news, task="match", bot=source(chatty), rules="short", **TERMS)
    printed = "".join(each.get("printed", "") for each in news)
    assert printed == "x" * MAX_OUTPUT + "\n[No more output is shown.]\n"


def test_the_workshop_says_when_its_code_is_not_being_kept():
    tab = Tab(workshop=1)
    tab.storage.quota = 0
    assert "Use Download" in tab.send("code", name="", text="# mine").screen["sheet"]["report"]
    tab.storage.quota = None
    assert (
        tab.send("code", name="", text="# mine still").send("sync").screen["sheet"]["report"]
        is None
    )


def test_the_table_says_so_while_it_runs_older_code_than_the_editors():
    def notices():
        return [each["name"] for each in tab.screen["notices"]]

    tab = play_with(Tab().send("code", name="", text=STARTER).send("challenge"), STARTER, 2)
    assert notices() == []
    play_with(tab.send("code", name="", text=STARTER + "# better"), STARTER, 2)
    assert notices() == ["code_edited"]
    assert "from before your edits" in tab.screen["notices"][0]["text"]
    tab.send("rejoin")
    assert notices() == []


def test_what_memory_plays_is_credited_to_memory():
    tab = play_with(Tab().choose(first=1).send("challenge"), STARTER, 4)
    play_with(tab, "def choose(view): 1 / 0")
    handed_over = tab.board["requests"]
    by_the_bot = sum(isinstance(e, Asked) and e.seat == 1 for e in tab.inside.table.view.events)
    tab = tab.send("confirm").reload().send("resume")
    assert tab.board["rivals"][0]["name"] == "Memory"
    assert tab.send("rejoin").play().state == "over"
    assert tab.inside.saved.stand_in == handed_over

    log = json.dumps(tab.sheet("log"))
    assert (log.count("Your bot asked"), "Memory asked" in log) == (by_the_bot, True)
    assert "Your bot" not in json.dumps([tab.board["result"], tab.sheet("history")])
    review = tab.send("review").inside.review.review
    assert len(review.own_steps(1)) == by_the_bot
    assert review.sentence(0).startswith("Your bot asked")
    assert review.sentence(handed_over).startswith("Memory asked")
    assert luck_rows(review, review.findings())[2][0] == "Your bot, then Memory"
    assert tab.send("close").send("restart").board["rivals"][0]["name"] == "Your bot"


def test_the_position_of_an_error_opens_where_it_was_made():
    late = "def choose(view): return view.legal[99 * (len(view.events) > 20)]"
    record = order(task="match", bot=source(late), rules="classic", **TERMS)["problem"]["record"]
    tab = Tab().send("study", record=json.dumps(record), at_end=True)
    assert tab.screen["sheet"]["step"] == len(record["requests"]) > 4
    assert tab.screen["sheet"]["title"] == "Where it stopped"


def test_its_name_is_kept_and_names_its_seat():
    tab = Tab().send("code", name="Nemo", text=STARTER).reload().send("open", sheet="workshop")
    assert tab.effects("show_workshop")[-1]["name"] == "Nemo"
    tab = play_with(tab.send("challenge"), STARTER, 2).send("code", name="Dory", text=STARTER)
    assert (tab.board["rivals"][0]["name"], tab.screen["notices"]) == ("Nemo", [])


def test_code_that_a_reload_overtook_reaches_the_editor():
    tab = Tab(workshop=1).send("unsent_code", name="Nemo", text="# the last words")
    assert tab.effects("show_workshop")[-1]["code"] == "# the last words"
