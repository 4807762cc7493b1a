"""The save, and links that meet one."""

import json

import pytest

from gofish import Game, replay
from tools.local_storage import Storage
from tools.tab import Tab


def test_the_record_is_saved_after_every_request():
    tab = Tab(seed=42, speed="instant")
    while tab.state != "over":
        tab.fire() if tab.due is not None else tab.ask()
        assert len(replay(tab.save).requests) == tab.board["requests"]


def test_an_unfinished_game_comes_back_paused():
    before = Tab(seed=42).play(3, thinking=1000).send("pause")
    tab = before.reload().wait(60_000)
    assert (tab.state, tab.screen["question"]) == ("paused", None)
    assert all(tab.board[key] == before.board[key] for key in ("hand", "clock"))
    assert tab.sheet("log") == before.sheet("log")
    assert tab.send("resume").play().state == "over"


def test_a_bare_record_opens_as_a_save():
    game = Game(seed=1)
    game.play(game.view(0).legal[0])
    tab = Tab(Storage({"gofish:game": json.dumps(game.record())}))
    assert (tab.state, tab.board["requests"]) == ("paused", 1)


def test_a_link_to_another_deal_asks_first():
    storage = Tab(seed=1).play(1).storage
    kept = Tab(storage, seed=2).send("cancel")
    assert (kept.board["own_requests"], kept.reload().screen["question"]) == (1, None)
    assert Tab(storage, seed=2).send("confirm").hand == Tab(seed=2).hand


def test_a_deal_nobody_asked_in_is_simply_replaced():
    tab = Tab(Tab(seed=1).storage, seed=2)
    assert (tab.screen["question"], tab.hand) == (None, Tab(seed=2).hand)


def test_a_reload_after_a_new_deal_does_not_return_to_the_link():
    tab = Tab(seed=1).send("new").play(1)
    assert (tab.reload().screen["question"], tab.reload().hand) == (None, tab.hand)


@pytest.mark.parametrize(
    "bad",
    [{"seed": "-1"}, {"seed": 2**32}, {"rules": "x"}, {"players": 7}, {"first": 2}, {"speed": ""}],
)
def test_a_bad_parameter_falls_back_with_a_notice(bad):
    tab = Tab(**bad)
    assert tab.state == "ask"
    assert next(iter(bad)) in tab.notices
    assert tab.ask().notices == ""


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda text: text[:-9], "not valid JSON"),
        (lambda text: text.replace('"version":1', '"version":99'), "newer release"),
        (lambda text: text.replace('"requests":[', '"requests":[[1,"K"],'), "holds no kings"),
    ],
)
def test_an_invalid_save_is_set_aside_intact(damage, why):
    storage = Tab(opening=42).play().send("restart").play(1).storage
    storage["gofish:game"] = damaged = damage(storage["gofish:game"])
    tab = Tab(storage)
    assert (tab.state, tab.board["requests"], tab.figures["played"]) == ("ask", 0, "1")
    assert why in tab.notices
    assert [storage[each["key"]] for each in tab.sheet("backup")["set_aside"]] == [damaged]


def test_blocked_storage_never_blocks_play():
    storage = Storage()
    storage.quota = 0
    tab = Tab(storage).play()
    assert (tab.state, tab.figures["played"], storage) == ("over", "1", {})
    assert sum("nothing is being kept" in line for line in tab.heard) == 1
