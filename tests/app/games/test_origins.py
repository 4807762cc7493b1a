"""Each origin keeps to itself: its table, the player's preferences, and what counts."""

from urllib.parse import parse_qsl, urlsplit

import pytest

from gofish import Game
from tests.helpers.tabs import NO_TIME, a_deal_we_win, as_it_is, small_print, table_of
from tools.local_storage import Storage
from tools.tab import Tab

DAY = "2027-01-15"  # On which the tests' clock starts.
PAIRS_FOR_FOUR = {"rules": "pairs", "players": "4", "lucky_draw": "off", "opponent": "memory"}
PAIRS_FOR_FOUR["player-2"] = "sharp"
CLASSIC_FOR_TWO = ("classic", [None, "memory"])


def fussy():
    return Tab().choose(**PAIRS_FOR_FOUR)


def daily():
    return fussy().send("daily")


def linked():
    return Tab(fussy().leave(), seed=5, rules="classic")


@pytest.mark.parametrize(("opened", "kept"), [(daily, {"daily_level": "expert"}), (linked, {})])
@pytest.mark.parametrize("requests", [0, 1])
def test_choosing_an_opponent_changes_only_the_opponent(opened, kept, requests):
    tab = opened().play(requests).choose(opponent="expert")
    assert tab.storage.read("settings")["chosen"] == PAIRS_FOR_FOUR | kept
    assert table_of(tab.send("restart").send("confirm")) == ("classic", [None, "expert"])


@pytest.mark.parametrize("opened", [daily, linked])
def test_a_reload_or_a_restart_keeps_the_deal_and_its_table(opened):
    tab = opened()
    dealt = (CLASSIC_FOR_TWO, tab.hand)
    tab = tab.reload()
    assert (table_of(tab), tab.hand) == dealt
    tab = tab.play(1).reload().send("restart").send("confirm")
    assert (table_of(tab), tab.hand) == dealt


def test_new_deal_follows_the_origin():
    usual = ("pairs", [None, "memory", "sharp", "memory"])
    assert table_of(daily().send("new")) == usual
    assert table_of(linked().send("new").reload()) == CLASSIC_FOR_TWO
    assert table_of(fussy().send("children").send("new")) == ("pairs", [None, "easy"])
    assert table_of(fussy().send("challenge").send("new")) == ("pairs", [None, "guest"])
    assert table_of(linked().send("usual").reload()) == usual


def test_the_deal_of_the_day_counts_with_its_date():
    results = daily().play().storage.read("statistics")["results"]
    assert [each["day"] for each in results] == [DAY]


def test_the_childrens_game_changes_nothing_of_the_parents():
    tab = Tab().choose(theme="dark")
    before = tab.inside.profile
    tab.send("children").choose(speed="instant", ranks=7, theme="light", guide="on").play()
    after = tab.send("new").play(3).send("usual").send("confirm").reload()
    assert after.inside.profile.chosen.usual == before.chosen.usual
    assert (after.figures["played"], after.sheet("history")["games"]) == ("0", [])
    assert (after.board["guided"], after.screen["look"]["theme"]) == (True, "dark")
    assert after.send("children").inside.saved.game.rules.ranks == 7


@pytest.mark.parametrize("choice", [{"rules": "full"}, {"opponent": "easy"}])
def test_the_same_cards_at_another_table_count_with_no_best_time(choice):
    tab = Tab(seed=3, speed="instant").play().choose(**choice).send("restart")
    assert "not count" not in tab.notices + small_print(tab)
    results = tab.play().storage.read("statistics")["results"]
    assert [each["time"] is None for each in results] == [False, True]


def test_the_same_table_says_beforehand_that_it_will_not_count():
    tab = Tab(seed=3, speed="instant").play().choose(rules="full").send("restart")
    tab.choose(rules="classic")
    assert "will not count" in small_print(tab.reload())
    assert "will not count again" in tab.play().send("restart").notices
    assert tab.figures["played"] == "1"


def test_a_minute_of_thought_survives_a_reload():
    tab = Tab(seed=42, speed="instant").play(1).wait(60_000).reload()
    assert tab.board["clock"]["time"] == 60_000
    assert tab.reload().board["clock"]["time"] == 60_000


def test_a_linked_deal_that_was_seen_sets_no_best_time():
    link = a_deal_we_win()
    storage = Tab(**link).play(3).send("new").send("confirm").leave()
    tab = Tab(storage, **link).play(thinking=1000)
    assert (tab.figures["won"], tab.figures["best-time"]) == ("1", NO_TIME)


@pytest.mark.parametrize("restarts", [False, True])
def test_the_workshops_bot_keeps_its_seat(restarts):
    tab = Tab(workshop=1).send("challenge").reload()
    if restarts:
        tab = tab.ask().reload().send("restart").send("confirm")
    assert (table_of(tab), tab.screen["sheet"]) == (("classic", [None, "guest"]), None)
    assert tab.play().screen["question"]["title"] == "Your bot cannot play"


def test_a_shared_link_gives_the_same_hand_and_look_from_any_seat():
    seats = {"player-1": "person", "player-0": "easy"}
    tab = Tab().choose(**seats, first=1, cards="animals", speed="fast")
    parameters = dict(parse_qsl(urlsplit(tab.sheet("share")["link"]).query))
    friend = Tab(fussy().leave(), query=parameters)
    assert (friend.hand, table_of(friend)) == (tab.hand, table_of(tab))
    assert (friend.screen["look"], friend.inside.pace) == (tab.screen["look"], tab.inside.pace)
    assert friend.hand == [str(card) for card in Game(seed=int(parameters["seed"])).view(1).hand]


