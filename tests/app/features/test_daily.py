"""The deal of the day: its streak, and the result to copy."""

import re
from zlib import crc32

import pytest

from tests.helpers.tabs import small_print
from tools.tab import Tab

HOUR = 3_600_000


def new_player():
    """At 08:00 in Greenwich on 2027-01-15."""
    return Tab().choose(speed="instant", opponent="casual")


def status(tab):
    return tab.sheet("daily")["status"]["text"]


def do_todays(tab):
    return tab.send("daily").play()


def fly(tab, hours, zone):
    tab.wait(hours * HOUR).storage.zone = zone * 60
    return tab


def test_it_says_whether_todays_is_done_and_a_missed_day_ends_the_streak():
    tab = new_player()
    assert status(tab) == "Today's is waiting."
    assert status(tab.send("daily").play(1)) == "Today's is under way."
    assert status(tab.play()) == "Today's is done. Daily streak: 1 day."
    assert status(tab.wait(24 * HOUR)) == "Today's is waiting. Daily streak: 1 day."
    assert "Daily streak: 2 days." in do_todays(tab).board["result"]["notes"]
    assert status(tab.wait(48 * HOUR)) == "Today's is waiting."
    assert status(do_todays(tab).reload()) == "Today's is done. Daily streak: 1 day."


def test_asking_for_it_again_goes_back_to_the_game_under_way():
    tab = new_player().send("daily").play(2).send("daily")
    assert (tab.screen["question"], tab.board["own_requests"]) == (None, 2)


@pytest.mark.parametrize(("zone", "day"), [(0, "15"), (-9, "14"), (14, "15")])
def test_the_day_is_that_of_the_players_own_calendar(zone, day):
    saved = fly(new_player(), 0, zone).send("daily").inside.saved
    assert saved.game.seed == crc32(f"gofish 2027-01-{day}".encode())


def test_a_game_that_crosses_midnight_counts_for_the_day_it_was_dealt():
    tab = do_todays(new_player()).wait(39.9 * HOUR).send("daily").play(2).wait(HOUR).reload()
    assert status(tab) == "Today's is waiting. Daily streak: 1 day."
    assert status(tab.send("resume").play()) == "Today's is waiting. Daily streak: 2 days."
    assert "2027-01-16" in tab.sheet("daily")["result"]
    assert "2027-01-16" in small_print(tab)
    assert "an earlier day's deal" in tab.board["result"]["notes"]
    assert status(do_todays(tab)) == "Today's is done. Daily streak: 3 days."


@pytest.mark.parametrize("finished_before_leaving", [True, False])
def test_a_date_that_a_flight_skips_is_not_missed(finished_before_leaving):
    tab = fly(new_player(), 0, -9).send("daily").play(None if finished_before_leaving else 2)
    tab = fly(tab, 15, 11).play()  # From late on the 14th to the morning of the 16th.
    assert status(tab) == "Today's is waiting. Daily streak: 1 day."
    assert status(do_todays(tab)) == "Today's is done. Daily streak: 2 days."


def test_flying_back_into_yesterday_keeps_the_streak_and_counts_no_day_twice():
    tab = do_todays(do_todays(new_player()).wait(24 * HOUR))
    assert status(fly(tab, 0, -10)) == "Today's is done. Daily streak: 2 days."
    assert status(do_todays(tab.choose(opponent="easy"))) == status(fly(tab, 24, -10))
    assert status(fly(tab, 48, -10)) == "Today's is waiting."


def test_the_result_to_copy_is_the_first_and_names_no_card():
    tab = do_todays(new_player())
    mine, theirs = tab.inside.saved.game.scores
    text = tab.sheet("daily")["result"]
    assert re.fullmatch(
        "\N{FISH} Go Fish, deal of 2027-01-15\n"
        f"(Won|Lost) {mine}\N{EN DASH}{theirs} against Casual.\n"
        "Daily streak: 1 day.\nhttps://example.org/fish/",
        text,
    )
    do_todays(tab.choose(opponent="easy")).send("new")
    moved = Tab().upload("restore", tab.download("backup")).send("confirm")
    assert moved.sheet("daily")["result"] == text


def test_the_deal_of_the_day_is_the_same_for_everyone_on_that_date():
    fussy = Tab().choose(rules="pairs", players=5, first=3)
    fussy.storage.now = -21 * 86_400_000  # Back to 2026-12-25.
    assert fussy.send("daily").hand == Tab(seed=2028728572).hand
    assert fussy.save["seed"] == 2028728572
    assert fussy.hand != Tab().send("daily").hand
    assert len(fussy.send("new").board["rivals"]) == 4


def test_the_table_and_the_end_screen_show_the_last_seven_days():
    tab = do_todays(new_player())
    first = tab.board["week"][-1]
    tab = do_todays(tab.wait(48 * HOUR))
    assert tab.board["week"][:-1] == [None] * 4 + [first, None]
    week = tab.board["result"]["daily"]["week"]
    assert [each["outcome"] for each in week] == tab.board["week"]
    assert (week[0]["weekday"], week[-1]["weekday"]) == ("Monday", "Sunday")
    assert (week[-2]["label"], week[-1]["label"].endswith("against Casual.")) == (
        "",
        True,
    )
    assert tab.sheet("daily")["status"]["week"] == week
    assert [bool(each) for each in tab.wait(6 * 24 * HOUR).send("usual").board["week"]] == [
        True
    ] + [False] * 6
