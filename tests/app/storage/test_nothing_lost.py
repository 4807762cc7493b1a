"""What a player has done survives a dead worker, a wrong clock, a stranger's value and a race."""

import json

import pytest

from tests.helpers.tabs import a_deal_we_win, as_it_is, in_the_same_moment, small_print
from tools.local_storage import Storage
from tools.tab import Tab

DAY = 86_400_000
YEAR = 365 * DAY


def history_ids(tab):
    return [each["id"] for each in tab.sheet("history")["games"]]


def edit(storage, name, change):
    document = storage.read(name)
    change(document)
    storage[f"gofish:{name}"] = json.dumps(document)


def test_a_restarted_worker_has_all_that_full_storage_would_not_take():
    tab = Tab(seed=3, speed="instant").play(2)
    tab.storage.quota = tab.storage.size()
    left = as_it_is(tab.play(6).choose(theme="dark"))
    again = tab.restart_worker()
    assert as_it_is(again) == left
    assert "nothing is being kept" in again.notices
    again = again.send("resume").play().restart_worker().restart_worker()
    assert (again.state, again.figures["played"]) == ("over", "1")


def test_a_restarted_worker_has_the_waiting_games_when_storage_is_blocked():
    storage = Storage()
    storage.quota = 0
    tab = Tab(storage, speed="instant").play(2)
    usual, daily = as_it_is(tab), as_it_is(tab.send("daily").play(1))
    again = tab.restart_worker()
    assert again.board["away"] == "Deal of the day"
    assert (as_it_is(again), as_it_is(again.send("usual"))) == (daily, usual)


@pytest.mark.parametrize("owner", ["chosen", "children"])
@pytest.mark.parametrize(
    ("key", "value"), [("cards", "dinosaurs"), ("players", 9), ("music", {"volume": 3})]
)
def test_an_unknown_preference_alone_falls_back_and_stays_stored(owner, key, value):
    tab = Tab().choose(theme="dark", rules="pairs")
    edit(tab.storage, "settings", lambda settings: settings[owner].update({key: value}))
    for each in (tab.send("sync"), tab.reload()):
        assert (each.screen["look"]["theme"], each.notices) == ("dark", "")
        each.choose(sound="on").send("children").choose(sound="off").send("usual")
    moved = Tab().upload("restore", tab.download("backup")).send("confirm")
    for each in (tab, moved):
        assert each.storage.read("settings")[owner][key] == value
        assert small_print(each).startswith("Pairs")


def test_a_choice_replaces_an_unknown_value():
    tab = Tab().choose(theme="dark")
    edit(tab.storage, "settings", lambda settings: settings["chosen"].update(cards="dinosaurs"))
    assert tab.choose(cards="farm").storage.read("settings")["chosen"]["cards"] == "farm"


@pytest.mark.parametrize(
    "link", [{"ranks": "ten"}, {"seed": "x"}, {"words": "a,a"}, {"colour": "red"}, {"seat": 1}]
)
def test_a_game_whose_link_makes_no_sense_is_refused_whole(link):
    backup = Tab(children=1, ranks=7).follow_finger(3).download("backup")
    backup = backup.replace('"link":{"ranks":"7"}', f'"link":{json.dumps(link)}')
    tab = Tab()
    before = dict(tab.storage)
    assert "could not be opened" in tab.upload("restore", backup).notices
    assert (tab.screen["question"], tab.storage) == (None, before)


def win(tab):
    tab = Tab(tab.leave(), speed="instant", **a_deal_we_win())
    return tab.play().send("new")


def after_a_loss_with_the_clock_ahead():
    tab = Tab().choose(speed="instant", opponent="expert").wait(YEAR).send("daily").play()
    assert tab.figures["won"] == "0"
    tab.storage.now = 0
    return tab


def test_results_keep_the_order_in_which_they_were_played():
    tab = after_a_loss_with_the_clock_ahead()
    earlier = Storage(tab.storage)
    tab = win(win(win(tab)))
    assert tab.figures["streak"] == tab.reload().figures["streak"] == "3"
    for elsewhere in (Tab(), Tab(earlier)):
        elsewhere.upload("restore", tab.download("backup")).send("confirm")
        assert (elsewhere.figures, history_ids(elsewhere)) == (tab.figures, history_ids(tab))


def test_a_deal_of_a_day_far_ahead_does_not_end_the_streak_of_days():
    tab = Tab(after_a_loss_with_the_clock_ahead().storage)
    for _ in range(3):
        tab.wait(DAY).send("daily").play()
    assert "Daily streak: 3 days" in tab.sheet("daily")["status"]["text"]


def test_a_game_joins_a_full_history_whatever_the_clock_says():
    tab = Tab(speed="instant").wait(YEAR).play()
    (game,) = tab.storage.read("history")["games"]
    hundred = [game | {"id": str(number)} for number in range(100)]
    edit(tab.storage, "history", lambda history: history.update(games=hundred))
    tab.storage.now = 0
    newest, *others = history_ids(Tab(tab.storage, speed="instant").send("new").play().reload())
    assert others == [str(number) for number in range(99)]
    assert newest != "99"


def test_a_backup_holds_every_game_with_its_clock():
    storage, left = Storage(), []
    addresses = [{"children": 1}, {"embed": 1, "rules": "pairs"}, {"seed": 5}]
    for number, address in enumerate(addresses, 1):
        tab = Tab(storage, speed="instant", **address).ask().settle().wait(number * 60_000)
        left.append((tab.hand, number * 60_000))
        tab.leave()
    tab = Tab(storage, speed="instant").send("usual").play(1).wait(5000)
    moved = Tab().upload("restore", tab.download("backup")).send("confirm")
    assert (moved.hand, moved.board["clock"]["time"]) == (tab.hand, 5000)
    for address, expected in zip(addresses, left, strict=True):
        again = Tab(moved.storage, speed="instant", **address)
        assert (again.hand, again.board["clock"]["time"]) == expected


@pytest.mark.parametrize("earlier_games", [0, 1])
def test_two_tabs_that_finish_in_the_same_moment_lose_nothing(earlier_games):
    early = Tab(speed="instant")
    for _ in range(earlier_games):
        early.play().send("new")
    late = Tab(early.storage, embed=1, rules="short", speed="instant")
    in_the_same_moment(early.send("sync"), late, Tab.play)
    for tab in (early.send("sync"), late.send("sync"), Tab(early.storage)):
        assert int(tab.figures["played"]) == len(history_ids(tab)) == earlier_games + 2
    assert early.inside.saved.game.seed in early.storage.read("seen")["deals"]


def test_the_next_visit_enters_the_result_of_a_tab_that_lost_the_race_and_closed():
    early = Tab(speed="instant")
    late = Tab(early.storage, embed=1, rules="short", speed="instant")
    in_the_same_moment(early.send("sync"), late, Tab.play)
    tab = Tab(early.storage)
    assert (tab.figures["played"], len(history_ids(tab))) == ("2", 2)


def test_another_tab_does_not_bring_back_what_was_reset_or_made_room():
    tab = Tab(speed="instant").play().send("new").play().send("daily").play().send("usual")
    other = Tab(tab.storage, embed=1, rules="short")
    tab.send("reset").send("confirm")
    edit(tab.storage, "history", lambda history: history["games"].pop())
    for each in (other.send("sync"), tab.send("sync"), Tab(tab.storage)):
        assert (each.figures["played"], len(history_ids(each))) == ("0", 2)
