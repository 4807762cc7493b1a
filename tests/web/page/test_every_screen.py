"""Every kind of screen, for axe, and on a small phone in every language."""

import json

import pytest

from tests.helpers.browser import NO_PYTHON, SPEAKS
from tests.helpers.inspections import (
    AT_REST,
    AUDIT,
    BROKEN,
    CLIPPED,
    ENGLISH,
    MISFITS,
    MISSING_PICTURES,
    SMALL_TARGETS,
    SMALL_TEXT,
    audit,
    load_axe,
)
from tests.helpers.screens import beats, every_screen
from tools.tab import Tab, language_codes
from tools.translations import pseudo

BY_EYE = ["color-contrast", "link-in-text-block", "scrollable-region-focusable", "target-size"]


@pytest.mark.parametrize(("theme", "size"), [("light", (900, 620)), ("dark", (360, 640))])
def test_axe_finds_nothing(gallery, theme, size):
    # The pseudo-language, which the settings offer here, has no tag that axe knows.
    screens = json.loads(json.dumps(every_screen()).replace(f'"{pseudo.CODE}"', '"eo"'))
    for screen in screens.values():
        screen["look"]["theme"] = theme
    gallery.page.resize(*size)
    load_axe(gallery.open(screens["start"]).page)
    # The other rules judge the markup, which is the same in any theme and at any size.
    script = AUDIT if theme == "dark" else AUDIT.replace("{ rules, ", f"{{ runOnly: {BY_EYE}, ")
    assert gallery.faults(screens, script, SMALL_TARGETS) == {}


def test_axe_finds_nothing_before_python_or_without_it(page):
    page.before_load(NO_PYTHON)
    page.driver.get(page.address)
    page.click("button[data-rank]")
    assert audit(page) == []
    page.before_load("delete window.WebAssembly")
    assert audit(page.reload()) == []


@pytest.fixture(params=language_codes()[1:])
def code(page, origin, request):
    """The language of a small phone."""
    if request.param == pseudo.CODE:
        page.address = f"{origin}/{request.getfixturevalue('pseudo_page')}"
    page.resize(360, 640)
    page.before_load(SPEAKS % json.dumps([request.param]))
    return request.param


def wording_check(code):
    """Made-up words may be broken: they are far too long."""
    return ENGLISH if code == pseudo.CODE else BROKEN


def test_every_text_is_whole_and_translated(gallery, code):
    screens = every_screen(lang=code) | beats(lang=code) | beats(lang=code, players=6, cards="food")
    assert gallery.faults(screens, CLIPPED, MISFITS, SMALL_TEXT, wording_check(code)) == {}
    assert gallery.page.language == code


def test_so_is_each_before_python_and_without_it(page, code):
    def faults():
        page.until(lambda: page.run(AT_REST))
        assert page.language == code
        return page.run(CLIPPED) + page.run(MISFITS) + page.run(wording_check(code))

    page.before_load(NO_PYTHON)
    page.driver.get(page.address)
    page.click("button[data-rank]")
    assert faults() == []
    page.before_load("delete window.WebAssembly")
    page.reload()
    assert faults() == []


def test_every_icon_and_picture_is_in_the_page(gallery):
    assert gallery.faults(every_screen(), MISSING_PICTURES) == {}


def test_the_checks_see_what_they_look_for(gallery):
    start = {"start": Tab(seed=7).screen}
    assert "Your hand" in gallery.faults(start, ENGLISH)["start"]
    assert gallery.faults(start, CLIPPED, BROKEN, MISFITS, SMALL_TARGETS, SMALL_TEXT) == {}
    gallery.page.run("document.querySelector('.prompt').style.cssText = 'max-width: 40px'")
    gallery.page.run(
        "document.querySelector('.to-rules').style.cssText = 'height: 9px; font-size: 9px'"
    )
    assert all(gallery.faults(start, each) for each in (CLIPPED, BROKEN, SMALL_TARGETS, SMALL_TEXT))
