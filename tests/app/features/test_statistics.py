from gofish.app.storage.statistics import Result, Summary
from tests.helpers.tabs import NO_TIME, a_deal_we_win
from tools.tab import Tab


def test_a_tie_counts_as_played_and_ends_the_streak():
    outcomes = [("won", 90), ("won", None), ("won", 70), ("tied", 10), ("lost", 20), ("won", 80)]
    results = [Result(str(n), n, *each, "short", ("memory",)) for n, each in enumerate(outcomes)]
    assert Summary.of(results) == Summary(played=6, won=4, streak=1, best_streak=3, best_time=70)


def test_a_win_sets_every_figure():
    tab = Tab(**a_deal_we_win()).play(thinking=1000)
    seconds = tab.board["clock"]["time"] // 1000
    best_time = f"{seconds // 60}:{seconds % 60:02}"
    assert list(tab.figures.values()) == ["1", "1", "100%", "1", "1", best_time]


def test_a_game_counts_once_however_it_is_reopened_or_restarted():
    tab = Tab(seed=3).play().send("restart").play()
    assert tab.figures["played"] == Tab(tab.storage).figures["played"] == "1"
    assert tab.send("new").play().figures["played"] == "2"


def test_a_restarted_deal_sets_no_best_time():
    tab = Tab(**a_deal_we_win()).play(1).send("restart").send("confirm").play()
    assert (tab.figures["won"], tab.figures["best-time"]) == ("1", NO_TIME)


def test_an_abandoned_deal_does_not_count():
    assert Tab().play(5).send("new").send("confirm").figures["played"] == "0"


def test_a_reset_asks_first_and_stays_reset():
    tab = Tab(seed=3).play()
    assert tab.send("reset").send("cancel").figures["played"] == "1"
    assert tab.send("reset").send("confirm").figures["played"] == "0"
    assert Tab(tab.storage).figures["played"] == "0"


def test_lasting_storage_is_asked_for_once_a_game_has_ended():
    tab = Tab(seed=3, speed="instant").play(3)
    assert not tab.effects("persist")
    assert tab.play().effects("persist")
