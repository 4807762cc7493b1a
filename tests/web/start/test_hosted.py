"""The hosted site: privacy, offline use, new releases and the copy to keep."""

import re
import shutil

import pytest

from tests.helpers.browser import NO_PYTHON
from tools.browser.drivers import BRIEF_VISITS, chromium
from tools.browser.github_pages import GitHubPages, deploy
from tools.browser.hosts import serving
from tools.browser.page import Page

pytestmark = pytest.mark.offline_copy

TRY_TO_INSTALL = """
    navigator.serviceWorker.ready.then((registration) => {
        registration.onupdatefound = () => {
            const worker = registration.installing;
            worker.onstatechange = () => arguments[0](worker.state);
        };
        registration.update();
    });
"""
CHECK = "navigator.serviceWorker.ready.then((each) => each.update()).then(() => arguments[0](true))"


@pytest.fixture
def site(root, tmp_path):
    """A copy to deploy over."""
    return shutil.copytree(root / "light", tmp_path / "site")


def copies_sent(host, name):
    """Since this was last asked about that file."""
    return round(host.sent.pop(name, 0) / len(host.body(name)))


def workshop_state(page):
    page.open_sheet("workshop")
    settled = '#workshop:is([data-frame="ready"], [data-frame="outdated"])'
    return page.find(settled).get_attribute("data-frame")


def cache_names(page):
    return page.run_async("caches.keys().then(arguments[0])")


def test_it_asks_no_other_origin_and_sets_no_cookie(origin, tmp_path):
    site = f"{origin}/whole/"
    log = tmp_path / "network.json"
    with chromium([*BRIEF_VISITS, f"--log-net-log={log}"]) as driver:
        own = Page(driver, site).open(speed="instant", ranks=6)
        own.skip()
        own.until(lambda: own.is_controlled)
        assert driver.execute_cdp_cmd("Storage.getCookies", {})["cookies"] == []
    # The browser's own log sees every request, those of workers too, and who made it.
    started = [line for line in log.read_text().splitlines() if f'"initiator":"{origin}"' in line]
    asked = {re.search(r'"url":"([^"]*)"', line)[1] for line in started}
    assert f"{site}service-worker.js" in asked
    assert all(address.startswith(site) for address in asked)


def test_the_policy_stops_injected_scripts_and_connections(whole_page):
    page = whole_page
    page.before_load(NO_PYTHON)
    page.driver.get(page.address)
    page.run("document.body.append(Object.assign(document.createElement('script'), {text: 'x=1'}))")
    fetched = "fetch(location.href).then(() => true, () => false).then(arguments[0])"
    assert not page.run_async(fetched)
    assert page.run("return window.x") is None
    refusals = " ".join(each["message"] for each in page.errors())
    assert "script-src" in refusals
    assert "connect-src" in refusals


def test_after_one_visit_it_installs_and_opens_offline(root, page):
    with serving(root) as origin:
        page.address = f"{origin}/light/"
        page.open(seed=1, speed="instant").play(1)
        page.until(lambda: page.is_controlled)
        problems = page.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})
        assert problems == {"installabilityErrors": []}
        page.open_sheet("workshop")
        page.until(lambda: page.keeps("workshop.html"))
    assert page.open().state == "paused"
    page.open_sheet("workshop")
    assert page.find("#workshop iframe")
    page.errors()  # The check for a new release fails, as it must.


def test_icons_that_do_not_arrive_stop_only_the_installing(site, page):
    for file in site.glob("icon-*.png"):
        file.unlink()
    page.before_load("delete Navigator.prototype.serviceWorker")
    with serving(site) as origin:
        page.address = origin + "/"
        page.open().until(lambda: page.all("link[rel=manifest]"))
        assert page.devtools("Page.getInstallabilityErrors", {})["installabilityErrors"]
        page.run("console.error('our own')")
        (only,) = page.errors()
    assert "our own" in only["message"]


