"""Drives the page through its public hooks, as a visitor's own script would."""

import json
import re
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar
from urllib.parse import urlencode

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement

from tools.tab import in_digits

T = TypeVar("T")

PATIENCE = 60  # Seconds; only a failing test waits this long.
# To the sheets that are not in the menu itself.
WAYS: dict[str, list[str]] = {
    **{name: [] for name in ("menu", "daily", "books")},
    **{name: ["menu", "extras"] for name in ("backup", "embed", "about")},
    "lesson": ["menu", "help"],
    "history": ["menu", "statistics"],
}
FIRST_ON_SHOW = """
    const shown = (each) =>
        (each.closest("select") ?? each).checkVisibility({ visibilityProperty: true });
    return [...document.querySelectorAll(arguments[0])].find(shown);
"""
PRESS_IF_ON_SHOW = f"const found = (() => {{{FIRST_ON_SHOW}}})(); found?.click(); return !!found"
# The same requests as `Page.ask` makes, without a dozen calls to the driver for each.
PLAY = """
    const [limit, unseen, done] = arguments;
    const app = document.getElementById("app");
    if (unseen) app.style.display = "none";
    function finish() {
        watcher.disconnect();
        app.style.display = "";
        dispatchEvent(new Event("resize"));
        done();
    }
    const all = (selector) => document.querySelectorAll(selector);
    let asked = 0;
    let lastAskedAt = -1;
    function look() {
        const { state } = document.body.dataset;
        const made = Number(all('[data-count="requests"]')[0]?.textContent);
        if (!(made > lastAskedAt && ["ask", "over"].includes(state))) return;
        if (state === "over" || asked === limit) return finish();
        const [targets, ranks] = [all("button[data-target]"), all("button[data-rank]")];
        targets[Math.floor(made / 3) % targets.length]?.click();
        ranks[made % ranks.length].click();
        asked++;
        lastAskedAt = made;
    }
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { subtree: true, attributes: true, characterData: true });
    look();
"""
NOTE_CLOSING = """
    window.hasClosed = new Promise((resolve) => {
        document.addEventListener("close", () => resolve(), { capture: true, once: true });
    });
"""
HOLD_TIMERS = """{
    const real = setTimeout;
    window.timers = { held: true };
    window.setTimeout = (next, delay) => {
        if (!timers.held || !`${next}`.includes('"timer"')) return real(next, delay);
        Object.assign(timers, { next, delay });
    };
}"""

# Chromium fetches these by itself, and logs an error whenever a page is left meanwhile.
# Whether they are sound is asked of it directly, by `Page.getInstallabilityErrors`.
FOR_INSTALLING = re.compile(r"/icon-\d+\.png\b")
WAITS_FOR_US = "return !!(timers.next ?? document.querySelector('.go-fish, .draw'))"


