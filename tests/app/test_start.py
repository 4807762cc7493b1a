"""A first visit: the hand that the build dealt, and how little is imported to play it."""

import subprocess
import sys

import pytest

from gofish import Game
from tools.local_storage import Storage
from tools.node import ROOT
from tools.site.openings import opening_screen, openings
from tools.tab import Tab, translations

FIRST_MOVE = """
import sys
from tools.tab import Tab
Tab(opening=1).ask().settle()
print(*sys.modules)
"""


@pytest.fixture(scope="module", params=["en", "fr"])
def built(request):
    screen = opening_screen(request.param, translations())
    return {"deals": openings(), "lang": request.param, **screen}


def test_each_of_a_hundred_openings_is_the_first_screen_of_its_deal(built):
    assert len({str(deal["groups"]) for deal in built["deals"]}) >= 100
    for deal in built["deals"][:: 1 if built["lang"] == "en" else 20]:
        tab = Tab(opening=deal["number"], lang=built["lang"])
        assert [group["cards"] for group in tab.board["hand"]] == deal["groups"]
        assert {**tab.screen, "board": {**tab.board, "hand": []}} == built["screen"]
        assert tab.inside.saved.game.record() == Game(seed=deal["number"]).record()


def test_the_changes_that_a_link_makes_add_up(built):
    link = {"cards": "farm", "theme": "dark", "hands_on": "on", "speed": "step", "embed": "1"}
    tab = Tab(opening=built["deals"][7]["number"], query=link, lang=built["lang"])
    for part in ("look", "board"):
        expected = dict(built["screen"][part])
        for key, value in link.items():
            expected |= built["looks"][key][value][part]
        assert {**tab.screen[part], "hand": []} == {**expected, "hand": []}
    for group in tab.board["hand"]:
        assert (
            group["label"] == built["group_labels"]["farm"][group["rank"]][len(group["cards"]) - 1]
        )


def test_an_opening_is_not_dealt_before_the_eyes_a_second_time():
    assert Tab().effects("fly")
    assert not Tab(opening=5).effects("fly")


def test_it_is_a_usual_game_and_later_deals_are_any_deals(built):
    tab = Tab(opening=5, speed="instant")
    assert tab.reload().inside.saved.game.seed == 5
    assert tab.send("sync").play().inside.profile.statistics.summary.played == 1
    later = {tab.send("new").inside.saved.game.seed for _ in range(20)}
    assert len(later - {5, *(deal["number"] for deal in built["deals"])}) == 20


@pytest.mark.parametrize(
    ("meanwhile", "kept"),
    [
        (lambda tab: tab, True),
        (lambda tab: tab.choose(theme="dark"), True),
        (lambda tab: tab.choose(players="3"), False),
        (lambda tab: tab.ask(), False),
        (lambda tab: tab.send("children"), True),
    ],
    ids=["looks", "changes the theme", "changes the table", "plays", "goes to the children's"],
)
def test_an_early_tap_counts_only_on_the_hand_that_it_was_made_on(built, meanwhile, kept):
    storage = Storage()
    meanwhile(Tab(storage))
    tab = Tab(storage, opening=5)
    before = tab.board["requests"]
    tab.send("ask", built["screen"]["revision"], rank=tab.board["hand"][0]["rank"])
    assert (tab.inside.saved.game.seed == 5, tab.board["requests"] > before) == (kept, kept)


def test_the_first_move_imports_only_what_it_needs():
    done = subprocess.run([sys.executable, "-c", FIRST_MOVE], cwd=ROOT, capture_output=True)
    imported = done.stdout.decode().split()
    later = "coach arena app.answers app.storage.backup app.table.ending decks.pasted_list"
    later += " app.features.daily.sheet app.features.help app.features.menu app.features.review"
    assert "gofish.app.table.handlers" in imported
    assert [name for name in later.split() if f"gofish.{name}" in imported] == []