def test_a_new_release_is_taken_whole_and_keeps_the_game(site, page):
    with serving(site) as origin:
        page.address = origin + "/"
        page.open(seed=1, speed="instant").play(1)
        page.until(lambda: page.is_controlled)
        page.run_async("caches.open('neighbour').then(() => arguments[0]())")
        deploy(site, "newer", "service-worker.js")  # As a lagging cache would show it.
        assert page.run_async(TRY_TO_INSTALL) == "redundant"
        assert "newer" not in page.reload().text("#build")
        deploy(site, "newer", "index.html")
        # The reload began a check of its own, which may have fetched the old page.
        page.until(lambda: page.run_async(CHECK) and page.all('[data-action="retry"]'))
        page.press("retry")
        page.until(lambda: "newer" in (page.text("#build") or ""))
        assert (page.started().state, page.count("own-requests")) == ("paused", 1)
        assert sorted(cache_names(page)) == [f"gofish:{origin}/#newer", "neighbour"]
    page.errors()


def test_a_first_visit_and_a_new_release_each_cost_one_copy(site, page):
    address = "index.html?children=1&theme=DARK"  # Which the page then spells in its own way.
    with GitHubPages(site.iterdir()).serving() as host:
        page.address = f"{host.origin}/"
        page.follow_link(address).until(lambda: page.is_controlled)
        page.open()
        assert copies_sent(host, "index.html") == 1
        deploy(site, "newer")
        page.open().find('[data-notice="outdated"]')
        assert "newer" in page.reload().text("#build")
        assert (copies_sent(host, "index.html"), copies_sent(host, "workshop.html")) == (1, 0)


def test_a_class_link_keeps_the_workshop_through_a_new_release(site, any_driver):
    with GitHubPages(site.iterdir()).serving() as host:
        page = Page(any_driver, f"{host.origin}/")
        page.follow_link("?workshop=1").find('#workshop[data-frame="ready"]')
        page.until(lambda: page.keeps("workshop.html"))
        assert (copies_sent(host, "index.html"), copies_sent(host, "workshop.html")) == (1, 1)
        deploy(site, "newer")
        page.open().find('[data-notice="outdated"]')
        assert (copies_sent(host, "index.html"), copies_sent(host, "workshop.html")) == (1, 1)
    assert "newer" in page.open(workshop=1).text("#build")
    assert page.find('#workshop[data-frame="ready"]')
    if any_driver.name == "chrome":
        page.errors()  # The check for a new release fails, as it must.


def test_a_host_that_drops_the_workshop_can_still_bring_a_new_release(site, page):
    with serving(site) as origin:
        page.address = f"{origin}/"
        page.open(workshop=1).until(lambda: page.keeps("workshop.html"))
        (site / "workshop.html").unlink()
        deploy(site, "newer", "index.html", "service-worker.js")
        assert page.open().find('[data-notice="outdated"]')


def test_one_reload_mends_a_workshop_that_is_newer_than_the_page(site, page):
    with GitHubPages(site.iterdir()).serving() as host:
        page.address = f"{host.origin}/"
        page.open().until(lambda: page.is_controlled)
        deploy(site, "newer")
        assert workshop_state(page) == "outdated"
        assert "newer" in page.reload().text("#build")
        assert workshop_state(page) == "ready"
        assert copies_sent(host, "workshop.html") == 1


def test_with_no_service_worker_a_new_page_does_not_get_the_cached_workshop(site, page):
    page.before_load("delete Navigator.prototype.serviceWorker")
    with GitHubPages(site.iterdir()).serving() as host:
        page.address = f"{host.origin}/"
        assert workshop_state(page.open()) == "ready"
        deploy(site, "newer")
        assert "newer" in page.reload().text("#build")
        assert workshop_state(page) == "ready"


def test_the_menu_gives_the_game_as_one_file_in_every_language(whole_page, downloads):
    page = whole_page.open(speed="instant", lang="fr")
    page.play(1)
    page.open_sheet("extras")
    page.press("keep")
    page.until((downloads / "go-fish.html").exists)
    kept = Page(page.driver, (downloads / "go-fish.html").as_uri()).open(lang="de")
    assert (kept.count("requests"), "Quartett" in kept.text("#rules")) == (0, True)
    kept.open_sheet("settings")
    kept.choose("lang", "en")
    kept.until(lambda: kept.text("#rules-title") == "How to play Go Fish")
    kept.press("close")
    assert "Mozilla Public License" in kept.open_sheet("about").text
    assert len(kept.all("#rules")) == len(kept.all("#own-figures dl")) == 1
    assert "example.org" in kept.text("#embed-code")
