"""The keyboard: shortcuts, typed ranks, and keeping its place."""

import pytest
from selenium.webdriver import ActionChains, Keys

from gofish import Game
from tests.helpers.browser import focused, requests_once_all_is_heard


def test_a_game_by_keyboard_alone_never_loses_the_focus(page):
    page.open(seed=3, speed="instant", players=3, ranks=7)
    page.keys(Keys.ARROW_RIGHT)
    assert focused(page).get_attribute("data-rank") == page.hand[0][:-1]
    while page.reach("ask", "over") == "ask":
        made = page.count("requests")
        assert focused(page).get_attribute("data-rank")
        page.keys(Keys.ARROW_UP, *[Keys.ARROW_RIGHT] * (made // 3 % 2), Keys.ARROW_DOWN)
        page.keys(*[Keys.ARROW_RIGHT] * (made % 7))
        page.keys(Keys.ENTER if made % 2 else focused(page).get_attribute("data-rank").lower())
        page.until(lambda made=made: page.count("requests") > made)
    assert focused(page).accessible_name == "Result"
    page.keys(Keys.ENTER)  # One too many, which must not deal.
    page.keys(Keys.TAB * 3, Keys.ENTER)
    turning_point = int(page.find(".summary button").text.split()[-1])
    page.keys(Keys.TAB * 2, Keys.ENTER)
    page.until(lambda: f"Request {turning_point} of" in page.text(".caption"))
    page.keys(Keys.HOME, Keys.ARROW_RIGHT)
    page.until(lambda: "Request 2 of" in page.text(".caption"))
    page.keys(Keys.ESCAPE)
    assert focused(page).accessible_name == "Review"


@pytest.mark.parametrize("key", [Keys.SPACE, Keys.ENTER, "2"])
def test_a_key_hurries_and_is_no_request_even_if_it_is_held(page, key):
    page.hold_timers()
    page.open(seed=3, players=4, first=1).keys(Keys.ARROW_RIGHT)
    ActionChains(page.driver).key_down(key).perform()
    page.until(lambda: page.run("return timers.delay") == 0)
    page.release_timers()
    page.reach("ask")
    ActionChains(page.driver).key_up(key).perform()
    assert requests_once_all_is_heard(page) == 0


def test_shortcuts_and_ranks_work_on_a_russian_layout(page):
    def press(letter, code):
        page.devtools("Input.dispatchKeyEvent", {"type": "keyDown", "key": letter, "code": code})

    page.open(seed=42, speed="step")
    press("\N{CYRILLIC SMALL LETTER ER}", "KeyH")
    page.find("[data-hinted]")
    press("\N{CYRILLIC SMALL LETTER SHORT I}", "KeyQ")
    assert page.until(lambda: page.save["requests"]) == [[1, "Q"]]


@pytest.mark.parametrize("key", [Keys.ENTER, Keys.SPACE])
def test_tab_then_a_key_asks(page, key):
    page.open(seed=42, speed="step")
    while not page.run("return document.activeElement.dataset.rank"):
        page.keys(Keys.TAB)
    page.keys(key)
    assert page.until(lambda: page.count("own-requests")) == 1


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


@pytest.mark.parametrize(
    ("deck", "keys", "rank"),
    [
        ("numbers", "1", "A"),
        ("numbers", "10", "10"),
        ("numbers", "13", "K"),
        ("letters", "k", "J"),
        ("letters", "H", "8"),
        ("shapes", "k", "K"),
    ],
)
def test_a_key_asks_for_the_card_that_shows_it(page, deck, keys, rank):
    wanted = {rank, "A", "K"}  # So that a key misread would also make a request.
    seed = next(s for s in range(999) if wanted <= {c.rank for c in Game(seed=s).view(0).hand})
    page.open(cards=deck, seed=seed, speed="step")
    ActionChains(page.driver).send_keys(keys).perform()
    assert page.until(lambda: page.save["requests"]) == [[1, rank]]


@pytest.mark.parametrize(("code", "letter"), [("fr", "D"), ("de", "D"), ("es", "Q")])
def test_a_queen_shows_its_letter_which_asks_for_it(page, code, letter):
    page.open(seed=5, lang=code, speed="step", hands_on="on")
    assert page.text('[data-rank="Q"] [data-card^="Q"] text') == letter
    page.keys(letter.lower())
    assert page.until(lambda: page.save["requests"]) == [[1, "Q"]]
