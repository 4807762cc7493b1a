import shutil

import pytest

from tests.helpers.browser import SUB_PATH
from tools.browser.drivers import ENGINES, chromium
from tools.browser.hosts import serving
from tools.browser.page import Page
from tools.node import ROOT

# The shuffles and the bots' seeds all come from these numbers.
SEEDED = "crypto.getRandomValues = (numbers) => numbers.fill(1 + localStorage.length)"


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        metafunc.parametrize("engine", metafunc.config.getoption("engines").split(","))


@pytest.fixture(scope="session")
def dist():
    if not (ROOT / "dist" / "index.html").exists():
        pytest.fail("there is no dist/index.html: run python3 build.py")
    return ROOT / "dist"


@pytest.fixture(scope="session")
def lone_file(dist, tmp_path_factory):
    return shutil.copy(
        dist / "index.html", tmp_path_factory.mktemp("lone") / "go fish.html"
    ).as_uri()


@pytest.fixture(scope="session")
def root(dist, tmp_path_factory):
    """A web server's folder, with the site under a sub-path."""
    folder = tmp_path_factory.mktemp("root")
    shutil.copytree(dist, folder / SUB_PATH)
    return folder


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
    page = Page(driver, f"{origin}/{SUB_PATH}/")
    page.resize(900, 620)
    page.before_load(f"if (top === self) {SEEDED}")
    if not request.node.get_closest_marker("offline_copy"):  # Keeping one is a tenth of a test.
        page.before_load("delete Navigator.prototype.serviceWorker")
    yield page
    errors = page.errors()
    for handle in driver.window_handles[1:]:
        driver.switch_to.window(handle)
        driver.close()
    driver.switch_to.window(driver.window_handles[0])
    page.undo()
    page.clear_storage(origin)  # A later test may be given the same port.
    assert not errors


@pytest.fixture
def any_driver(engine):
    with ENGINES[engine]() as session:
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
