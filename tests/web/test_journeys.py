"""Whole games on the page as it ships, in each browser and wherever it may be put."""

import shutil

from gofish import Game, replay
from tests.helpers.browser import follow_finger
from tests.helpers.games import AWKWARD_WORDS
from tests.helpers.inspections import WORDS_ON_CARDS
from tools.browser.page import Page


def test_a_game_from_a_lone_file_across_a_reload(any_driver, dist, tmp_path):
    page = Page(any_driver, shutil.copy(dist / "index.html", tmp_path / "go fish.html").as_uri())
    page.open(seed=42, rules="full", speed="instant")
    assert page.hand == [str(card) for card in Game(seed=42).view(0).hand]
    for _ in range(3):
        page.ask()
        page.reach("ask")
    hand = page.hand
    assert (page.reload().state, page.hand) == ("paused", hand)
    page.press("resume")
    page.play()
    game = replay(page.save)
    assert game.over
    assert page.count("requests") == len(game.requests)
    assert (page.stat("played"), page.stat("won")) == ("1", str(int(game.winners == (0,))))
    assert page.texts(".standings .score") == [str(score) for score in sorted(game.scores)[::-1]]
    page.click('.result [data-action="new"]')
    assert page.reach("ask")


def test_a_childs_game_with_a_teachers_words_under_a_sub_path(any_driver, origin):
    page = Page(any_driver, f"{origin}/whole/")
    page.open(children=1, words=",".join(AWKWARD_WORDS[:7]), seed=1, speed="instant")
    shown = page.run(WORDS_ON_CARDS, "[data-hand]")
    assert [fits for _, fits, _ in shown] == [True] * len(page.hand)
    follow_finger(page, ".again")
    assert replay(page.save).over
    page.pass_gate()
    page.press("usual")
    page.find(".bar")
