"""What the browser is told about an icon on the home screen."""

import json

from tests.helpers.browser import SPEAKS
from tools.browser.page import Page

AS_SAFARI = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"
METAS = "return [...document.querySelectorAll('meta')].map((each) => [each.name, each.content])"


def installed(page):
    """The identity, address and manifest that Chromium itself would install."""
    assert page.devtools("Page.getInstallabilityErrors", {}) == {"installabilityErrors": []}
    read = page.devtools("Page.getAppManifest", {})
    assert read["errors"] == []
    return read["manifest"]["id"], read["manifest"]["startUrl"], json.loads(read["data"])


def test_each_game_is_an_app_of_its_own_whose_icon_opens_it(page):
    home = page.address
    page.address += "index.html"
    usual, usual_icon, _ = installed(page.open())
    assert usual == home  # As in earlier releases, whose installed apps must stay the same app.
    hand = page.hand
    page.press("children")
    page.find(".childrens [data-rank]")
    page.ask()
    childrens, childrens_icon, _ = installed(page)
    deck, deck_icon, _ = installed(page.open(words="uno,dos,tres,cuatro,cinco,seis"))
    assert len({usual, childrens, deck}) == 3

    def tap(icon):
        page.driver.get("about:blank")
        return Page(page.driver, icon).open()

    assert (tap(usual_icon).hand, page.driver.current_url) == (hand, home)
    assert tap(childrens_icon).all(".childrens")
    assert "cuatro" in tap(deck_icon).run("return location.search")


def test_the_manifest_is_in_the_language_on_show(page):
    page.before_load(SPEAKS % "['es-MX']")
    manifest = installed(page.open())[2]
    assert (manifest["lang"], manifest["name"]) == ("es", "¡A pescar!")
    assert "Play" not in manifest["description"]
    page.open_sheet("settings")
    page.choose("lang", "de")
    assert installed(page)[2]["name"] == "Geh fischen"


def test_safari_gets_no_manifest_to_hold_it_to_the_visits_first_game(page):
    """Without one, iOS takes the page's address and these tags when the icon is made."""
    page.before_load(AS_SAFARI)
    page.open(lang="de").press("children")
    page.find(".childrens [data-rank]")
    assert "children=1" in page.driver.current_url
    assert not page.all("link[rel=manifest]")
    assert page.all("link[rel=apple-touch-icon]")
    metas = dict(page.run(METAS))
    assert metas["apple-mobile-web-app-capable"] == "yes"
    assert metas["apple-mobile-web-app-title"] == "Geh fischen"
