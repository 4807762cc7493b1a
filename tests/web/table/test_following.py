"""What the table shows of the game, and hands-on play, in the real page."""

import pytest

from gofish import replay
from tests.helpers.browser import open_save
from tests.helpers.games import ask, crowded_record, stacked
from tests.helpers.inspections import MISFITS

BOX = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
ANSWER = "(document.querySelector('[data-give]') ?? document.querySelector('.go-fish'))?.click()"
ARROW_TIP = """
    const path = document.querySelector(".pointer-line > path:last-child");
    const tip = path.getPointAtLength(path.getTotalLength());
    const { x, y } = tip.matrixTransform(path.getScreenCTM());
    return [x, y];
"""
LINES_OUT_OF_SIGHT = """
    const list = document.querySelector("[data-recap]").getBoundingClientRect();
    const floor = document.querySelector(".own").getBoundingClientRect().top;
    return [...document.querySelectorAll("[data-recap] .outcome")].filter((each) => {
        const { right, bottom } = each.getBoundingClientRect();
        return right > Math.min(list.right, innerWidth) + 1 || bottom > floor;
    }).length;
"""


def lies_under(page, bubble, seat):
    bubble, seat = page.run(BOX, bubble), page.run(BOX, seat)
    centred = seat["left"] < bubble["x"] + bubble["width"] / 2 < seat["right"]
    return centred and 0 <= bubble["top"] - seat["bottom"] < 20


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (1440, 900)])
def test_a_bubble_is_at_its_seat_and_points_to_the_seat_asked(page, size):
    page.resize(*size)
    page.emulate("prefers-reduced-motion", "reduce")
    page.hold_timers()
    page.open(seed=3, players=6, first=1, opponent="casual")
    while not page.all(".theirs .asker") or not page.all(".theirs .asked .anchor"):
        page.fire_timer()
    game = replay(page.save)
    asked = [event for event in game.view(0).events if hasattr(event, "target")][-1]
    asker, target = (f".rivals > :nth-child({seat})" for seat in (asked.seat, asked.target))
    assert lies_under(page, ".bubble.ask", asker)
    (x, y), seat = page.run(ARROW_TIP), page.run(BOX, target)
    assert (seat["left"] < x < seat["right"], 0 < y - seat["bottom"] < 20) == (True, True)
    page.fire_timer()
    assert lies_under(page, ".bubble:not(.ask)", target)


def test_the_recap_fits_a_small_phone_with_six_seats(page):
    page.resize(360, 640)
    page.open(seed=3, players=6, speed="instant", opponent="casual").play(1)
    since = page.count("requests") - 1
    assert len(page.all("[data-recap] li")) == since >= 5
    assert all(" asked " in text for text in page.texts("[data-recap] li"))
    assert (page.run(LINES_OUT_OF_SIGHT), page.run(MISFITS)) == (0, [])


def test_new_and_taken_cards_are_marked_by_shape_with_no_motion(page):
    page.emulate("prefers-reduced-motion", "reduce")
    game = ask(stacked(["A 2 7 7 9 J K", "3 4 5 6 7 8 10"], "Q Q"), "A", "7", "3")
    open_save(page, game.record(), speed="step")
    (new,) = page.all("[data-hand] [data-card][data-new]")
    assert new.get_attribute("data-card") == "QC"
    assert "polygon" in page.run("return getComputedStyle(arguments[0], '::after').clipPath", new)
    assert page.find(".gap").accessible_name == "Computer took two sevens from you"
    assert len(page.hand) == 6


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
    page.press("copy")
    assert "Daily streak: 1 day." in page.until(lambda: page.run("return window.copied"))
    assert page.texts(".result .main") == ["Play again"]
    assert page.run(MISFITS) == []
    page.open_sheet("daily")
    assert page.find("[data-copy]").get_property("value") == page.run("return copied")


@pytest.mark.parametrize("table", [{"players": 4}, {"players": 6, "hands_on": "on"}])
def test_a_large_table_fits_a_short_frame_with_its_recap(page, table):
    page.open(seed=5, first=1, speed="instant", embed=1, opponent="casual", **table)
    page.until(lambda: page.run(ANSWER) or page.state == "ask")
    for size in [(320, 480), (600, 480), (800, 500), (360, 560)]:
        page.resize(*size)
        page.until(lambda: page.run(MISFITS) == [])
        assert page.run(BOX, "[data-hand]")["bottom"] <= page.run(BOX, ".foot")["top"]
        assert page.run(BOX, "[data-recap]")["height"] > 40


def test_cards_too_close_to_count_wear_their_number(page):
    page.resize(360, 640)
    open_save(page, crowded_record(), speed="step")
    counts = [int(each.text) for each in page.all(".group .count")]
    assert sum(counts) + len(page.all(".group")) - len(counts) == len(page.hand)
