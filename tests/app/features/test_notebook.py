"""The notebook, as the page gets it."""

from gofish import Game
from tests.helpers.games import positions
from tests.helpers.tabs import resumed
from tools.tab import Tab


def test_the_notebook_shows_what_is_known_and_what_was_given_away():
    tab = Tab(seed=42, speed="instant").send("ask", rank="2")
    rows = {row[0]: row[1:] for row in tab.sheet("notebook")["grid"]["rows"]}
    assert rows["Twos"] == ["2", "At least 2", "None"]
    assert rows["Sevens"][:2] == ["2", "No clue"]
    assert rows["Sevens"][2].endswith("%")


def test_with_two_seats_and_no_pond_the_notebook_knows_everything():
    games = (Game(seed=seed) for seed in range(99))
    tab = resumed(next(game for game in games if any(map(is_an_endgame, positions(game)))))
    notebook, theirs = tab.sheet("notebook"), tab.inside.saved.game.view(1)
    assert "everything is known" in notebook["note"]
    assert notebook["grid"]["rows"]
    for _, held, given_away, known in notebook["grid"]["rows"]:
        assert (given_away, known) == (f"Exactly {held}", f"Exactly {4 - int(held)}")
    assert sum(4 - int(row[1]) for row in notebook["grid"]["rows"]) == len(theirs.hand)


def test_the_notebook_is_true_in_the_middle_of_a_hands_on_move():
    tab = Tab(seed=4, hands_on="on", speed="instant")
    while tab.settle().state != "over":
        held = [int(row[1]) for row in tab.sheet("notebook")["grid"]["rows"]]
        assert sum(held) == len(tab.hand)
        tab.ask() if tab.state == "ask" else tab.act()


def is_an_endgame(view):
    return view.seat == 0 and not view.pond_size
