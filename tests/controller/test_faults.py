"""Damage, interruptions, full storage, other tabs and bad messages."""

import json
from pathlib import Path

import pytest

from gofish.bridge import Door
from tests.controller.tab import Storage, Tab

PARTS = ("game", "statistics", "history", "settings", "workshop")
FIXTURES = sorted((Path(__file__).parents[1] / "fixtures").glob("*/storage.json"))


def lived_in():
    tab = Tab(seed=3).choose(theme="dark", speed="instant").send("code", text="# mine")
    return tab.play().send("new").play(2)


def parts(tab):
    keeper = tab.visit.keeper
    found = tab.board["requests"], keeper.ledger.results, keeper.history.games
    return dict(zip(PARTS, map(bool, (*found, keeper.choices.chosen, keeper.code)), strict=True))


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("damage", ["{", "null", '{"format": "gofish-%s", "version": 1}', "\ud83d"])
def test_damage_to_one_part_spares_the_rest(part, damage):
    storage = lived_in().storage
    storage[f"gofish:{part}"] = text = damage.replace("%s", part)
    tab = Tab(storage)
    assert parts(tab) == {each: each != part for each in PARTS}
    assert [storage[key] for key in tab.sheet("backup")["setAside"]] == [text]


def test_a_copy_set_aside_is_deleted_only_when_confirmed():
    tab = Tab(Storage({"gofish:game": "?"}))
    (key,) = tab.sheet("backup")["setAside"]
    assert key in tab.send("discard", key=key).storage
    assert key not in tab.send("confirm").storage


def test_an_interruption_between_any_two_writes_neither_loses_nor_doubles_a_result():
    whole = Tab(seed=3, speed="instant").play()
    writes = sum(len(reply["store"]) for reply in whole.replies)
    for allowed in range(writes - 8, writes):
        storage = Storage()
        storage.writes_left = allowed
        with pytest.raises(InterruptedError):
            Tab(storage, seed=3, speed="instant").play()
        storage.writes_left = None
        tab = Tab(storage, speed="instant")
        if tab.state == "paused":
            tab.send("resume").play()
        assert (
            len(storage.read("statistics")["results"]),
            len(storage.read("history")["games"]),
        ) == (1, 1)


def test_when_storage_is_full_old_history_goes_first_and_the_player_is_told():
    tab = Tab(speed="instant")
    for _ in range(6):
        tab.wait(1).play().send("new")
    newest = tab.storage.read("history")["games"][0]
    tab.storage.quota = tab.storage.size()
    tab.wait(1).play()
    games = tab.storage.read("history")["games"]
    assert (len(games) < 7, games[1]) == (True, newest)
    assert len(tab.storage.read("statistics")["results"]) == 7
    assert tab.notices == "Storage is full, so the oldest games have left your history."


def test_storage_cleared_in_mid_game_gets_one_notice_and_play_goes_on():
    tab = lived_in()
    tab.storage.clear()
    assert tab.play().state == "over"
    assert len(tab.screen["notices"]) == 1
    assert len(tab.storage.read("statistics")["results"]) == 1


def test_another_projects_keys_are_never_touched():
    storage = Storage({"game": "theirs"})
    storage.quota = 3000
    Tab(storage).play().send("reset").send("confirm")
    assert storage["game"] == "theirs"


def test_an_idle_tab_never_overwrites_newer_progress():
    busy = Tab(seed=3, speed="instant").play(2)
    idle = Tab(busy.storage).send("resume")
    saved = busy.play(3).storage["gofish:game"]
    idle.ask().send("hidden")
    assert (busy.storage["gofish:game"], idle.state, idle.hand) == (saved, "paused", busy.hand)


def test_results_from_both_tabs_are_kept():
    first = Tab(speed="instant")
    second = Tab(first.storage, speed="instant")
    first.play()
    second.send("new").play()
    assert first.send("sync").figures["played"] == second.figures["played"] == "2"
    assert len(first.sheet("history")["games"]) == 2


def test_a_tab_left_on_an_old_release_stops_saving_when_a_newer_one_writes():
    tab = lived_in()
    tab.storage["gofish:game"] = tab.storage["gofish:game"].replace('"version":1', '"version":2')
    newer = dict(tab.storage)
    assert tab.play().state == "over"
    assert (tab.storage, tab.screen["notices"][0]["offer"]) == (newer, "reload")


def test_a_restarted_worker_restores_the_game_paused_even_with_no_storage():
    before = Tab(seed=3).play(3)
    blocked = Storage()
    blocked.quota = 0
    for storage in (before.storage, blocked):
        tab = Tab(storage, rescued=before.storage["gofish:game"])
        assert (tab.state, tab.hand) == ("paused", before.hand)


@pytest.mark.parametrize(
    "message",
    [
        {"type": "dance"},
        {"type": "ask"},
        {"type": "ask", "rank": 7},
        {"type": "aim", "target": -1},
        {"type": "new", "now": "soon"},
        {"type": "choose", "key": "speed", "value": "warp"},
        {"type": "choose", "key": "name-0", "value": "x" * 41},
        {"type": "daily", "day": "Christmas"},
    ],
)
def test_a_malformed_message_gets_an_error_and_changes_nothing(message):
    tab = Tab(seed=3)
    envelope, before = {"now": 0, "date": 0, "revision": 1, "stored": {}}, tab.screen
    assert list(json.loads(tab.door.handle(json.dumps(envelope | message)))) == ["error"]
    assert tab.send("sync").screen == before


@pytest.mark.parametrize("text", ["", "[]", "[" * 99, '{"type": "hint"}'])
def test_nonsense_at_the_door_gets_an_error(text):
    assert "error" in json.loads(Door().handle(text))


@pytest.mark.parametrize("fixture", FIXTURES, ids=lambda path: path.parent.name)
def test_what_each_release_stored_still_opens_whole(fixture):
    stored = json.loads(fixture.read_text())
    backup = Tab().upload("restore", fixture.with_name("backup.json").read_bytes()).send("confirm")
    for tab in (Tab(Storage(stored)), backup):
        assert not tab.sheet("backup")["setAside"]
        assert all(parts(tab).values())
        kept = tab.visit.keeper.belongings(tab.visit.table.sitting).document()
        for name in PARTS[1:4]:
            assert covers(kept[name], json.loads(stored[f"gofish:{name}"]))
        assert kept["game"]["requests"] == json.loads(stored["gofish:game"])["requests"]
        for game in tab.sheet("history")["games"]:
            assert tab.send("recall", game=game["id"]).settle().screen["review"]
        assert tab.send("dialog", sheet="").send("resume").play().state == "over"


def covers(new, old):
    """Whether everything in the old data is in the new, which may have a later version."""
    if isinstance(old, dict):
        return all(key == "version" or covers(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return all(covers(*pair) for pair in zip(new, old, strict=True))
    return new == old
