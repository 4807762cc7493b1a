"""The review, the notebook, the history and shared deals, as the page gets them."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from gofish import Game
from tests.helpers.games import finished, positions
from tests.helpers.tabs import resumed, texts_in
from tools.local_storage import Storage
from tools.tab import Tab


def reviewed(**parameters):
    return Tab(speed="instant", **parameters).play().send("review")


def test_there_is_no_review_before_the_end():
    assert Tab().play(2).send("review").screen["sheet"] is None


def test_the_review_opens_at_once_and_fills_in():
    tab = reviewed(seed=7)
    sheet = tab.screen["sheet"]
    assert (sheet["name"], sheet["working"], sheet["comment"]) == ("review", True, None)
    assert sheet["summary"] is None
    dealt = [{str(card) for card in Game(seed=7).view(seat).hand} for seat in (0, 1)]
    assert [set(seat["cards"]) for seat in sheet["seats"]] == dealt
    sheet = tab.settle().screen["sheet"]
    assert sheet["comment"]
    books, winning = (len(chart["lines"][0]["points"]) for chart in sheet["charts"])
    assert books == winning == sheet["last_step"] + 1
    assert tab.figures["played"] == "1"


def test_it_plays_by_itself_to_the_end_and_stops_when_scrubbed():
    tab = reviewed(seed=7).settle().send("autoplay").wait(4000)
    assert tab.screen["sheet"]["step"] == 2
    assert tab.send("seek", step=20).wait(9000).screen["sheet"]["step"] == 20
    assert tab.send("autoplay").settle().screen["sheet"]["title"] == "The end"


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "players"), [("pairs", 2), ("short", 3), ("full", 6)])
def test_every_table_can_be_reviewed_and_checked(rules, players):
    tab = reviewed(seed=2, rules=rules, players=players, opponent="expert")
    sheet = tab.send("fairness").settle().screen["sheet"]
    assert (len(sheet["charts"]), len(sheet["luck"]["rows"])) == (1, players)
    assert sheet["fairness"][0].startswith("Fair")


def test_trying_again_plays_on_from_that_point_and_counts_for_nothing():
    tab = reviewed(seed=7).send("seek", step=10)
    hand, kept = tab.screen["sheet"]["seats"][0]["cards"], dict(tab.storage)
    tab.send("practise")
    assert (tab.board["requests"], set(tab.hand), tab.screen["sheet"]) == (10, set(hand), None)
    tab = tab.reload().send("resume").play().send("restart").play()
    assert all(tab.storage[key] == kept[key] for key in ("gofish:statistics", "gofish:history"))


def test_the_history_keeps_the_last_hundred_games():
    storage = Tab(rules="short", players=6, speed="instant").play().send("new").storage
    for name, key, count in (("history", "games", 100), ("statistics", "results", 101)):
        document = storage.read(name)
        document[key] = [document[key][0] | {"id": str(n), "date": n} for n in range(count)]
        storage[f"gofish:{name}"] = json.dumps(document)
    tab = Tab(storage, speed="instant").send("new").play()
    last, games = tab.save, tab.sheet("history")["games"]
    assert (len(games), games[-1]["id"], tab.figures["played"]) == (100, "98", "102")
    assert tab.send("recall", game=games[0]["id"]).inside.review.record == last
    assert len(tab.sheet("statistics")["recent"]) == 30


def test_an_exported_record_opens_for_review_and_a_bad_one_says_why():
    text = reviewed(seed=7).download("export")
    tab = Tab().send("open", sheet="history")
    assert "not valid JSON" in tab.upload("record", text[:-1]).screen["sheet"]["report"]
    assert "limit of 1 MB" in tab.send("record", size=10**9, base64="").screen["sheet"]["report"]
    assert tab.upload("record", text.encode("utf-16")).screen["sheet"]["last_step"] > 20


def test_a_bare_record_can_be_reviewed_and_played_on():
    tab = Tab().upload("record", json.dumps(finished(Game(players=3, seed=1)).record())).settle()
    assert len(tab.screen["sheet"]["skill"]) == 3
    assert tab.send("seek", step=5).send("practise").play().state == "over"


def test_the_deal_of_the_day_is_the_same_for_everyone_on_that_date():
    fussy = Tab().choose(rules="pairs", players=5, first=3)
    fussy.storage.now = -21 * 86_400_000  # Back to 2026-12-25.
    assert fussy.send("daily").hand == Tab(seed=2028728572).hand
    assert fussy.save["seed"] == 2028728572
    assert fussy.hand != Tab().send("daily").hand
    assert len(fussy.send("new").board["rivals"]) == 4


def test_a_shared_link_gives_the_same_deal_and_rules():
    tab = Tab().choose(rules="full", players=3, ranks=9, turn_to_asked="on", first=2)
    parameters = dict(parse_qsl(urlsplit(tab.sheet("share")["link"]).query))
    friend = Tab(Tab(Storage()).choose(lucky_draw="off").storage, **parameters)
    assert friend.inside.saved.game.record() == tab.inside.saved.game.record()


def test_the_notebook_shows_what_is_known_and_what_was_given_away():
    tab = Tab(seed=42, speed="instant").send("ask", rank="2")
    rows = {row[0]: row[1:] for row in tab.sheet("notebook")["grid"]["rows"]}
    assert rows["Twos"] == ["2", "At least 2", "None"]
    assert rows["Sevens"][:2] == ["2", "No clue"]
    assert rows["Sevens"][2].endswith("%")


def is_an_endgame(view):
    return view.seat == 0 and not view.pond_size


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


def test_the_summary_has_three_points_that_each_lead_to_a_request():
    sheet = reviewed(seed=7).settle().screen["sheet"]
    turning, best, advice = sheet["summary"]
    titles = ["The turning point", "Your best request", "Try this next time"]
    assert [each["title"] for each in sheet["summary"]] == titles
    assert re.search("It was (luck|a choice|a good choice)", turning["lines"][-1])
    assert best["lines"][0].startswith("You asked")
    assert advice["link"] == f"See request {advice['step'] + 1}"
    assert all(0 <= each["step"] < sheet["last_step"] for each in sheet["summary"])
    assert "assumes" in sheet["charts"][1]["note"]


@pytest.mark.slow
@pytest.mark.parametrize("names", [("Ann", "Bo"), ("You", "Bo"), ("Ann", "you")])
def test_a_review_of_two_people_calls_neither_it_nor_you(names):
    record = finished(Game(seed=1), "memory").record()
    record["seats"] = [{"name": name, "avatar": "frog", "bot": None} for name in names]
    tab = Tab().upload("record", json.dumps(record)).settle()
    for step in range(tab.screen["sheet"]["last_step"] + 1):
        sheet = tab.send("seek", step=step).screen["sheet"]
        said = " ".join(texts_in([sheet["sentence"], sheet["comment"], sheet["skill"]]))
        assert not re.search(r"\b([Yy]our?|[Ii]t (had|has|holds|held|asked|knew))\b", said)
    assert len(sheet["summary"]) == 5
