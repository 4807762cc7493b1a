import json
from itertools import count

import pytest

from tests.controller.tab import Storage, Tab
from tests.controller.test_faults import lived_in, parts


@pytest.fixture(scope="module")
def backup():
    return lived_in().send("backup").reply["download"]["text"]


def elsewhere():
    storage = Storage()
    storage.opened = 50  # Other entropy, and so other games.
    return Tab(storage, speed="instant").play().send("new").play(1).send("dialog", sheet="backup")


def test_import_says_what_it_will_change_and_waits(backup):
    tab = elsewhere()
    before = dict(tab.storage)
    assert tab.upload("restore", backup).screen["question"]["text"] == (
        "It will add 1 result to your statistics, add 1 game to your history, replace your"
        " settings, replace your game under way with its own and replace the bot in your"
        " workshop, without running it."
    )
    assert tab.send("cancel").storage == before


def test_import_pools_results_and_changes_nothing_the_second_time(backup):
    tab = elsewhere().upload("restore", backup.encode("utf-16")).send("confirm")
    assert (tab.state, tab.figures["played"], tab.screen["look"]["theme"]) == (
        "paused",
        "2",
        "dark",
    )
    assert tab.storage.read("game") == json.loads(backup)["game"]
    for progress in (0, 2, None):
        before = dict(tab.send("resume").play(progress).storage)
        assert tab.upload("restore", backup).screen["question"] is None
        assert (tab.storage, "here already" in tab.notices) == (before, True)


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (lambda data: data["game"]["requests"].clear(), "game: expected a game under way"),
        (
            lambda data: data["history"]["games"][0]["record"]["requests"].insert(0, [0, "A"]),
            "history: game 1: request 1: seat 0 cannot ask itself",
        ),
        (lambda data: data["statistics"]["results"][0].update(outcome="?"), "statistics: result 1"),
        (lambda data: data["settings"]["chosen"].update(theme=1), "settings: theme cannot be 1"),
        (lambda data: data.update(version=2), "newer release"),
        (lambda data: data.update(aside=" " * 10**7), "limit of 10 MB"),
    ],
)
def test_a_damaged_backup_changes_nothing(backup, damage, why):
    tab, data = elsewhere(), json.loads(backup)
    before = dict(tab.storage)
    damage(data)
    assert why in tab.upload("restore", json.dumps(data)).screen["report"]
    assert tab.storage == before


def test_an_import_that_does_not_fit_changes_nothing(backup):
    for room in count(0, 500):
        tab = elsewhere()
        before, hand = dict(tab.storage), tab.hand
        tab.storage.quota = tab.storage.size() + room
        if "no room" not in tab.upload("restore", backup).send("confirm").notices:
            break
        assert (tab.storage, tab.hand, tab.figures["played"]) == (before, hand, "1")
    assert room > 1000
    assert tab.figures["played"] == "2"


def test_an_interrupted_import_is_finished_by_the_next_visit(backup):
    for allowed in range(1, 6):
        tab = elsewhere().upload("restore", backup)
        tab.storage.writes_left = allowed
        with pytest.raises(InterruptedError):
            tab.send("confirm")
        tab.storage.writes_left = None
        tab = Tab(tab.storage).send("sync")
        assert (all(parts(tab).values()), tab.figures["played"]) == (True, "2")
        assert tab.storage.read("game")["id"] == json.loads(backup)["game"]["id"]
        assert "gofish:import" not in tab.storage
