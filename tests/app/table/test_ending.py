"""The end screen: the margin, the fact, streaks and bests, and the next level."""

import json
import re
from collections import Counter

import pytest

from gofish import Booked, Game, Gave, Showed
from gofish.app.storage.statistics import Result, Statistics
from gofish.app.table.highlight import highlight
from gofish.app.table.next_level import suggested_level
from gofish.engine.rules import PRESETS
from gofish.engine.story import Story
from tests.helpers.games import finished
from tests.helpers.tabs import a_deal_we_win, small_print, table_of
from tools.local_storage import Storage
from tools.tab import Tab


def results(outcomes, level="casual", time=1):
    listed = enumerate(outcomes.split())
    return [Result(str(n), n, outcome, time, "classic", (level,)) for n, outcome in listed]


def after(earlier, **parameters):
    stored = json.dumps(Statistics(tuple(earlier)).document())
    return Tab(Storage({"gofish:statistics": stored}), **parameters).play(thinking=1000)


def true_facts(game, seat):
    """Worked out by playing the game again, with none of the highlight's code."""
    again = Game(game.rules.name, game.players, seed=game.seed)
    facts, asked, hits, turn_began = {("length", len(game.requests), 0)}, 0, 0, None
    for request in game.requests:
        asker, seen = again.turn, len(again.view(0).events)
        if asker != seat:
            turn_began = None
        elif turn_began is None:
            turn_began = again.scores[seat]
        again.play(request)
        if asker == seat:
            asked, hits = asked + 1, hits + isinstance(again.view(0).events[seen + 1], Gave)
            facts.add(("one_turn", again.scores[seat] - turn_began, 0))
    events, scores = game.view(0).events, Counter()
    for book in [each for each in events if isinstance(each, Booked)]:
        was_level = scores[seat] == max(scores[n] for n in range(game.players) if n != seat)
        decided = was_level and book.seat == seat
        scores[book.seat] += 1
        facts.add(("comeback", max(scores.values()) - scores[seat], 0))
    if scores and decided:
        facts.add(("last_book", 0, 0))
    lucky = sum(isinstance(each, Showed) and each.seat == seat for each in events)
    return facts | {("hits", hits, asked), ("lucky", lucky, 0)}


@pytest.mark.slow
def test_the_fact_is_true():
    kinds = set()
    for seed in range(400):
        game = finished(Game(list(PRESETS)[seed % 4], 2 + seed % 5, seed=seed), "casual")
        for seat in game.winners:
            kind, _, *numbers = highlight(Story(game.onlooker_view()), seat)
            assert (kind, *numbers) in true_facts(game, seat)
            kinds.add(kind)
    assert len(kinds) == 6


def test_it_says_who_won_and_by_how_much_to_the_eye_and_the_ear():
    tab = Tab(**a_deal_we_win(), speed="instant").play()
    mine, theirs = tab.inside.saved.game.scores
    result = tab.board["result"]
    assert re.match(rf"You won by {mine - theirs} books?\. \w", result["how"])
    assert all(result[part] in tab.heard[-1] for part in ("headline", "how", "notes", "bests"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("earlier", "streak", "bests"),
    [
        (results("won"), "Winning streak: 2.", "New best streak!"),
        (results("won won lost"), "Winning streak: 1 (your best is 2).", ""),
        (results("won lost", time=10**7), "Winning streak: 1.", r"New best time: \d:\d\d!"),
    ],
)
def test_it_shows_the_streak_and_only_a_best_that_is_new(earlier, streak, bests):
    result = after(earlier, **a_deal_we_win()).reload().board["result"]
    assert result["notes"] == streak
    assert re.fullmatch(bests, result["bests"])


def test_a_deal_played_again_claims_no_best_and_says_that_it_did_not_count():
    tab = after(results("won won"), **a_deal_we_win()).send("restart").play().reload()
    result = tab.board["result"]
    assert (result["bests"], result["offer"]) == ("", None)
    assert "had counted already" in result["notes"]
    assert "will not count" in small_print(tab)


@pytest.mark.parametrize(
    ("earlier", "level"),
    [
        (results("lost won won won", "easy"), "casual"),
        (results("won won won", "casual"), "friendly"),
        (results("lost lost lost", "memory"), "friendly"),
        (results("lost lost lost", "casual"), "easy"),
        (results("won won won", "random"), "casual"),
        (results("won won won", "expert"), None),
        (results("lost lost lost", "easy"), None),
        (results("won won"), None),
        (results("won tied won"), None),
        (results("won won", "easy") + results("won"), None),
    ],
)
def test_three_in_a_row_against_one_level_suggest_the_next(earlier, level):
    assert suggested_level(earlier) == level


def rungs(tab, mark):
    return [each["level"] for each in tab.board["result"]["ladder"] if each[mark]]


def test_the_next_level_is_one_press_away():
    tab = after([], **a_deal_we_win())
    assert (rungs(tab, "suggested"), tab.board["result"]["offer"]) == (["friendly"], None)
    tab = tab.send("play_level", level="friendly").reload()
    assert (table_of(tab), tab.board["requests"]) == (("classic", [None, "friendly"]), 0)
    assert "gofish:settings" not in tab.storage  # It was a linked game.


def test_the_ladder_marks_the_levels_beaten_in_a_duel():
    at_three = Result("three", 9, "won", 1, "classic", ("sharp", "sharp"))
    earlier = [*results("tied lost", "expert"), results("lost lost won", "easy")[2], at_three]
    tab = after(earlier, **a_deal_we_win(), speed="instant")
    assert len({each["name"] for each in tab.board["result"]["ladder"]}) == 6
    assert (rungs(tab, "beaten"), rungs(tab, "just_played")) == (["easy", "casual"], ["casual"])
    assert rungs(tab.send("reset").send("confirm"), "beaten") == []


def test_a_days_deal_played_again_with_its_cards_known_beats_nobody():
    first = Result("first", 1, "won", 1, "classic", ("easy",), day="2027-01-01", scores=(8, 5))
    again = first._replace(id="again", opponents=("expert",))
    tab = after([first, again], **a_deal_we_win(), speed="instant")
    assert rungs(tab, "beaten") == ["easy", "casual"]


def test_a_larger_table_has_a_button_for_the_next_level_and_no_ladder():
    result = after(results("lost lost", "memory"), seed=1, players=4, opponent="memory").board[
        "result"
    ]
    assert (result["ladder"], result["offer"]["button"]) == ([], "Try Friendly")


def test_the_ladder_says_when_it_would_deal_the_same_cards():
    tab = Tab(speed="instant")
    assert tab.play().board["result"]["ladder_heading"] == "Who is next?"
    dealt = tab.send("daily").hand
    assert tab.play().board["result"]["ladder_heading"] == "Play this deal again against:"
    assert tab.send("play_level", level="easy").hand == dealt


def test_only_an_end_screen_changes_the_level():
    tab = Tab(seed=1, speed="instant").play(2).send("play_level", level="easy")
    assert (tab.screen["question"], tab.inside.saved.setup.level) == (None, "memory")
    assert tab.play().send("play_level", level="guest").state == "over"


def test_a_first_loss_says_nothing_of_a_streak():
    result = Tab(seed=1, players=4, opponent="memory", speed="instant").play().board["result"]
    assert (result["headline"].endswith(" wins."), result["notes"]) == (True, "")
