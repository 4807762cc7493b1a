"""A first visit, while the page is still on its way."""

import os
import re
from contextlib import contextmanager
from itertools import chain

import pytest

from tests.helpers.browser import NO_PYTHON
from tools.browser.drivers import chromium
from tools.browser.hosts import serving, stalled
from tools.browser.page import Page
from tools.site.openings import openings

pytestmark = pytest.mark.xdist_group("impatient")

PLACES = """return [...document.querySelectorAll("[data-hand] [data-card]")].map((card) => {
    const { x, y, width } = card.getBoundingClientRect();
    return [card.dataset.card, x, y, width];
})"""
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error('blocked') }})"
IN_SAFARIS_FRAME = """
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    Object.defineProperty(DOMStringList.prototype, Symbol.iterator, {
        *value() { yield "https://school.example" },
    })
"""
HURRIED = """{
    const real = setInterval;
    setInterval = (next, delay) => real(next, `${next}`.includes("stalled") ? 20 : delay);
}"""


@pytest.fixture(scope="module")
def impatient_driver():
    with chromium(waits_for_load=False) as driver:
        yield driver


@pytest.fixture
def arriving(root, impatient_driver):
    """The page with its first bytes, and the event that lets the rest come."""

    @contextmanager
    def open_(query="", first_bytes=60_000, script="", breaks_off=False, site="whole"):
        with stalled(root / site, first_bytes, breaks_off) as (address, rest):
            page = Page(impatient_driver, address)
            page.resize(360, 640)
            page.before_load(f"{script}; delete Navigator.prototype.serviceWorker")
            page.driver.get(f"{address}?{query}")
            page.until(lambda: page.run("return location.href").startswith(address) and page.state)
            yield page, rest
            page.undo()

    return open_


@pytest.mark.parametrize(
    ("query", "script"),
    [
        ("utm_source=x", ""),
        ("embed=1&hands_on=on&cards=numbers", ""),
        ("theme=dark", NO_STORAGE),
        ("embed=1", IN_SAFARIS_FRAME),
    ],
)
def test_the_first_60_kb_show_a_hand_that_stays_where_it_is(arriving, query, script):
    with arriving(query, script=script, site="light") as (page, rest):
        before = page.until(lambda: page.run(PLACES))
        assert (page.state, len(before)) == ("loading", 7)
        assert page.hand in [[*chain(*deal["groups"])] for deal in openings()]
        rest.set()
        page.reach("ask")
        assert page.run(PLACES) == before
        assert not page.run("return document.getAnimations().length")


def test_the_last_early_tap_is_marked_and_then_answered(arriving):
    with arriving("speed=step", first_bytes=2_000_000) as (page, rest):
        page.until(lambda: 0.3 < page.find("progress").get_property("value") < 0.6)
        hand, groups = page.hand, page.all("button[data-rank]")
        rank = groups[0].get_attribute("data-rank")
        groups[1].click()
        page.keys(rank)
        assert page.all("[data-taken]") == [groups[0]]
        assert re.fullmatch(r"Got it. Loading: [345]\d%", page.text("[data-loading]"))
        page.click('[data-action="skip"]')
        assert len(page.all("[data-taken]")) == 2
        rest.set()
        page.until(lambda: page.count("requests"))
        saved = page.save
        assert (saved["requests"], sorted(saved["deck"][:14:2])) == ([[1, rank]], sorted(hand))
        assert page.stored("settings")["chosen"] == {"guide": "off"}
        assert not page.all("[data-taken]")


@pytest.mark.parametrize(
    ("query", "script"),
    [("seed=1", ""), ("children=1", ""), ("", "localStorage['gofish:settings'] = '{}'")],
)
def test_no_opening_is_shown_where_another_table_may_come(arriving, query, script):
    with arriving(query, script=script) as (page, _):
        assert page.find("progress")
        assert page.hand == []


def test_the_opening_is_picked_by_chance(arriving):
    for number in (3, 99):
        script = f"crypto.getRandomValues = (numbers) => numbers.fill({number})"
        with arriving(script=script) as (page, _):
            assert page.until(lambda: page.hand)[0] == openings()[number]["groups"][0][0]