def test_embeds_with_different_options_keep_their_own_games():
    page = Tab().play(1)
    one = Tab(page.storage, embed=1, rules="pairs").play(2)
    other = Tab(page.storage, embed=1, players=3).play(3)
    for tab in (page, one, other):
        again = tab.reload()
        assert (again.screen["question"], again.hand) == (None, tab.hand)
    assert table_of(one.send("new").send("confirm")) == ("pairs", [None, "memory"])


@pytest.mark.parametrize("parameters", [{}, {"seed": 3}, {"embed": 1, "rules": "short"}])
def test_the_result_stays_until_the_player_deals(parameters):
    tab = Tab(speed="instant", **parameters).play()
    again = tab.reload().reload()
    assert (again.board["result"], again.figures["played"]) == (tab.board["result"], "1")
    assert again.send("new").board["result"] is None


def test_a_deal_of_the_day_counts_once_however_it_is_reopened():
    tab = Tab(speed="instant").send("daily").play()
    tab.send("new").send("daily")
    assert "will not count again" in tab.notices
    assert tab.play().figures["played"] == "1"
    assert tab.wait(86_400_000).send("daily").play().figures["played"] == "2"


@pytest.mark.parametrize(("opened", "level"), [(daily, "sharp"), (linked, "memory")])
def test_an_import_leaves_an_untouched_daily_or_linked_deal_its_cards(opened, level):
    backup = Tab().choose(opponent="sharp").download("backup")
    tab = opened()
    hand, origin = tab.hand, tab.inside.saved.origin
    tab = tab.upload("restore", backup).send("confirm").reload()
    assert (tab.hand, tab.inside.saved.origin) == (hand, origin)
    assert table_of(tab) == ("classic", [None, level])


def test_the_setup_at_the_workshops_table_offers_its_seats():
    setup = fussy().send("challenge").sheet("setup")
    assert [each["label"] for each in setup["first"]["choices"]] == ["You", "Your bot"]
    assert [each["key"] for each in setup["game"]] == ["rules"]


@pytest.mark.parametrize(
    ("opened", "whose", "offered"),
    [
        (fussy, "for your usual table", ["players", "opponent", "rules"]),
        (linked, "this game and its next deals", ["players", "opponent", "rules"]),
        (daily, "every deal of the day", ["opponent"]),
        (lambda: Tab().send("lesson", number=0).send("play_lesson"), "Practice keeps", []),
    ],
)
def test_the_setup_says_whose_table_it_changes_and_offers_no_more(opened, whose, offered):
    setup = opened().sheet("setup")
    assert whose in setup["whose"]
    assert [each["key"] for each in setup["game"]] == offered


def test_every_game_waits_while_another_is_played_and_none_is_asked_about():
    tab, left = Tab().choose(speed="instant").play(1), {}
    left["usual"] = as_it_is(tab)
    tab = Tab(tab.leave(), seed=5, cards="food", theme="dark")
    ways = {
        "link": lambda: tab,
        "daily": lambda: tab.send("daily"),
        "practice": lambda: tab.send("lesson", number=0).send("play_lesson"),
        "workshop": lambda: tab.send("challenge"),
    }
    for origin, begin in ways.items():
        assert (begin().screen["question"], bool(tab.board["away"])) == (None, True)
        left[origin] = as_it_is(tab.ask().send("pause"))
        assert as_it_is(Tab(Storage(tab.storage))) == left[origin]
    assert (as_it_is(tab.send("usual")), tab.board["away"]) == (left["usual"], None)
    listed = [each["origin"] for each in tab.sheet("menu")["waiting"]]
    assert listed == ["workshop", "practice", "link"]
    assert tab.sheet("daily")["status"]["text"] == "Today's is under way."
    for origin, expected in left.items():
        assert as_it_is(tab.send("go", origin=origin)) == expected


def test_new_deal_goes_back_to_a_usual_game_that_waits():
    tab = Tab(speed="instant").play(1)
    hand = tab.hand
    assert tab.send("daily").play(1).send("new").hand == hand
    assert (tab.heard[-2:], tab.screen["question"]) == (["My usual game", "Paused."], None)


def test_a_reload_keeps_each_tab_at_its_own_game():
    usual = Tab(speed="instant").play(1)
    other = Tab(usual.storage, speed="instant").send("daily").play(1)
    assert (usual.send("sync").state, usual.reload().hand) == ("ask", usual.hand)
    assert other.reload().hand == other.hand


def test_a_link_that_was_only_looked_at_gives_way_to_the_bare_address():
    tab = Tab(Tab(rules="pairs").storage)
    assert (table_of(tab), tab.parameters) == (CLASSIC_FOR_TWO, {})
    tab = Tab(Tab(rules="pairs").play(1).storage)
    assert (table_of(tab)[0], tab.parameters) == ("pairs", {"rules": "pairs"})


def test_yesterdays_deal_is_not_given_up_for_todays_unasked():
    tab = Tab(speed="instant").send("daily").play(1)
    hand = tab.hand
    assert tab.send("usual").wait(86_400_000).send("daily").screen["question"]
    (waiting,) = tab.send("cancel").sheet("menu")["waiting"]
    assert tab.send("go", origin=waiting["origin"]).hand == hand


def test_the_deal_of_the_day_counts_once_between_the_page_and_an_embed():
    page = Tab(speed="instant").send("daily")
    embed = Tab(page.storage, embed=1, speed="instant").send("daily")
    page.play()
    assert embed.play().reload().figures["played"] == "1"
