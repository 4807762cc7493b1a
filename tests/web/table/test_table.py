"""The table in Chromium: gestures, keys, dialogs and layout."""

import json

import pytest
from selenium.webdriver import ActionChains, Keys

from tests.helpers.games import ask, stacked

SIZES = [(360, 640), (900, 620), (1440, 900)]
MISFITS = """
    const { scrollWidth } = document.documentElement;
    const { scrollHeight } = document.querySelector("#rules").checkVisibility()
        ? document.querySelector("#app") : document.documentElement;
    const space = document.querySelector("[data-hand]").getBoundingClientRect();
    const outside = [...document.querySelectorAll("[data-hand] [data-card]")].filter((card) => {
        const box = card.getBoundingClientRect();
        return box.right > space.right + 1 || box.bottom > space.bottom + 1 || box.width < 32;
    });
    return [scrollWidth > innerWidth, scrollHeight > innerHeight, outside.length > 0];
"""


def crowded_record():
    """Seat 0 holds 32 cards in 13 ranks, after a run of lucky draws and hits."""
    lucky = "A A 2 2 3 3 4 4 5 5 6 6 7 7"
    game = stacked(["A 2 3 4 5 6 7", "8 9 10 J Q K K"], f"{lucky} 8 A 9 2 10 3 J 4 Q 5 K")
    ask(game, *lucky.split(), "7")
    for rank in ("8", "9", "10", "J", "Q"):
        ask(game, "K", rank, "7")
    return game.record()


def open_save(page, record, **parameters):
    page.before_load(f"localStorage['gofish:game'] ??= {json.dumps(json.dumps(record))}")
    page.open(**parameters).press("resume")
    page.reach("ask", "wait")


def test_a_crowded_hand_fits_without_scrolling(page):
    open_save(page, crowded_record(), speed="step")
    for size in SIZES:
        page.resize(*size)
        page.until(lambda: page.run(MISFITS) == [False] * 3)
    assert len(page.hand) == 32


def test_a_small_hand_follows_a_shrinking_window(page):
    page.resize(1440, 900)
    page.open(seed=3, players=4, speed="step")
    page.resize(360, 640)
    page.until(lambda: page.run(MISFITS) == [False] * 3)


def test_a_double_click_is_one_request(page):
    page.open(seed=42, speed="instant")
    ActionChains(page.driver).double_click(page.find('[data-rank="2"]')).perform()
    page.until(lambda: page.count("requests"))
    page.press("pause")
    page.reach("paused")
    assert page.count("requests") == 1


@pytest.mark.parametrize("key", [Keys.ENTER, Keys.SPACE])
def test_tab_then_a_key_asks(page, key):
    page.open(seed=42, speed="step")
    while not page.run("return document.activeElement.dataset.rank"):
        page.keys(Keys.TAB)
    page.keys(key)
    assert page.until(lambda: page.count("own-requests")) == 1


def test_cards_move_visibly(page):
    page.open(seed=42, speed="slow")
    page.until(lambda: not page.all("#flights > *"))
    page.ask("2")
    assert page.until(lambda: page.texts("#flights text")) == ["2"]


def test_shortcuts_work_bare_and_can_be_switched_off(page):
    page.open(seed=42)
    ActionChains(page.driver).key_down(Keys.ALT).send_keys("p").key_up(Keys.ALT).perform()
    page.keys("h")
    page.find("[data-hinted]")  # So the P before it did not pause.
    page.keys("p")
    page.reach("paused")
    page.open_sheet("settings")
    page.choose("shortcuts", "off")
    page.press("close")
    page.keys("n", "p")
    page.press("resume")
    page.reach("ask")
    assert page.save["seed"] == 42


def test_a_new_deal_asks_first_and_escape_keeps_the_game(page):
    page.open(seed=42, speed="instant").play(1)
    page.keys("n")
    page.find('[data-action="confirm"]')
    page.keys(Keys.ESCAPE)
    page.until(lambda: not page.all('[data-action="confirm"]'))
    assert page.count("own-requests") == 1
    page.press("new")
    page.find('[data-action="confirm"]').click()
    page.until(lambda: page.count("requests") == 0)


def test_a_hidden_page_pauses_itself(page):
    page.open(seed=42, speed="instant").play(1)
    game = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.driver.switch_to.window(game)
    assert page.reach("paused")


def test_a_failed_start_shows_a_message_the_rules_and_a_retry(page):
    page.open(seed=1, speed="instant").play(1)
    page.before_load("delete window.WebAssembly")
    assert page.reload().state == "error"
    assert "WebAssembly is switched off" in page.text('[role="alert"]')
    assert len(page.all(".welcome li")) == 6
    page.undo()
    page.press("retry")
    page.reach("paused")
    assert page.count("own-requests") == 1
