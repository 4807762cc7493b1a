"""The page in other languages: before Python, and at a switch."""

import re

from tests.helpers.browser import NO_PYTHON, SPEAKS
from tools.bench.start import cost_of_translations
from tools.translations.catalogues import shipped


def test_a_switch_changes_the_whole_page_and_keeps_the_game(page):
    page.open(seed=7, speed="instant", lang="es").skip(3)
    hand, spanish = page.hand, page.texts("#rules-title, .bar, .sentence, title")
    page.open_sheet("settings")
    for code in ("en", "fr", "de", "es"):
        before = page.texts("#rules-title, .bar, .sentence, title")
        page.choose("lang", code)
        page.until(lambda code=code: page.language == code)
        assert set(before).isdisjoint(page.texts("#rules-title, .bar, .sentence, title"))
        assert page.address in page.find("#embed-code textarea").get_property("value")
    assert page.texts("#rules-title, .bar, .sentence, title") == spanish
    assert "lang" not in page.driver.current_url
    assert page.text("#announcer") == ""
    assert (page.reload().language, page.hand) == ("es", hand)


def test_the_chosen_language_is_there_before_python(page):
    page.before_load(SPEAKS % '["fr-FR"]')
    page.open().open_sheet("settings")
    page.choose("lang", "de")
    page.before_load(NO_PYTHON)
    page.driver.refresh()
    assert "Teich" in page.find(".welcome").text
    assert (page.language, "Teich" in page.text("#rules")) == ("de", True)


def test_the_history_is_dated_in_the_language(page):
    page.before_load("Date.now = () => Date.UTC(2030, 1, 15, 12)")
    page.open(seed=7, speed="instant", lang="fr", ranks=6).skip()
    page.open_sheet("history")
    assert "févr. 2030" in page.find(".past").text


def test_the_workshops_controls_and_lesson_follow(page):
    page.open(workshop=1, lang="de")
    for code, word in (("de", "Regeln"), ("es", "Reglas")):
        page.driver.switch_to.frame(page.find("#workshop-frame iframe"))
        page.until(lambda word=word: word in (page.text("#lesson") or ""))
        assert page.language == code
        assert not re.search(r"\b(the|your)\b", page.text(".step > p") + page.text("dl"))
        page.driver.switch_to.default_content()
        page.press("close")
        page.open_sheet("settings")
        page.choose("lang", "es")
        page.press("close")
        page.open_sheet("workshop")


def test_the_three_take_at_most_90_kb_and_most_of_that_follows_python(dist):
    page = (dist / "index.html").read_text(encoding="utf-8")
    assert 0 < cost_of_translations(page.encode()) <= 30_000 * len(shipped())
    assert page.rindex('data-part="library"') < page.index('data-part="translations"')
