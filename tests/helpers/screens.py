"""Screens for the gallery, each made by playing up to it in a `Tab`."""

from functools import cache
from typing import get_args

from gofish.app.sheets import SheetName
from tests.helpers.counts import count
from tests.helpers.tabs import nudge
from tools.tab import Tab

TABLE = {"seed": 7, "opponent": "casual", "speed": "instant"}
# The rest are reached below in their own ways, but for the workshop, which is a page of its own.
PLAIN_SHEETS = set(get_args(SheetName)) - {"review", "deck", "gate", "grown_ups", "workshop"}


@cache
def every_screen(**look):
    """One of each kind that the page has."""
    return {
        name: tab.screen
        for kinds in (_a_game, _larger_tables, _hands_on, _for_children, _matching)
        for name, tab in kinds(look)
    }


def beats(**link):
    """The first screens of a game, as its requests are acted out."""
    tab = Tab(seed=11, hands_on="on", opponent="casual", **link)
    for _ in range(count(10, 40)):
        nudge(tab)
    return {f"{link}, beat {n}": reply["screen"] for n, reply in enumerate(tab.replies)}


def until(tab, condition):
    while not condition(tab.board):
        assert tab.state != "over"
        nudge(tab)
    return tab


def with_the_experts_line(**look):
    tab = Tab(**TABLE, **look)
    while not tab.settle().send("hint").board["hint"]["expert"]:
        tab.send("ask", rank=tab.board["hint"]["rank"])
    return tab.send("expert")


def _a_game(look):
    yield "start", Tab(**TABLE, **look)
    yield "a notice", Tab(**TABLE, **look).play(3).restart_worker().send("resume")
    yield "an embed", Tab(embed=1, seed=3, speed="step", **look).ask()
    yield "the expert's line", with_the_experts_line(**look)
    tab = Tab(**TABLE, **look).play(4)
    for kind in ("hint", "pause", "new"):
        yield kind, tab.send(kind)
    yield "end", tab.send("cancel").send("resume").play()
    tab.send("review").send("fairness").settle()
    yield "review", tab.send("seek", step=tab.screen["sheet"]["flags"][0]["step"])
    tab.send("new").play(1)
    for name in sorted(PLAIN_SHEETS):
        yield name, tab.send("open", sheet=name)
    rank = tab.send("lesson", number=0).screen["sheet"]["hand"][0]["rank"]
    yield "an answer to a lesson", tab.send("attempt", rank=rank)
    yield "a list", tab.new_deck("Z:\n1. 1, 2\n2. 3, 4\n3. 5")
    tab.send("copy_deck", deck="starter-ten").send("write", row=0, column=0, text="🧦 0")
    yield "a deck", tab.send("choose_face", row=0, column=0, text="")
    yield "own decks", tab.send("open", sheet="decks")
    yield "the day's end", tab.send("daily").choose(speed="instant", **look).play()
    yield "the day's result", tab.send("open", sheet="daily")


def _larger_tables(look):
    tab = Tab(seed=4, players=6, cards="animals", speed="instant", **look).play(3)
    yield "six seats", tab
    yield "their notebook", tab.send("open", sheet="notebook")
    tab = Tab().choose(players=6, **{"player-3": "person"}, **look)
    yield "cover", tab
    yield "a challenge", (tab := Tab(seed=7, players=4, beat="4-3-3-3", speed="instant", **look))
    yield "its end", tab.play()


def _hands_on(look):
    tab = Tab(seed=3, hands_on="on", speed="instant", opponent="casual", **look)
    yield "draw", until(tab, lambda board: board["waits_for"] == "draw")
    until(tab, lambda b: b["wanted"] and b["wanted"]["rank"] in [g["rank"] for g in b["hand"]])
    yield "a wrong answer", tab.send("go_fish")


def _for_children(look):
    tab = Tab(children=1, seed=4, speed="instant", **look)
    yield "children", tab
    yield "gate", tab.send("open", sheet="gate")
    yield "grown-ups", tab.pass_gate()
    tab.choose(group=4).send("close")
    yield "open hands", until(tab, lambda board: board["wanted"])
    yield "children's end", tab.follow_finger()


def _matching(look):
    link = {"words": "0|10,1|9,2|8,3|7,4|6,5|5", "copies": 2, "hand": 3, "seed": 3, **look}
    tab = Tab(rules="pairs", hands_on="on", say="_?", say_first="on", **link)
    rank = tab.board["hand"][0]["rank"]
    yield "faces to pick from", tab.send("ask", rank=rank)
    yield "a sentence to say", tab.send("pick", rank=rank)
