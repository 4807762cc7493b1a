"""The text under the board."""

import base64
import io

import pytest
from pypdf import PdfReader
from selenium.webdriver import Keys

from tests.helpers.inspections import SIZES

SHOWN = "return document.querySelector('#rules').checkVisibility()"
TOP = "return document.querySelector('#rules').getBoundingClientRect().top"


def printed(page, width, height):
    pdf = page.devtools("Page.printToPDF", {"paperWidth": width, "paperHeight": height})
    return [
        each.extract_text() for each in PdfReader(io.BytesIO(base64.b64decode(pdf["data"]))).pages
    ]


def test_without_javascript_it_reads_as_the_help_does(page):
    page.open().open_sheet("help")
    # The first and fourth rules are worded for any table, and the help's for this one.
    in_the_help = page.texts(
        "#help :is(ol li:not(:first-child, :nth-child(4)), ul li, .answers dd)"
    )
    page.devtools("Emulation.setScriptExecutionDisabled", {"value": True})
    page.driver.refresh()
    text = page.all("body")[0].text
    top = page.all("#rules")[0].location["y"]
    page.devtools("Emulation.setScriptExecutionDisabled", {"value": False})
    assert len(in_the_help) > 20
    assert [line for line in in_the_help if line not in text] == []
    assert all(each in text for each in ("Short hand", "Ages", "Full screen", "<iframe src="))
    assert top < 250  # Below four lines of notice, and with no empty board above.
    assert "stopped loading" not in text


def test_the_board_fills_the_first_screen_and_the_text_follows(page):
    page.open()
    for width, height in SIZES:
        page.resize(width, height)
        assert height <= page.run(TOP) < height + 30
        assert page.run("return document.documentElement.scrollWidth") <= width


@pytest.mark.parametrize("query", [{"embed": 1}, {"children": 1}])
def test_embeds_and_children_get_none_of_it(page, query):
    page.open(**query)
    assert not page.run(SHOWN)
    assert page.run("return document.documentElement.scrollHeight") == 620
    assert "How to play" not in "".join(printed(page, 8.5, 11))


def test_it_prints_as_one_sheet_of_rules_whatever_is_open(page):
    page.open(theme="dark").open_sheet("settings")
    for paper in ((8.27, 11.69), (8.5, 11)):
        (sheet,) = printed(page, *paper)
        assert sheet.startswith("How to play Go Fish")
        assert "Short hand" in sheet
        assert not any(each in sheet for each in ("New deal", "Settings", "iframe", "Streak"))


def test_its_statistics_and_embed_code_are_live(page):
    page.open(speed="instant", ranks=6).skip()
    assert page.texts("#own-figures dd") == page.texts("[data-stat]")
    assert page.texts("#own-figures dd")[0] == "1"
    code = page.find("#rules textarea").get_property("value")
    page.click('#rules [data-sheet="embed"]')
    assert page.find("#embed textarea").get_property("value") == code
    assert page.address in code


def test_keys_scroll_it_and_leave_the_table_alone(page):
    page.open(seed=1, speed="instant")
    rank = page.find("button[data-rank]").get_attribute("data-rank")
    page.run("scrollTo(0, 700)")
    page.keys(rank, Keys.ARROW_LEFT, Keys.SPACE)
    page.until(lambda: page.run("return scrollY") > 700)
    page.run("scrollTo(0, 0)")
    page.open_sheet("menu")  # Python has then answered all that came before.
    assert page.count("requests") == 0


def test_space_scrolls_past_a_card_that_still_has_the_focus(page):
    page.open(seed=1, speed="instant")
    page.run("document.querySelector('button[data-rank]').focus(); scrollTo(0, 900)")
    page.keys(Keys.SPACE)
    page.until(lambda: page.run("return scrollY") > 900)
    page.open_sheet("menu")
    assert page.count("requests") == 0


def test_a_space_that_is_too_late_to_hurry_scrolls_nothing(page):
    page.open(seed=1, speed="instant").play(1)
    page.run("document.activeElement.blur(); onkeydown = (e) => { spared = e.defaultPrevented }")
    page.keys(Keys.SPACE)
    assert page.run("return spared")


def test_keys_work_on_a_hand_that_high_zoom_has_scrolled_to(page):
    page.resize(320, 256)
    page.open(seed=1, speed="instant")
    page.run("document.querySelector('button[data-rank]').scrollIntoView({ block: 'center' })")
    assert page.run("return scrollY") > 200
    page.keys("h")
    assert page.find("[data-hinted]")


def test_a_link_on_the_first_screen_leads_to_it(page):
    page.resize(360, 640)
    assert page.open().find(".to-rules").rect["y"] < 640
    page.click(".to-rules")
    assert (
        page.run("return Math.round(document.querySelector('#rules').getBoundingClientRect().y)")
        == 0
    )
