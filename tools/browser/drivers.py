"""Starts each browser with a fresh profile and no traffic of its own."""

import os
import subprocess
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver

from tools.browser.programs import is_root, require_browser

CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--disable-dev-shm-usage",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1000,800",
)
# A test leaves its page within seconds, before optimising wasm has repaid its cost.
# Never measure speed with these.
BRIEF_VISITS = (
    "--js-flags=--liftoff-only --wasm-lazy-validation",
    "--disable-smooth-scrolling",
    "--kiosk",  # Nobody looks at the browser's own toolbar, which is slow to paint.
    "--disable-features=SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "InitialWebUI,WebUIReloadButton,OptimizationHints,Translate,"
    # So that one process shows page after page.
    "RenderDocument,PaintHolding,BackForwardCache,ProactivelySwapBrowsingInstance",
)


@contextmanager
def chromium(
    flags: Iterable[str] = BRIEF_VISITS,
    preferences: Mapping[str, object] | None = None,
    waits_for_load: bool = True,
) -> Iterator[WebDriver]:
    browser, driver = require_browser("chromium")
    options = webdriver.ChromeOptions()
    if browser:
        options.binary_location = browser
    for flag in (*CHROMIUM_FLAGS, *flags):
        options.add_argument(flag)
    if is_root():
        options.add_argument("--no-sandbox")
    options.add_experimental_option("prefs", dict(preferences or {}))
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.page_load_strategy = "normal" if waits_for_load else "none"
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as session:
        yield session


@contextmanager
def firefox() -> Iterator[WebDriver]:
    browser, driver = require_browser("firefox")
    options = webdriver.FirefoxOptions()
    if browser:
        options.binary_location = browser
    options.add_argument("--headless")
    # Automation relaxes file:// unless told not to, which would hide what players meet.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as session:
        yield session


@contextmanager
def webkit() -> Iterator[WebDriver]:
    browser, driver, xvfb = map(str, require_browser("webkit"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            assert screen.stdout
            settings = {**os.environ, "DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(driver, env=settings)
            with webdriver.WebKitGTK(options, service) as session:
                yield session
        finally:
            screen.terminate()


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
