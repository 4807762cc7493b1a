"""What each release stored, opened by today's controller."""

import json
from pathlib import Path

import pytest

from tests.controller.helpers import parts, table_of
from tools.tab import Storage, Tab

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
    assert tab.send("close").send("resume").play().state == "over"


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
