import json
from itertools import count

import pytest

from tests.helpers.tabs import lived_in, parts, table_of
from tools.local_storage import Killed, Storage
from tools.tab import Tab


@pytest.fixture(scope="module")
def backup():
    return lived_in().download("backup")


def game_in(backup):
    (game,) = json.loads(backup)["games"]
    return game["record"]


def elsewhere():
    storage = Storage()
    storage.tabs_opened = 50  # Other entropy, and so other games.
    return Tab(storage, speed="instant").play().send("new").play(1).send("open", sheet="backup")


def test_import_says_what_it_will_change_and_waits(backup):
    tab = elsewhere()
    before = dict(tab.storage)
    assert tab.upload("restore", backup).screen["question"]["text"] == (
        "It adds 1 result to your statistics. It adds 1 game to your history."
        " It replaces your settings. It brings 1 game under way."
        " It discards 1 game that is under way here."
        " It replaces the bot in your workshop, without running it."
    )
    assert tab.send("cancel").storage == before


def test_import_pools_results_and_changes_nothing_the_second_time(backup):
    tab = elsewhere().upload("restore", backup.encode("utf-16")).send("confirm")
    assert (tab.state, tab.figures["played"]) == ("paused", "2")
    assert tab.screen["look"]["theme"] == "dark"
    assert tab.save == game_in(backup)
    for progress in (0, 2, None):
        before = dict(tab.send("resume").play(progress).storage)
        assert tab.upload("restore", backup).screen["question"] is None
        assert (tab.storage, "here already" in tab.notices) == (before, True)


@pytest.mark.parametrize(
    ("damage", "why"),
    [
        (
            lambda data: data["games"][0]["record"]["requests"].clear(),
            "game 1: expected a game under way",
        ),
        (
            lambda data: data["history"]["games"][0]["record"]["requests"].insert(0, [0, "A"]),
            "history: game 1: request 1: seat 0 cannot ask itself",
        ),
        (lambda data: data["statistics"]["results"][0].update(outcome="?"), "statistics: result 1"),
        (lambda data: data["games"].extend(data["games"]), "the same place and origin"),
        (lambda data: data["games"][0]["record"].update(look={"theme": 1}), "theme cannot be 1"),
        (lambda data: data["games"][0]["record"].update(came_from="usual"), "its own origin"),
        (lambda data: data["settings"].update(chosen=1), "settings: settings must map"),
        (lambda data: data.update(version=99), "newer release"),
        (lambda data: data.update(aside=" " * 10**7), "limit of 10 MB"),
    ],
)
def test_a_damaged_backup_changes_nothing(backup, damage, why):
    tab, data = elsewhere(), json.loads(backup)
    before = dict(tab.storage)
    damage(data)
    assert why in tab.upload("restore", json.dumps(data)).screen["sheet"]["report"]
    assert tab.storage == before


@pytest.mark.slow
def test_an_import_that_does_not_fit_changes_nothing(backup):
    for room in count(0, 500):
        tab = elsewhere()
        before, hand = dict(tab.storage), tab.hand
        tab.storage.quota = tab.storage.size() + room
        if not tab.upload("restore", backup).send("confirm").screen["sheet"]:
            break
        assert "no room" in tab.screen["sheet"]["report"]
        assert (tab.storage, tab.hand, tab.figures["played"]) == (before, hand, "1")
    assert room > 1000
    assert tab.figures["played"] == "2"


def test_an_interrupted_import_is_finished_by_the_next_visit(backup):
    for allowed in range(1, 8):
        tab = elsewhere().upload("restore", backup)
        tab.storage.writes_left = allowed
        with pytest.raises(Killed):
            tab.send("confirm")
        tab.storage.writes_left = None
        tab = Tab(tab.storage).send("sync")
        assert (all(parts(tab).values()), tab.figures["played"]) == (True, "2")
        assert tab.save["id"] == game_in(backup)["id"]
        assert "gofish:import" not in tab.storage


def test_another_tabs_write_during_an_import_leaves_both_whole(backup):
    tab = elsewhere().upload("restore", backup)
    other = Tab(tab.storage, speed="instant").send("resume")
    tab.before_commit = other.play
    tab.send("confirm")
    assert other.state == "over"
    again = Tab(tab.storage)
    assert (all(parts(again).values()), again.figures["played"]) == (True, "3")
    assert again.save["id"] == game_in(backup)["id"]


def test_an_untouched_table_takes_the_imported_settings():
    settings_only = Tab().choose(rules="pairs", players=4).download("backup")
    tab = Tab().upload("restore", settings_only).send("confirm")
    assert table_of(tab) == ("pairs", [None, "friendly", "friendly", "friendly"])


def test_a_restarted_deal_arrives_where_its_first_game_is_in_the_history():
    tab = Tab(seed=3, speed="instant").play()
    after_the_end = Storage(tab.storage)
    restarted = tab.send("restart").play(1).download("backup")
    there = Tab(after_the_end).upload("restore", restarted).send("confirm")
    assert (there.state, there.hand) == ("paused", tab.hand)


def test_restoring_ends_the_notice_that_storage_was_cleared(backup):
    tab = elsewhere()
    tab.storage.clear()
    assert "was cleared" in tab.send("sync").notices
    assert "was cleared" not in tab.upload("restore", backup).send("confirm").notices
