"""The game in another site's frame."""

from html import escape
from itertools import count

import pytest
from selenium.webdriver import Keys

from tests.helpers.inspections import MISFITS
from tools.browser.drivers import chromium
from tools.browser.page import Page

NUMBERS = count()
HOST = """<!doctype html><link rel="icon" href="data:,"><input id="own">
<script>own.focus(); heard = []; onmessage = (event) => heard.push(event.data)</script>
<div style="height: {gap}px"></div>
<iframe src="{source}" width="{width}" height="{height}" style="border: 0" {attributes}></iframe>"""


@pytest.fixture
def framed(root, origin):
    """Opens the game in a frame on another site, and leaves the driver inside that frame."""

    def open_(driver, query, attributes="", size=(900, 620), gap=0, site="light"):
        source = escape(f"{origin}/{site}/?embed=1&{query}")
        sizes = {"width": size[0], "height": size[1], "gap": gap}
        host = (
            root / f"host-{next(NUMBERS)}.html"
        )  # Under one name, the browser would keep the last.
        host.write_text(HOST.format(source=source, attributes=attributes, **sizes))
        driver.get("about:blank")
        driver.get(f"{origin.replace('127.0.0.1', 'localhost')}/{host.name}")
        driver.switch_to.frame(0)
        return Page(driver, source).started()

    return open_


def from_host(page, script):
    page.driver.switch_to.default_content()
    found = page.run(script)
    page.driver.switch_to.frame(0)
    return found


def test_a_game_in_a_sandbox(any_driver, framed):
    query = "seed=42&speed=instant&ranks=6"
    page = framed(any_driver, query, 'sandbox="allow-scripts"', (900, 560), site="whole")
    assert "nothing is being kept" in page.find(".notice").text
    page.press("dismiss")
    page.skip()
    ready, finished = page.until(lambda: from_host(page, "return heard.length > 1 && heard"))
    assert (ready["type"], finished["type"]) == ("ready", "finished")
    assert finished["requests"] == page.count("requests")


def test_webkit_alone_warns_that_another_sites_frame_forgets_its_games(any_driver, engine, framed):
    frame = framed(any_driver, "seed=42")
    assert bool(frame.all('[data-notice="forgetful"]')) == (engine == "webkit")
    assert not frame.open().all(".notice")  # The same address, outside any frame.


def test_a_game_with_storage_blocked(framed):
    with chromium(preferences={"profile.default_content_setting_values.cookies": 2}) as driver:
        page = framed(driver, "seed=42&speed=instant&rules=short", size=(900, 560))
        assert "nothing is being kept" in page.find(".notice").text
        page.skip()
        assert page.stat("played") == "1"


def test_it_takes_no_focus_scrolls_nothing_and_obeys_no_message(page, framed):
    frame = framed(page.driver, "seed=2&workshop=1", gap=2000)
    frame.until(lambda: frame.all('#workshop[open][data-frame="ready"]'))
    assert from_host(frame, "return [document.activeElement.id, scrollY]") == ["own", 0]

    # The workshop's frame may send these very messages, and would be obeyed.
    frame.run("addEventListener('message', ({data}) => { window.last = data.type })")
    for message in ("{type: 'code', text: '# theirs'}", "{type: 'challenge'}"):
        from_host(frame, f"frames[0].postMessage({message}, '*')")
    frame.until(lambda: frame.run("return window.last") == "challenge")
    frame.run("document.querySelector('[data-action=pause]').click()")
    frame.reach("paused")  # Python answers in order, so it would have acted on them by now.
    assert frame.text(".rivals .name") == "Tembo"
    assert frame.run("return localStorage['gofish:workshop']") is None


def test_two_embeds_on_one_site_keep_their_own_games(page, framed):
    hands = {}
    for query in ("rules=pairs&speed=instant", "players=3&speed=instant"):
        frame = framed(page.driver, query)
        frame.play(2)
        hands[query] = frame.hand
    for query, hand in hands.items():
        frame = framed(page.driver, query)
        assert (frame.state, frame.hand, frame.all("dialog[open]")) == ("paused", hand, [])


def test_it_fits_its_frame(page, framed):
    page.resize(1400, 1000)
    frame = framed(page.driver, "seed=5&speed=instant")
    frame.skip(8)
    for width, height in [(320, 480), (480, 480), (600, 500), (900, 620), (1300, 900)]:
        size = {"width": width, "height": height}
        from_host(frame, f"Object.assign(document.querySelector('iframe'), {size})")
        frame.until(lambda width=width: frame.run("return innerWidth") == width)
        frame.until(lambda: frame.run(MISFITS) == [])
    assert "embed" not in frame.find("a.away").get_attribute("href")
    assert frame.open_sheet("menu")


def test_keys_in_the_frame_do_not_scroll_the_page_around_it(page, framed):
    frame = framed(page.driver, "seed=2&speed=instant", gap=300)
    from_host(
        frame, "document.body.style.cssText = 'height: 4000px; width: 4000px'; scroll(9, 290)"
    )
    frame.click(".pond")
    frame.run("addEventListener('keydown', (key) => { window.free ||= !key.defaultPrevented })")
    start = from_host(frame, "return [scrollX, scrollY]")
    frame.keys(Keys.ARROW_DOWN, Keys.END, Keys.SPACE, Keys.ARROW_RIGHT, Keys.ARROW_UP)
    frame.run("document.querySelector('[data-sheet=menu]').click()")  # The driver would scroll.
    frame.find("#menu")
    frame.keys(Keys.ARROW_DOWN, Keys.PAGE_UP)
    assert frame.run("return free") is False
    assert from_host(frame, "return [scrollX, scrollY]") == start
