"""What the table shows of the game, and hands-on play, in the real page."""

import pytest
from selenium.webdriver import Keys

from gofish import replay
from tests.helpers.browser import open_save
from tests.helpers.games import ask, crowded_record, stacked
from tests.helpers.inspections import MISFITS

BOX = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
ANSWER = "(document.querySelector('[data-give]') ?? document.querySelector('.go-fish'))?.click()"


def test_the_hooks_have_the_recap_and_the_rack_and_a_tap_puts_each_in_words(page):
    page.resize(360, 640)
    page.open(seed=3, players=6, rules="pairs", speed="instant", opponent="casual")
    while len(page.all("[data-recap] li")) < 5:
        page.play(1)
    recap = page.texts("[data-recap] li")
    assert len(recap) == len(page.all(".place .asked .tile")) >= 5
    page.click(".place .asked")
    page.find("#log li")
    assert page.texts("#log li")[: len(recap)] == recap[::-1]
    page.press("close")
    books = replay(page.save).view(0).books
    for slot in page.all("[data-rack] [data-slot]"):
        rank, owners = slot.get_attribute("data-slot"), slot.get_attribute("data-owners")
        assert owners == " ".join(str(n) for n in range(6) for each in books[n] if each == rank)
    page.click("[data-rack]")
    assert page.find("#books h2").text == f"{sum(map(len, books))} of 26 pairs made"


def test_new_and_taken_cards_are_marked_by_shape_with_no_motion(page):
    page.emulate("prefers-reduced-motion", "reduce")
    game = ask(stacked(["A 2 7 7 9 J K", "3 4 5 6 7 8 10"], "Q Q"), "A", "7", "3")
    open_save(page, game.record(), speed="step")
    (new,) = page.all("[data-hand] [data-card][data-new]")
    assert new.get_attribute("data-card") == "QC"
    assert "polygon" in page.run("return getComputedStyle(arguments[0], '::after').clipPath", new)
    assert page.texts('.place .tile:has(.avatar):has([href="#icon-yes"]) .mark') == ["7"]
    assert len(page.hand) == 6


def test_go_fish_follows_the_hand_by_tab(page):
    page.open(seed=3, first=1, hands_on="on", speed="instant").find(".go-fish")
    page.run("[...document.querySelectorAll('.group')].at(-1).focus()")
    page.keys(Keys.TAB)
    assert page.run("return document.activeElement.dataset.action") == "go-fish"


def test_hands_on_is_offered_and_a_wrong_answer_is_refused(page):
    page.resize(360, 640)
    page.open(seed=3, speed="instant", opponent="casual").press("hands-on")
    page.find('[data-action="hands-on"][aria-pressed="true"]')
    while not page.all("button[data-give]"):
        button = page.find("[data-rank], [data-action=draw], [data-action=go-fish]")
        told = page.text("#announcer")
        button.click()
        page.until(lambda told=told: page.text("#announcer") != told)
    hand, rank = page.hand, page.find("[data-give]").get_attribute("data-give")
    page.press("go-fish")
    page.find(".pointed-out")
    assert (page.state, page.hand) == ("wait", hand)
    page.reload().press("resume")
    page.click(f'button[data-give="{rank}"]')
    page.until(lambda: page.hand != hand)


def test_the_days_result_is_copied_from_an_end_screen_with_one_main_button(page):
    page.resize(360, 640)
    page.before_load("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    page.before_load("Date.now = () => 1_800_000_000_000")
    page.open(speed="instant").open_sheet("menu")
    page.press("daily")
    page.until(lambda: page.save.get("day"))
    page.skip()
    assert (page.texts(".result .main"), page.run(MISFITS)) == (["Play again"], [])
    assert len(page.all(".week [data-outcome]")) == len(page.all(".dots [data-outcome]")) == 1
    page.click(".result .week")
    page.find("#daily[open]")
    page.press("copy")
    assert "Daily streak: 1 day." in page.until(lambda: page.run("return window.copied"))
    assert page.find("[data-copy]").get_property("value") == page.run("return copied")


@pytest.mark.parametrize("table", [{"players": 4}, {"players": 6, "hands_on": "on"}])
def test_a_large_table_fits_a_short_frame(page, table):
    page.open(seed=5, first=1, speed="instant", embed=1, opponent="casual", **table)
    page.until(lambda: page.run(ANSWER) or page.state == "ask")
    for size in [(320, 480), (600, 480), (800, 500), (360, 560)]:
        page.resize(*size)
        page.until(lambda: page.run(MISFITS) == [])
        assert page.run(BOX, "[data-hand]")["bottom"] <= page.run(BOX, ".foot")["top"]
        assert page.run(BOX, ".pond")["height"] > 40


def test_cards_too_close_to_count_wear_their_number(page):
    page.resize(360, 553)
    open_save(page, crowded_record(), speed="step")
    counts = [int(each.text) for each in page.all(".group .count")]
    assert sum(counts) + len(page.all(".group")) - len(counts) == len(page.hand)
