"""The page in other languages: before Python, and at a switch."""

import json

import pytest

from tests.helpers.browser import NO_PYTHON, SPEAKS
from tests.helpers.looks import AT_REST, BROKEN, CLIPPED, ENGLISH, MISFITS, audit
from tests.web.output.test_announcements import SHEETS
from tools.bench.start import cost_of_translations
from tools.site.page import game_page
from tools.translations import pseudo
from tools.translations.catalogues import shipped


@pytest.fixture(scope="module")
def pseudo_page(root):
    page = game_page("pseudo", [pseudo.catalogue()])
    (root / "pseudo.html").write_text(page, encoding="utf-8")
    return "pseudo.html"


@pytest.fixture(params=[pseudo.CODE, *(str(each.locale) for each in shipped())])
def phone(page, origin, request):
    """A page whose `look` notes what is wrong on the screen, all of which fails the test."""
    is_pseudo, found = request.param == pseudo.CODE, {}
    if is_pseudo:
        page.address = f"{origin}/{request.getfixturevalue('pseudo_page')}"
    page.resize(360, 640)
    page.before_load(SPEAKS % json.dumps([request.param]))

    def look(name):
        page.until(lambda: page.run(AT_REST))
        assert page.language == request.param.lower().replace("_", "-")
        faults = page.run(CLIPPED) + page.run(ENGLISH if is_pseudo else BROKEN)
        if page.all("[data-hand]") and any(page.run(MISFITS)):
            faults.append("the table does not fit")
        found.update({name: faults} if faults else {})

    page.look, page.faults = look, found
    return page


@pytest.mark.xdist_group("pseudo")
@pytest.mark.timeout(300)
class TestOnASmallPhone:
    def test_a_game_and_every_sheet(self, phone):
        phone.open(seed=7, opponent="casual", speed="instant").look("start")
        phone.play(4)
        for action, shows in {"hint": ".tip", "pause": ".panel", "new": "#question"}.items():
            phone.press(action)
            phone.find(shows)
            phone.look(action)
        phone.press("cancel")
        phone.until(lambda: not phone.all("dialog[open]"))
        phone.press("resume")
        phone.play()
        phone.look("end")
        phone.press("review")
        phone.find('.review[aria-busy="false"]')
        phone.look("review")
        for name in SHEETS.split():
            phone.press("close")
            phone.open_sheet(name)
            phone.look(name)
        assert phone.faults == {}

    @pytest.mark.parametrize(("players", "cards"), [(2, "classic"), (6, "food")])
    def test_requests_as_they_are_shown(self, phone, players, cards):
        phone.hold_timers()
        phone.open(seed=11, players=players, cards=cards, hands_on="on", opponent="casual")
        for beat in range(20):
            phone.look(f"{players}-{beat}")
            duties = phone.all("[data-give], [data-action=draw]")
            if phone.state == "ask":
                phone.ask()
            elif duties := duties or phone.all("[data-action=go-fish]"):
                before = phone.text("main")
                duties[0].click()
                phone.until(lambda before=before: phone.text("main") != before)
            else:
                phone.fire_timer()
        assert phone.faults == {}

    def test_the_notebook_with_long_names_for_cards(self, phone):
        phone.open(seed=4, players=6, cards="animals", speed="instant").play(3)
        phone.open_sheet("notebook")
        phone.look("notebook")
        assert phone.faults == {}

    def test_the_childrens_screen_and_an_embed(self, phone):
        phone.open(children=1, seed=3).look("children")
        phone.pass_gate()
        phone.look("grown-ups")
        phone.open(embed=1, seed=3, speed="step").ask()
        phone.look("embed")
        assert phone.faults == {}

    def test_before_python_and_without_it(self, phone):
        phone.before_load(NO_PYTHON)
        phone.driver.get(phone.address)
        phone.click("button[data-rank]")
        phone.look("opening")
        phone.before_load("delete window.WebAssembly")
        phone.reload().look("failure")
        assert phone.faults == {}


def test_the_checks_see_english_and_clipped_text(page):
    page.open(seed=1).until(lambda: page.run(AT_REST))
    assert "Your hand" in page.run(ENGLISH)
    assert page.run(CLIPPED) == page.run(BROKEN) == []
    page.run("document.querySelector('.sentence').style.width = '70px'")
    assert page.run(CLIPPED)
    assert page.run(BROKEN)


def test_a_switch_changes_the_whole_page_and_keeps_the_game(page):
    page.open(seed=7, speed="instant", lang="es").play(3)
    hand, spanish = page.hand, page.texts("#rules-title, .bar, .sentence, title")
    page.open_sheet("settings")
    assert audit(page) == []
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
    page.open(seed=7, speed="instant", lang="fr").play()
    page.open_sheet("history")
    assert "févr. 2030" in page.find(".past").text


def test_the_workshops_controls_follow_and_its_lesson_stays_in_english(page):
    page.open(workshop=1, lang="de")
    for code, word in (("de", "Regeln"), ("es", "Reglas")):
        page.driver.switch_to.frame(page.find("#workshop-frame iframe"))
        page.until(lambda word=word: word in (page.text("#match") or ""))
        assert page.language == code
        assert "The requests you may make" in page.text('dl[lang="en"]')
        page.driver.switch_to.default_content()
        page.press("close")
        page.open_sheet("settings")
        page.choose("lang", "es")
        page.press("close")
        page.open_sheet("workshop")


def test_a_copy_kept_in_one_language_has_them_all(page, downloads):
    page.open(lang="fr").open_sheet("more")
    page.press("keep")
    page.address = page.until(lambda: next(downloads.glob("*.html"), None)).as_uri()
    assert "Quartett" in page.open(lang="de").text("#rules")
    assert page.open().text("#rules-title") == "How to play Go Fish"


def test_the_three_take_at_most_90_kb_and_most_of_that_follows_python(dist):
    page = (dist / "index.html").read_text(encoding="utf-8")
    assert 0 < cost_of_translations(page.encode()) <= 30_000 * len(shipped())
    assert page.rindex('data-part="library"') < page.index('data-part="translations"')
