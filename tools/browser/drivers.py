"""Starts each browser with a fresh profile and no traffic of its own."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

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


@contextmanager
def chromium(flags=(), preferences=None, waits_for_load=True):
    browser, driver = require_browser("chromium")
    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in (*CHROMIUM_FLAGS, *flags, *["--no-sandbox"] * is_root()):
        options.add_argument(flag)
    options.add_experimental_option("prefs", preferences or {})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    options.page_load_strategy = "normal" if waits_for_load else "none"
    with webdriver.Chrome(options, webdriver.ChromeService(driver)) as session:
        yield session


@contextmanager
def firefox():
    browser, driver = require_browser("firefox")
    options = webdriver.FirefoxOptions()
    options.binary_location = browser
    options.add_argument("--headless")
    # Automation relaxes file:// unless told not to, which would hide what players meet.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as session:
        yield session


@contextmanager
def webkit():
    browser, driver, xvfb = require_browser("webkit")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = browser
    options.add_argument("--automation")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1280x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            settings = {**os.environ, "DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(driver, env=settings)
            with webdriver.WebKitGTK(options, service) as session:
                yield session
        finally:
            screen.terminate()


ENGINES = {"chromium": chromium, "firefox": firefox, "webkit": webkit}
