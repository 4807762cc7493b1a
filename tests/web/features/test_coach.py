"""The hint's two lines, the review's summary and the lessons, on the page."""

import pytest

from gofish.coach.lessons.positions import LESSONS
from tests.helpers.browser import open_save
from tests.helpers.screens import with_the_experts_line

IN_SIGHT = """
    const { top, bottom, left, right } = arguments[0].getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const inside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    return inside && arguments[0].contains(onTop);
"""


def test_the_experts_line_opens_and_covers_no_card(page):
    tab = with_the_experts_line()
    open_save(page, tab.inside.saved.game.record(), speed="instant")
    page.press("hint")
    assert "The expert would ask" not in page.find(".tip").text
    page.press("expert")
    page.find('[data-action="expert"][aria-expanded="true"]')
    assert "The expert would ask" in page.text(".tip")
    assert len(page.all("[data-hinted]")) == 1
    for size in [(360, 640), (640, 360)]:
        page.resize(*size)
        page.until(lambda: all(page.run(IN_SIGHT, e) for e in page.all(".tip, [data-rank]")))


def test_each_point_of_the_summary_brings_its_position_into_sight(page):
    page.resize(360, 640)
    page.open(seed=7, opponent="casual", speed="instant").skip()
    page.press("review")
    assert page.run(IN_SIGHT, page.find(".summary h3"))
    for place in (1, 2, 3):
        link = f'dialog .summary > :nth-child({place}) [data-action="seek"]'
        number = page.find(link).text.split()[-1]
        page.click(link)
        page.until(lambda number=number: f"Request {number} of" in page.text(".caption"))
        assert page.run(IN_SIGHT, page.find(".caption p"))
    page.click('dialog .summary [data-action="lesson"]')
    page.find("#lesson .answer")


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_every_lesson_can_be_answered_on_a_phone_and_played_on(page, size):
    page.resize(*size)
    page.open(speed="instant").open_sheet("help")
    page.click('dialog[open] [data-sheet="lesson"]')
    for number in range(1, len(LESSONS) + 1):
        page.until(lambda number=number: (page.text("#lesson h3") or "").startswith(f"{number}."))
        assert all(page.run(IN_SIGHT, each) for each in page.all("#lesson :is(h3, .answer)"))
        for answer in page.all("#lesson .answer"):
            place = answer.rect
            answer.click()
            page.until(lambda answer=answer: answer.find_elements("css selector", ".flag"))
            assert answer.rect == pytest.approx(place, abs=1)
            if page.all("#lesson .right"):
                break
        assert page.run(IN_SIGHT, page.find("#lesson .right"))
        if number < len(LESSONS):
            page.press("forward")
    page.press("play_lesson")
    page.until(lambda: page.count("requests") == len(LESSONS[-1].asked.split()))