class Page:
    def __init__(self, driver: WebDriver, address: str) -> None:
        self.driver = driver
        self.address = address
        self._undo: list[tuple[str, Mapping[str, object]]] = []
        driver.set_script_timeout(PATIENCE)

    def open(self, **parameters: object) -> Self:
        self.driver.get(self.address + ("?" + urlencode(parameters) if parameters else ""))
        return self.started()

    def follow_link(self, rest: str = "") -> Self:
        """As most visitors come: sent by a page that is not of this site."""
        self.driver.get("about:blank")
        self.run("location = arguments[0]", self.address + rest)
        return self.started()

    def reload(self) -> Self:
        self.driver.refresh()
        return self.started()

    def started(self) -> Self:
        self.until(lambda: self.state not in (None, "loading"))
        return self

    def devtools(self, command: str, parameters: Mapping[str, object]) -> Any:
        """Chromium only."""
        return self.driver.execute_cdp_cmd(command, dict(parameters))

    def clear_storage(self, *origins: str) -> None:
        """The page is left first, since an open game would save itself again."""
        self.driver.get("about:blank")
        for origin in origins:
            self.devtools("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})

    def resize(self, width: int, height: int) -> None:
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.devtools("Emulation.setDeviceMetricsOverride", metrics)

    def before_load(self, source: str) -> None:
        """Run a script ahead of the page's own, to stand in for a part of the browser."""
        added = self.devtools("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        self._undo.append(("Page.removeScriptToEvaluateOnNewDocument", added))

    def hold_timers(self) -> None:
        """From the next load, the game moves on only by `fire_timer`, or once they are released."""
        self.before_load(HOLD_TIMERS)

    def fire_timer(self) -> None:
        self.run("const { next } = timers; timers.next = null; next()")
        self.until(lambda: self.run(WAITS_FOR_US) or self.state != "wait")

    def release_timers(self) -> None:
        self.run("timers.held = false; timers.next()")

    def emulate(self, feature: str, value: str) -> None:
        features = [{"name": feature, "value": value}]
        self.devtools("Emulation.setEmulatedMedia", {"features": features})
        self._undo.append(("Emulation.setEmulatedMedia", {"features": []}))

    def upload(self, name: str, file: Path) -> None:
        self.until(lambda: self.all(f'input[type=file][name="{name}"]'))[0].send_keys(str(file))

    def undo(self) -> None:
        while self._undo:
            self.devtools(*self._undo.pop())

    def run(self, script: str, *arguments: object) -> Any:
        return self.driver.execute_script(script, *arguments)

    def run_async(self, script: str, *arguments: object) -> Any:
        """The script answers by calling its last argument."""
        return self.driver.execute_async_script(script, *arguments)

    def until(self, condition: Callable[[], T | None]) -> T:
        """Each look takes time from the page, so the longer the wait, the fewer there are."""
        start = time.monotonic()
        while (waited := time.monotonic() - start) < PATIENCE:
            with suppress(StaleElementReferenceException):
                if result := condition():
                    return result
            time.sleep(min(0.015 + waited / 8, 0.25))
        raise TimeoutError(f"the page did not get there within {PATIENCE} s")

    def reach(self, *states: str) -> str:
        return self.until(lambda: state if (state := str(self.state)) in states else None)

    def all(self, selector: str) -> list[WebElement]:
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector: str) -> WebElement:
        """The first element on show that matches, once there is one."""
        element: WebElement = self.until(lambda: self.run(FIRST_ON_SHOW, selector))
        return element

    def click(self, selector: str) -> None:
        element = self.find(selector)
        if "dialog" in selector:  # The driver would aim at a sliver on the edge of the scroll.
            self.run("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        element.click()

    def click_at(self, x: float, y: float, when: float | None = None) -> None:
        """`when` is in seconds since 1970."""
        stamp = {} if when is None else {"timestamp": when}
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self.devtools("Input.dispatchMouseEvent", event | stamp)

    def press(self, action: str) -> None:
        within = "dialog[open] " if self.all("dialog[open]") else ""
        button = f'{within}button[data-action="{action}"]'
        if action != "close":
            self.click(button)
            return
        # The page hears of it a moment later, and would then close whatever had been opened since.
        self.run(NOTE_CLOSING)
        self.click(button)
        self.run("return hasClosed")

    def keys(self, *keys: str) -> None:
        ActionChains(self.driver).send_keys(*keys).perform()

    def open_sheet(self, name: str) -> WebElement:
        """By a script's clicks; a mouse's are slow."""
        way = WAYS.get(name, ["menu"])
        for step in [*way, name]:
            within = "dialog[open] " if way and step != "menu" else ""
            self.until(partial(self.run, PRESS_IF_ON_SHOW, f'{within}[data-sheet="{step}"]'))
        return self.find(f"dialog#{name}")

    def pass_gate(self) -> None:
        self.click('[data-sheet="gate"]')
        box = self.find("#gate-answer")
        box.send_keys(in_digits(self.text("[data-gate-question]"), self.language), Keys.ENTER)
        self.find("#grown_ups legend")

    def choose(self, key: str, value: str) -> None:
        named = f'dialog[open] [name="choose:{key}"]'
        selector = f'{named}:is([value="{value}"], [type=checkbox]), {named} [value="{value}"]'
        before = self.run("return JSON.stringify(localStorage)")
        control = self.until(lambda: self.all(selector))[0]
        if not control.is_selected() or control.get_attribute("type") == "checkbox":
            control.click()
            self.until(lambda: self.run("return JSON.stringify(localStorage)") != before)

    def text(self, selector: str) -> Any:
        return self.run("return document.querySelector(arguments[0])?.textContent", selector)

    def texts(self, selector: str) -> Any:
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    def keeps(self, file: str) -> Any:
        """For offline use."""
        return self.run("return caches.match(arguments[0]).then(Boolean)", file)

    @property
    def is_controlled(self) -> Any:
        """By the service worker."""
        return self.run("return !!navigator.serviceWorker.controller")

    @property
    def state(self) -> Any:
        return self.run("return document.body?.dataset.state")

    @property
    def language(self) -> Any:
        return self.run("return document.documentElement.lang")

    @property
    def hand(self) -> Any:
        script = "return [...document.querySelectorAll('[data-hand] [data-card]')]"
        return self.run(script + ".map((card) => card.dataset.card)")

    def count(self, name: str) -> int:
        return int(self.text(f'[data-count="{name}"]'))

    def stat(self, name: str) -> Any:
        return self.text(f'[data-stat="{name}"]')

    def stored(self, name: str) -> Any:
        text = self.run("return localStorage.getItem(arguments[0])", f"gofish:{name}")
        return json.loads(text or '{"chosen": {}}')

    @property
    def save(self) -> Any:
        """What storage holds for the game that was last on the full page's table."""
        origin = self.stored("last")["places"][""][0]
        return self.stored("game" if origin == "usual" else f"game:{origin}")

    def ask(self, rank: str | None = None) -> None:
        """Click a request, going round the hand and the table so that every game ends."""
        made = self.count("requests")
        if targets := self.all("button[data-target]"):
            targets[made // 3 % len(targets)].click()
        buttons = self.all(f'button[data-rank="{rank}"]' if rank else "button[data-rank]")
        buttons[made % len(buttons)].click()
        self.until(lambda: self.count("requests") > made)

    def play(self, requests: int | None = None) -> None:
        """Play so many requests of our own, or to the end, by a script's clicks."""
        self.run_async(PLAY, requests, False)

    def skip(self, requests: int | None = None) -> None:
        """The same with the table hidden meanwhile, since laying it out is most of the time."""
        self.run_async(PLAY, requests, True)

    def errors(self) -> list[object]:
        log = self.driver.execute("getLog", {"type": "browser"})["value"]
        severe = [line for line in log if line["level"] == "SEVERE"]
        return [line for line in severe if not FOR_INSTALLING.search(line["message"])]
