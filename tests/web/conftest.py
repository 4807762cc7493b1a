import shutil

import pytest

from tests.helpers.gallery import Gallery
from tests.helpers.light_site import copy_site, doors, with_pseudo_language
from tools.browser.drivers import ENGINES, chromium
from tools.browser.hosts import serving
from tools.browser.page import Page
from tools.node import DIST

# The shuffles and the bots' seeds all come from these numbers.
SEEDED = "crypto.getRandomValues = (numbers) => numbers.fill(1 + localStorage.length)"


def pytest_generate_tests(metafunc):
    engines = metafunc.config.getoption("engines").split(",")
    if "engine" in metafunc.fixturenames:
        metafunc.parametrize("engine", engines)
    if "other_engine" in metafunc.fixturenames:
        metafunc.parametrize("other_engine", [each for each in engines if each != "chromium"])


@pytest.fixture(scope="session")
def dist():
    if not (DIST / "index.html").exists():
        pytest.fail("there is no dist/index.html: run python3 build.py")
    return DIST


@pytest.fixture(scope="session")
def root(dist, tmp_path_factory):
    """A web server's folder, with three copies of the site, each under a sub-path."""
    folder = tmp_path_factory.mktemp("root")
    with doors() as address:
        shutil.copytree(dist, folder / "whole")
        copy_site(dist, folder / "light", address)
        copy_site(dist, folder / "whole-workshop", address, keeps_workshop=True)
        yield folder


@pytest.fixture(scope="session")
def pseudo_page(root):
    page = with_pseudo_language((root / "light" / "index.html").read_text(encoding="utf-8"))
    (root / "pseudo.html").write_text(page, encoding="utf-8")
    return "pseudo.html"


@pytest.fixture
def origin(root):
    """A port of its own gives each test an origin, and so a storage, of its own."""
    with serving(root) as address:
        yield address


@pytest.fixture(scope="session")
def driver():
    with chromium() as session:
        yield session


@pytest.fixture
def page(driver, origin, request):
    """The real shell and the real door, with no Pyodide between them."""
    page = Page(driver, f"{origin}/light/")
    page.resize(900, 620)
    offline_copy = request.node.get_closest_marker("offline_copy")
    without_one = "" if offline_copy else "delete Navigator.prototype.serviceWorker"
    page.before_load(f"if (top === self) {SEEDED}; {without_one}")
    yield page
    errors = page.errors()
    for handle in driver.window_handles[1:]:
        driver.switch_to.window(handle)
        driver.close()
    driver.switch_to.window(driver.window_handles[0])
    page.undo()
    page.clear_storage(origin, "file://")  # A later test may be given the same port.
    assert not errors + page.errors()  # What leaving logs is this test's, not the next one's.


@pytest.fixture
def whole_page(page, origin):
    """As it ships. Each load starts Pyodide, which takes seconds."""
    page.address = f"{origin}/whole/"
    return page


@pytest.fixture
def gallery(page):
    return Gallery(page)


@pytest.fixture
def any_driver(engine, request):
    if engine == "chromium":
        yield request.getfixturevalue("page").driver
    else:
        with ENGINES[engine]() as session:
            yield session


@pytest.fixture
def other_driver(other_engine):
    with ENGINES[other_engine]() as session:
        yield session


@pytest.fixture
def downloads(driver, tmp_path):
    behaviour = {"behavior": "allow", "downloadPath": str(tmp_path)}
    driver.execute_cdp_cmd("Browser.setDownloadBehavior", behaviour)
    return tmp_path


@pytest.fixture
def phone(page):
    page.resize(360, 640)
    page.devtools("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5})
    yield page
    page.devtools("Emulation.setTouchEmulationEnabled", {"enabled": False})