@pytest.mark.parametrize("share", [0.04, 0.5, 0.999])
def test_a_page_that_ends_too_soon_says_so_and_can_be_tried_again(
    dist, root, page, tmp_path, share
):
    whole = (dist / "index.html").read_bytes()
    (tmp_path / "game.html").write_bytes(whole[: int(len(whole) * share)])
    with serving(tmp_path) as origin:
        page.driver.get(f"{origin}/game.html")
        assert "The download broke off" in page.find('[role="alert"]').text
        (tmp_path / "game.html").write_bytes((root / "light" / "index.html").read_bytes())
        os.utime(tmp_path / "game.html", (2**31, 2**31))
        page.press("retry")
        assert page.reach("ask")


def test_a_connection_that_drops_gets_a_message_and_a_retry(arriving):
    with arriving(first_bytes=2_000_000, script=HURRIED, breaks_off=True) as (page, rest):
        rest.set()
        assert "stopped loading" in page.find(".loading p").text
        page.before_load(NO_PYTHON)
        page.press("retry")
        page.until(lambda: page.all("[data-end-of-page]"))


def test_one_that_only_stalls_may_still_finish(arriving):
    with arriving(first_bytes=2_000_000, script=HURRIED) as (page, rest):
        page.find('[data-action="retry"]')
        rest.set()
        assert page.reach("ask")
        assert not page.all(".loading")


def test_one_that_drops_before_the_script_offers_a_link(arriving):
    with arriving(first_bytes=20_000, breaks_off=True, site="light") as (page, rest):
        page.until(lambda: page.all("#overdue a"))
        rest.set()
        page.run("document.getAnimations().forEach((each) => each.finish())")
        assert page.texts("#overdue a") == ["Try again", "Noch mal", "Reintentar", "Réessayer"]
        page.click("#overdue [lang=fr] a")
        assert page.reach("ask")


def test_one_that_ends_before_the_visitors_language_still_speaks_it(dist, page, tmp_path):
    whole = (dist / "index.html").read_bytes()
    (tmp_path / "game.html").write_bytes(whole[: whole.index(b'id="texts-es"') + 100])
    page.driver.get((tmp_path / "game.html").as_uri() + "?lang=es")
    assert page.find("#overdue [lang=es]").text == "El juego dejó de cargar. Reintentar"


def test_with_no_script_it_says_so_in_every_language(page):
    page.devtools("Emulation.setScriptExecutionDisabled", {"value": True})
    page.driver.get(page.address)
    page.devtools("Emulation.setScriptExecutionDisabled", {"value": False})
    said = {each.get_attribute("lang"): each.text for each in page.all("noscript p")}
    assert len(set(said.values())) == 4
    assert "activa JavaScript" in said["es"]
    assert not page.all("#overdue")[0].is_displayed()


def test_trying_again_brings_the_same_hand(arriving):
    with arriving(script="crypto.getRandomValues = (all) => all.fill(Date.now())") as (page, _):
        hand = page.until(lambda: page.hand)
        page.run("window.isOld = true; location.reload()")
        page.until(lambda: not page.run("return window.isOld") and page.hand)
        assert page.hand == hand


def test_a_link_to_the_rules_does_not_wait_for_python(arriving):
    with arriving("#rules", first_bytes=400_000) as (page, _):
        assert page.until(lambda: page.run("return scrollY")) >= 640


def test_the_first_60_kb_paint_the_table_the_rules_and_the_progress(arriving):
    with arriving("players=3") as (page, _):
        assert page.find(".scene")
        assert len(page.all(".welcome li")) == 6
        assert (page.state, page.find("progress").get_property("value")) == ("loading", 0)


def test_a_saved_table_is_painted_before_python_and_an_early_resume_counts(arriving):
    with arriving("seed=1&speed=instant", site="light") as (page, rest):
        rest.set()
        page.started().play(2)
        hand = page.hand
        rest.clear()
        page.driver.refresh()
        page.until(lambda: page.state == "loading" and page.hand == hand)
        page.press("resume")
        rest.set()
        assert page.reach("ask")
