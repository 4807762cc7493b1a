"""The hosted site: privacy, offline use, new releases and the copy to keep."""

import os
import re
import shutil

import pytest

from tests.helpers.browser import CONTROLLED, KEPT, NO_PYTHON
from tools.browser.drivers import BRIEF_VISITS, chromium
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


def cache_names(page):
    return page.run_async("caches.keys().then(arguments[0])")


def test_it_asks_no_other_origin_and_sets_no_cookie(origin, tmp_path):
    site = f"{origin}/whole/"
    log = tmp_path / "network.json"
    with chromium([*BRIEF_VISITS, f"--log-net-log={log}"]) as driver:
        own = Page(driver, site).open(speed="instant", ranks=6)
        own.skip()
        own.until(lambda: own.run(CONTROLLED))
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
        page.until(lambda: page.run(CONTROLLED))
        problems = page.driver.execute_cdp_cmd("Page.getInstallabilityErrors", {})
        assert problems == {"installabilityErrors": []}
        page.open_sheet("workshop")
        page.until(lambda: page.run_async(KEPT, "workshop.html"))
    assert page.open().state == "paused"
    page.open_sheet("workshop")
    assert page.find("#workshop iframe")
    page.errors()  # The check for a new release fails, as it must.


@pytest.mark.parametrize("spoilt", ["manifest.webmanifest", "icon-*.png"])
def test_a_file_for_installing_that_does_not_arrive_stops_only_the_installing(
    spoilt, root, page, tmp_path
):
    site = shutil.copytree(root / "light", tmp_path / "site")
    for file in site.glob(spoilt):
        file.unlink()
    page.before_load("delete Navigator.prototype.serviceWorker")
    with serving(site) as origin:
        page.address = origin + "/"
        page.open().until(lambda: page.all("link[rel=manifest]"))
        assert page.devtools("Page.getInstallabilityErrors", {})["installabilityErrors"]
        page.run("console.error('our own')")
        (only,) = page.errors()
    assert "our own" in only["message"]


def test_a_new_release_is_taken_whole_and_keeps_the_game(root, page, tmp_path):
    site = shutil.copytree(root / "light", tmp_path / "site")
    release = re.search(r'RELEASE="(\w+)"', (site / "service-worker.js").read_text())[1]

    def deploy(name):
        (site / name).write_bytes((site / name).read_bytes().replace(release.encode(), b"newer"))
        os.utime(site / name, (2**31, 2**31))  # Dates have whole seconds, too coarse for a test.

    with serving(site) as origin:
        page.address = origin + "/"
        page.open(seed=1, speed="instant").play(1)
        page.until(lambda: page.run(CONTROLLED))
        page.run_async("caches.open('neighbour').then(() => arguments[0]())")
        deploy("service-worker.js")  # Half a deploy, as a lagging cache would show it.
        assert page.run_async(TRY_TO_INSTALL) == "redundant"
        assert release in page.reload().text("#build")
        deploy("index.html")
        # The reload began a check of its own, which may have fetched the old page.
        page.until(lambda: page.run_async(CHECK) and page.all('[data-action="retry"]'))
        page.press("retry")
        page.until(lambda: "newer" in (page.text("#build") or ""))
        assert (page.started().state, page.count("own-requests")) == ("paused", 1)
        assert sorted(cache_names(page)) == [f"gofish:{origin}/#newer", "neighbour"]
    page.errors()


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
