"""Going between games in the real page: the way back, the address, reloads and the first paint."""

from urllib.parse import urlsplit

import pytest

from tests.helpers.browser import NO_PYTHON

OUT_OF_THE_BAR = """
    const bar = document.querySelector(".bar").getBoundingClientRect();
    const tools = [...document.querySelectorAll(".bar .tool")]
        .filter((each) => each.checkVisibility())
        .map((each) => each.getBoundingClientRect());
    const edge = document.documentElement.clientWidth;
    return bar.height > 60 || tools.some(({ right, width }) => right > edge || width < 44);
"""


def on_show(page):
    look = page.run("return [document.body.dataset.cards, document.documentElement.dataset.theme]")
    return page.hand, look, page.text(".where"), urlsplit(page.driver.current_url).query


def test_a_link_and_the_usual_game_each_come_back_as_they_were(page):
    page.open(speed="instant").play(1)
    usual = page.hand, ["classic", "auto"], "", ""
    page.open(seed=5, speed="instant", cards="food", theme="dark").play(1)
    link = on_show(page)
    assert link[1:3] == (["food", "dark"], "A game from a link")
    assert on_show(page.open()) == link

    page.click('.bar [data-action="usual"]')
    page.until(lambda: on_show(page) == usual)
    assert on_show(page.reload()) == usual
    page.open_sheet("menu")
    page.press("go")
    page.until(lambda: on_show(page) == link)


def test_a_reload_keeps_a_tab_at_its_own_game_and_paints_that_one_first(page):
    page.open(speed="instant").play(1)
    first, hand = page.driver.current_window_handle, page.hand
    page.driver.switch_to.new_window("tab")
    page.open(seed=5, speed="instant").play(1)
    linked = page.hand
    page.driver.switch_to.window(first)
    assert page.reload().hand == hand

    page.open(seed=5).before_load(NO_PYTHON)
    page.driver.get(page.address)
    page.until(lambda: page.hand == linked)
    assert page.state == "loading"


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_way_back_fits_the_bar(page, language):
    page.open(seed=5, lang=language)
    for size in [(320, 480), (360, 640), (568, 320), (667, 331), (900, 620)]:
        page.resize(*size)
        assert not page.run(OUT_OF_THE_BAR), size
