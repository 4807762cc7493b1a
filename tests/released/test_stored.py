"""What each release stored, opened by today's controller."""

import json
from pathlib import Path

import pytest

from gofish import Game
from tests.controller.helpers import parts, table_of
from tools.local_storage import Storage
from tools.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"


def stored_by(release):
    return Storage(json.loads((FIXTURES / release / "storage.json").read_bytes()))


def records_in(history):
    return [each["record"] for each in history["games"]]


def covers(new, old):
    """Whether everything in the old data is in the new, which may have a later version."""
    if isinstance(old, dict):
        return all(key == "version" or covers(new[key], old[key]) for key in old)
    if isinstance(old, list):
        return all(covers(*pair) for pair in zip(new, old, strict=True))
    return new == old


@pytest.mark.parametrize("release", sorted(each.name for each in FIXTURES.iterdir()))
@pytest.mark.parametrize("source", ["storage", "backup"])
def test_it_still_opens_whole(release, source):
    if source == "storage":
        storage = stored_by(release)
        old = {name: storage.read(name) for name in ("game", "statistics", "history", "settings")}
        tab = Tab(storage)
    else:
        backup = (FIXTURES / release / "backup.json").read_bytes()
        old = json.loads(backup)
        tab = Tab().upload("restore", backup).send("confirm")
    tab = tab.reload()
    assert not tab.sheet("backup")["set_aside"]
    assert all(parts(tab).values())
    kept = json.loads(tab.download("backup"))
    for name in ("statistics", "settings", "game"):
        assert covers(kept[name], old[name])
    assert records_in(kept["history"]) == records_in(old["history"])
    for game in tab.sheet("history")["games"]:
        assert tab.send("recall", game=game["id"]).screen["sheet"]["last_step"]
    tab.send("close").send("resume")
    assert (tab.follow_finger() if tab.board["children"] else tab.play()).state == "over"


def test_version_1s_sentences_become_facts_that_say_the_same():
    storage = stored_by("version-1")
    said = [(each["result"], each["table"]) for each in storage.read("history")["games"]]
    shown = Tab(storage).sheet("history")["games"]
    assert [(each["result"], each["table"]) for each in shown] == said
    for entry in storage.read("history")["games"]:
        assert entry.keys() == {"id", "date", "rules", "players", "record"}


def test_an_embed_resumes_the_game_that_version_1_saved_for_it():
    storage = stored_by("version-1")
    del storage["gofish:settings"]  # In which the children's game is on.
    record = storage.read("game")
    unrelated = Tab(storage, embed=1, rules="short", players=6)
    assert (unrelated.board["requests"], unrelated.screen["question"]) == (0, None)
    embed = Tab(storage, embed=1, rules=record["rules"])
    assert (embed.board["requests"], embed.screen["question"]) == (len(record["requests"]), None)
    assert table_of(embed.send("resume").play(1).reload()) == table_of(embed)


@pytest.mark.parametrize("address", [{}, {"children": 1}, {"embed": 1, "cards": "animals"}])
def test_version_1s_childrens_game_goes_on_at_the_childrens_screen(address):
    storage = stored_by("version-1")
    requests = storage.read("game")["requests"]
    tab = Tab(storage, **address).reload()
    assert tab.board["children"]
    assert tab.inside.saved.game.record()["requests"] == requests


def test_version_1s_childrens_game_waits_while_a_link_is_played():
    storage = stored_by("version-1")
    requests = storage.read("game")["requests"]
    tab = Tab(storage, seed=5, speed="instant").play(1)
    assert (tab.board["children"], tab.inside.saved.game.seed) == (None, 5)
    assert tab.send("children").inside.saved.game.record()["requests"] == requests


def test_a_childrens_game_for_more_than_two_is_finished_on_the_usual_screen():
    storage = stored_by("version-1")
    game = Game("pairs", 4, seed=1)
    game.play(game.view(0).legal[0])
    storage["gofish:game"] = json.dumps(game.record())
    tab = Tab(storage).choose(hands_on="off").send("resume")
    assert (tab.board["children"], tab.play().state) == (None, "over")
    assert tab.send("new").board["children"]
