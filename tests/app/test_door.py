"""The door: what it refuses, how much it sends, and the types that the page is held to."""

import json
import shutil
import subprocess
from copy import deepcopy

import pytest

from gofish.app.door import Door
from gofish.app.screen import screen
from gofish.app.table.board import Board
from gofish.app.update import update
from tools.bench.replies import reply_sizes
from tools.node import MODULES, WEB, find
from tools.site.declarations import declarations
from tools.tab import Tab

ENVELOPE = {"now": 0, "date": 0, "zone": 0, "revision": 1, "stored": {}}


@pytest.mark.parametrize(
    "fields",
    [
        {"message": {"type": "dance"}},
        {"message": {"type": "ask"}},
        {"message": {"type": "ask", "rank": 7}},
        {"message": {"type": "aim", "target": True}},
        {"message": {"type": "open", "sheet": "attic"}},
        {"message": {"type": "new"}, "now": "soon"},
        {"message": {"type": "new"}, "stored": {"gofish:game": 1}},
        {"message": {"type": "choose", "key": "speed", "value": "warp"}},
        {"message": {"type": "choose", "key": "name-0", "value": "x" * 41}},
        {"message": {"type": "daily"}, "zone": 5000},
    ],
)
def test_a_malformed_message_gets_an_error_and_changes_nothing(fields):
    tab = Tab(seed=3)
    before = tab.screen
    assert list(json.loads(tab.door.handle(json.dumps(ENVELOPE | fields)))) == ["error"]
    assert tab.send("sync").screen == before


@pytest.mark.parametrize("text", ["", "[]", "[" * 99, '{"message": {"type": "hint"}}'])
def test_nonsense_at_the_door_gets_an_error(text):
    assert "error" in json.loads(Door().handle(text))


@pytest.mark.parametrize("kind", ["new", "restart", "children", "hint", "ask", "pause", "backup"])
def test_update_and_screen_leave_the_state_as_it_was(kind):
    tab = Tab(seed=42).play(2)
    state, rank = tab.inside, tab.board["hand"][0]["rank"]
    before = deepcopy((screen(state), state.backup().document(), state.store.texts))
    envelope = ENVELOPE | {"message": {"type": kind, "rank": rank}, "revision": state.revision}
    first, second = (update(state, envelope, 0, state.languages) for _ in range(2))
    assert (screen(first.state), first.effects) == (screen(second.state), second.effects)
    assert (screen(state), state.backup().document(), state.store.texts) == before


def test_the_reply_to_a_move_is_at_most_5_kb():
    assert max(reply_sizes(players=2, seed=1)) <= 5000


@pytest.mark.slow
def test_renaming_a_field_in_python_fails_tsc(tmp_path, monkeypatch):
    web = shutil.copytree(WEB, tmp_path / "web", ignore=shutil.ignore_patterns("node_modules"))
    for package in ("lit-html", "@types"):
        shutil.copytree(MODULES / package, web / "node_modules" / package)
    fields = dict(Board.__annotations__)
    fields["pond_size"] = fields.pop("pond")
    monkeypatch.setattr(Board, "__annotations__", fields)
    (web / "door.d.ts").write_text(declarations(), encoding="utf-8")
    tsc = [find("node"), MODULES / "typescript/bin/tsc"]
    errors = subprocess.run(tsc, cwd=web, capture_output=True, text=True).stdout
    assert "Property 'pond' does not exist on type 'Board'" in errors
