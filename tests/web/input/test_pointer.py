"""Fingers and mice as people really use them, on the table and in dialogs."""

import pytest
from selenium.webdriver import ActionChains, Keys

from gofish import Game, replay
from tests.helpers.browser import centre, open_save, requests_once_all_is_heard, touch
from tests.helpers.games import finished

CLIPPED = """
    return [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent);
"""
LONG_NAME = "Team: Red and the Remarkable Mackerels"


def mouse(page, kind, at, clicks=1):
    event = {"type": f"mouse{kind}", "x": at[0], "y": at[1], "button": "left", "clickCount": clicks}
    page.devtools("Input.dispatchMouseEvent", event)


def click(page, at, clicks=1):
    mouse(page, "Pressed", at, clicks)
    mouse(page, "Released", at, clicks)


@pytest.mark.parametrize(("slide", "asks"), [(0, 1), (10, 1), (25, 1), (120, 0)])
def test_a_tap_that_slides_a_little_asks_once(phone, slide, asks):
    x, y = centre(phone.open(seed=42, speed="instant"), '[data-rank="2"]')
    touch(phone, "Start", (0, (x, y)))
    touch(phone, "Move", (0, (x, y - slide)))
    touch(phone, "End")
    phone.until(lambda: phone.count("own-requests") >= asks)
    assert requests_once_all_is_heard(phone) == asks


def test_a_tap_asks_while_another_finger_rests_on_the_screen(phone):
    card = centre(phone.open(seed=42, speed="instant"), '[data-rank="2"]')
    resting = (0, centre(phone, ".pond"))
    touch(phone, "Start", resting)
    touch(phone, "Start", resting, (1, card))
    touch(phone, "End", (1, card))
    assert requests_once_all_is_heard(phone) == 1
    touch(phone, "End")


def test_a_pinch_with_one_finger_on_a_card_asks_nothing(phone):
    thumb = (0, centre(phone.open(seed=42, speed="instant"), '[data-rank="2"]'))
    x, y = centre(phone, ".pond")
    touch(phone, "Start", thumb, (1, (x, y)))
    touch(phone, "Move", thumb, (1, (x, y + 80)))
    touch(phone, "End")
    assert requests_once_all_is_heard(phone) == 0


def test_a_tap_on_a_card_hurries_and_is_no_request_even_if_the_turn_returns_under_it(page):
    page.hold_timers()
    at = centre(page.open(seed=3, players=4, first=1), ".group")
    click(page, at)
    mouse(page, "Pressed", at)
    page.until(lambda: page.run("return timers.delay") == 0)
    page.release_timers()
    page.reach("ask")
    mouse(page, "Released", at)
    assert requests_once_all_is_heard(page) == 0


@pytest.mark.parametrize("size", [(360, 640), (900, 620)])
def test_a_double_click_on_menu_opens_it(page, size):
    page.resize(*size)
    at = centre(page.open(), '[data-sheet="menu"]')
    click(page, at)
    page.find('[data-sheet="settings"]')
    click(page, at, clicks=2)
    assert page.all("#menu[open]")
    click(page, at)
    assert not page.all("#menu[open]")


def test_a_drag_out_of_a_dialog_leaves_it_open(page):
    page.open().open_sheet("setup")
    page.click('dialog[open] [name="choose:name-0"]')
    mouse(page, "Pressed", centre(page, '[name="choose:name-0"]'))
    mouse(page, "Moved", (5, 300))
    mouse(page, "Released", (5, 300))
    assert page.all("#setup[open]")


def test_deal_takes_the_click_that_also_ends_the_typing_of_a_name(page):
    page.resize(360, 640)
    page.open(speed="instant").play(1)
    page.open_sheet("setup")
    page.find('[name="choose:name-1"]').send_keys(LONG_NAME)
    at = centre(page, '#setup [data-action="new"]')
    mouse(page, "Pressed", at)
    page.until(lambda: page.text("#setup .pending"))
    mouse(page, "Released", at)
    page.click('[data-action="confirm"]')
    page.until(lambda: page.text(".rivals .name") == LONG_NAME)


def test_a_long_name_is_whole_in_the_prompt_and_the_review(page):
    page.resize(360, 640)
    page.open(seed=1, players=3, rules="short", speed="instant", embed=1).open_sheet("setup")
    page.find('[name="choose:name-1"]').send_keys(LONG_NAME, Keys.TAB)
    page.until(lambda: LONG_NAME in page.text(".prompt"))
    page.press("close")
    assert page.run(CLIPPED, ".prompt *") == []
    assert page.find(".rivals .name").get_attribute("title") == LONG_NAME
    page.skip()
    page.press("review")
    page.find(".review")
    assert (page.texts(".review .name")[1], page.run(CLIPPED, ".review .name")) == (LONG_NAME, [])


def hurry_to_the_end(page):
    """The game ends under a tap, and the page's clock stops 400 ms after it."""
    page.hold_timers()
    page.before_load("Object.defineProperty(Event.prototype, 'timeStamp', {get: () => window.at})")
    game = finished(Game("short", seed=3)).record()
    last = game["requests"].pop()
    assert replay(game).turn == 0
    open_save(page, game)
    page.ask(last[1])
    page.run("window.at = 1000")
    click(page, centre(page, ".pond"))
    page.release_timers()
    page.run("window.at = 1400")
    return page.find('.result [data-action="new"]')


def test_a_run_of_taps_that_outlasts_the_game_does_not_deal_again(page):
    hurry_to_the_end(page)
    click(page, centre(page, '.result [data-action="new"]'))
    page.open_sheet("menu")  # Python answers in order.
    assert page.state == "over"


@pytest.mark.parametrize("by", ["key", "script"])
def test_only_a_tap_belongs_to_a_run_of_taps(page, by):
    again = hurry_to_the_end(page)
    if by == "key":
        again.send_keys(Keys.ENTER)
    else:
        page.run("arguments[0].click()", again)
    page.open_sheet("menu")
    assert page.state != "over"


def test_a_double_click_is_one_request(page):
    page.open(seed=42, speed="instant")
    ActionChains(page.driver).double_click(page.find('[data-rank="2"]')).perform()
    page.until(lambda: page.count("requests"))
    page.press("pause")
    page.reach("paused")
    assert page.count("requests") == 1
