"""The table: its layout, its motion, and what it keeps hidden."""

import time

import pytest

from tests.helpers.browser import open_save
from tests.helpers.games import ask, crowded_record, stacked
from tests.helpers.inspections import MISFITS, SIZES

NOTE_FLIGHTS = """
    window.flown = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap((each) => [...each.addedNodes]);
        flown.push(...added.map((each) => each.className || each.textContent.trim()));
    }).observe(document.getElementById("flights"), { childList: true });
"""


def test_a_crowded_hand_fits_without_scrolling(page):
    open_save(page, crowded_record(), speed="step")
    for size in SIZES:
        page.resize(*size)
        page.until(lambda: page.run(MISFITS) == [])
    assert len(page.hand) == 32


def test_a_small_hand_follows_a_shrinking_window(page):
    page.resize(1440, 900)
    page.open(seed=3, players=4, speed="step")
    page.resize(360, 640)
    page.until(lambda: page.run(MISFITS) == [])


def test_cards_move_visibly(page):
    page.open(seed=42, speed="slow")
    page.until(lambda: not page.all("#flights > *"))
    page.ask("2")
    assert page.until(lambda: page.texts("#flights text")) == ["2"]


def test_a_card_leaves_the_pond_with_a_splash_and_a_book_is_cheered(page):
    game = ask(stacked(["A A A 2 3 4 5", "2 6 7 7 8 8 9"], "A"), "2")
    open_save(page, game.record())
    page.run(NOTE_FLIGHTS)
    page.ask("A")
    page.until(lambda: page.run("return flown.includes('confetti')"))
    flown = page.run("return flown")
    assert (flown.count("A"), "ring" in flown, "drop" in flown) == (5, True, True)


SIDEWAYS = "return document.documentElement.scrollWidth > innerWidth"


def test_no_hand_is_in_the_page_until_it_is_uncovered(page):
    page.open(speed="instant").open_sheet("setup")
    page.choose("player-1", "person")
    page.press("close")
    page.press("uncover")
    page.reach("ask")
    page.keys("s")
    page.until(lambda: "You hold" in page.text("#announcer"))
    while page.state == "ask":
        page.ask()
        page.until(lambda: page.state == "ask" or page.all(".cover"))
    assert (page.hand, "You hold" in page.text("#announcer")) == ([], False)
    page.reload().press("resume")
    assert page.find(".cover")
    assert page.hand == []


@pytest.mark.parametrize(
    "names",
    [["<img src=x onerror=alert(1)>", "ليلى عبد الرحمن", "🐟" * 20], ["W" * 40] * 3],
    ids=["odd", "wide"],
)
def test_a_name_is_shown_as_typed_and_the_layout_holds(page, names):
    page.resize(320, 568)
    page.open(seed=3, speed="instant", players=3, rules="short").open_sheet("setup")
    for seat, name in enumerate(names):
        box = page.find(f'[name="choose:name-{seat}"]')
        page.run("arguments[0].value = arguments[1]", box, name)
        page.run("arguments[0].dispatchEvent(new Event('change', {bubbles: true}))", box)
    page.until(lambda: page.save["seats"][2]["name"].startswith(names[2][:20]))
    assert page.text(".own .name") == names[0]
    page.press("close")
    assert not page.run(SIDEWAYS)
    page.skip()
    assert (page.all("img"), page.run(SIDEWAYS)) == ([], False)


def test_reduced_motion_moves_nothing(page):
    page.emulate("prefers-reduced-motion", "reduce")
    page.open(seed=42, speed="slow").ask("2")
    page.reach("ask")
    assert page.run("return document.getAnimations().length") == 0


@pytest.mark.parametrize("action", ["uncover", "new"])
def test_a_slow_second_tap_does_not_ask_for_the_card_that_the_first_laid_under_it(page, action):
    page.resize(360, 640)
    page.open(seed=7, rules="short", speed="instant")
    if action == "uncover":
        page.open_sheet("setup")
        page.choose("player-1", "person")
        page.press("close")
    else:
        page.skip()
    button = page.find(f'main [data-action="{action}"]')
    # Wherever the cards come to lie, the whole of the button is then over one of them.
    page.run("document.styleSheets[0].insertRule('.hand .group { position: fixed; inset: 0 }')")
    spot = [
        button.rect[at] + button.rect[size] / 2 for at, size in (("x", "width"), ("y", "height"))
    ]
    now = time.time()
    page.click_at(*spot, now)
    page.reach("ask")
    page.click_at(*spot, now + 0.5)
    page.open_sheet("menu")  # Python answers in order.
    assert page.count("requests") == 0
    page.press("close")
    page.click_at(*spot, now + 2)
    page.until(lambda: page.count("requests"))
