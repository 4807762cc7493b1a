"""Damage, interruptions, full storage and other tabs."""

import pytest

from tests.helpers.tabs import PARTS, lived_in, parts
from tools.local_storage import Killed, Storage
from tools.tab import Tab


def played(games):
    tab = Tab().choose(speed="instant")
    for _ in range(games):
        tab.wait(1).play().send("new")
    return tab


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("damage", ["{", "null", '{"format": "gofish-%s", "version": 1}', "\ud83d"])
def test_damage_to_one_part_spares_the_rest(part, damage):
    storage = lived_in().storage
    storage[f"gofish:{part}"] = text = damage.replace("%s", part)
    tab = Tab(storage)
    assert parts(tab) == {each: each != part for each in PARTS}
    assert [storage[each["key"]] for each in tab.sheet("backup")["set_aside"]] == [text]


def test_a_copy_set_aside_is_deleted_only_when_confirmed():
    tab = Tab(Storage({"gofish:game": "?"}))
    key = tab.sheet("backup")["set_aside"][0]["key"]
    assert key in tab.send("discard", key=key).storage
    assert key not in tab.send("confirm").storage


def test_an_interruption_between_any_two_writes_neither_loses_nor_doubles_a_result():
    whole = Tab(seed=3, speed="instant").play()
    writes = sum(len(commit["writes"]) for commit in whole.effects("commit"))
    for allowed in range(writes - 5, writes):
        storage = Storage()
        storage.writes_left = allowed
        with pytest.raises(Killed):
            Tab(storage, seed=3, speed="instant").play()
        storage.writes_left = None
        Tab(storage, speed="instant").send("resume").play()
        assert len(storage.read("statistics")["results"]) == 1
        assert len(storage.read("history")["games"]) == 1


def test_a_message_makes_one_transaction_or_none():
    tab = lived_in().play().send("new").send("hint")
    commits = [sum(each["type"] == "commit" for each in reply["effects"]) for reply in tab.replies]
    assert set(commits) == {0, 1}


@pytest.mark.slow
def test_when_storage_is_full_old_history_goes_first_and_the_player_is_told():
    tab = played(6)
    newest = tab.storage.read("history")["games"][0]
    tab.storage.quota = tab.storage.size()
    tab.wait(1).play()
    games = tab.storage.read("history")["games"]
    assert (len(games) < 7, games[1]) == (True, newest)
    assert len(tab.storage.read("statistics")["results"]) == 7
    assert tab.notices == "Storage is full, so the oldest games have left your history."


def test_nothing_is_erased_for_code_that_still_would_not_fit():
    tab = played(3).send("open", sheet="workshop")
    before = dict(tab.storage)
    tab.storage.quota = tab.storage.size() + 100
    assert "Use Download" in tab.send("code", name="", text="#" * 60_000).screen["sheet"]["report"]
    assert tab.storage == before
    assert tab.send("close").play(2).reload().board["own_requests"] == 2
    assert len(tab.sheet("history")["games"]) == 3


def test_storage_cleared_in_mid_game_gets_one_notice_and_play_goes_on():
    tab = lived_in()
    tab.storage.clear()
    assert tab.play().state == "over"
    assert len(tab.screen["notices"]) == 1
    assert len(tab.storage.read("statistics")["results"]) == 1


def test_another_projects_keys_are_not_read_or_erased_even_to_make_room():
    theirs = {"game": "{", "gofish": "{", "other:history": "x" * 5000}
    tab = played(2)
    tab.storage.update(theirs)
    tab.storage.quota = tab.storage.size()
    tab = tab.reload().play()
    assert tab.notices == "Storage is full, so the oldest games have left your history."
    assert tab.storage.items() >= theirs.items()
    assert not theirs.keys() & tab.inside.store.texts.keys()


def test_an_idle_tab_never_overwrites_newer_progress():
    busy = Tab(speed="instant").play(2)
    idle = Tab(busy.storage).send("resume")
    saved = busy.play(3).storage["gofish:game"]
    idle.ask().send("pause")
    assert (busy.storage["gofish:game"], idle.state, idle.hand) == (saved, "paused", busy.hand)


def test_a_message_is_decided_again_if_another_tab_writes_first():
    first = Tab()
    second = Tab(first.storage)
    first.before_commit = lambda: second.choose(theme="dark")
    first.choose(sound="on")
    assert first.storage.read("settings")["chosen"] == {"theme": "dark", "sound": "on"}
    assert first.screen["look"]["theme"] == "dark"


def test_results_from_both_tabs_are_kept():
    first = Tab(speed="instant")
    second = Tab(first.storage, speed="instant")
    first.play()
    second.send("new").play()
    assert first.send("sync").figures["played"] == second.figures["played"] == "2"
    assert len(first.sheet("history")["games"]) == 2


def test_a_tab_left_on_an_old_release_stops_saving_when_a_newer_one_writes():
    tab = lived_in()
    tab.storage["gofish:game"] = tab.storage["gofish:game"].replace('"version":1', '"version":99')
    newer = dict(tab.storage)
    assert tab.play().state == "over"
    assert (tab.leave(), tab.screen["notices"][0]["offer"]) == (newer, "reload")


def test_a_restarted_worker_does_not_overwrite_what_another_tab_has_saved_since():
    tab = Tab(speed="instant").play(1)
    tab.storage.quota = tab.storage.size()
    tab.play(2).storage.quota = None
    other = Tab(tab.storage, speed="instant").send("resume").play(5)
    again = tab.restart_worker()
    assert (again.state, again.hand) == ("paused", other.hand)
