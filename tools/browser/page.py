"""Drives the page through its public hooks, as a visitor's own script would."""

import json
from urllib.parse import urlencode

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 60  # Seconds; only a failing test waits this long.


class Page:
    def __init__(self, driver, address):
        self.driver = driver
        self.address = address
        self._undo = []

    def open(self, **parameters):
        self.driver.get(self.address + ("?" + urlencode(parameters) if parameters else ""))
        return self.started()

    def reload(self):
        self.driver.refresh()
        return self.started()

    def started(self):
        self.until(lambda: self.state not in (None, "loading"))
        return self

    def resize(self, width, height):
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)

    def before_load(self, source):
        """Run a script ahead of the page's own, to stand in for a part of the browser."""
        call = self.driver.execute_cdp_cmd
        added = call("Page.addScriptToEvaluateOnNewDocument", {"source": source})
        self._undo.append(("Page.removeScriptToEvaluateOnNewDocument", added))

    def emulate(self, feature, value):
        features = [{"name": feature, "value": value}]
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        self._undo.append(("Emulation.setEmulatedMedia", {"features": []}))

    def upload(self, name, file):
        self.until(lambda: self.all(f'input[type=file][name="{name}"]'))[0].send_keys(str(file))

    def undo(self):
        while self._undo:
            self.driver.execute_cdp_cmd(*self._undo.pop())

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition):
        wait = WebDriverWait(self.driver, PATIENCE, 0.02, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def reach(self, *states):
        return self.until(lambda: (state := self.state) in states and state)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        """The first element on show that matches, once there is one."""
        return self.until(lambda: next((e for e in self.all(selector) if e.is_displayed()), None))

    def click(self, selector):
        element = self.find(selector)
        if "dialog" in selector:  # The driver would aim at a sliver on the edge of the scroll.
            self.run("arguments[0].scrollIntoView({ block: 'nearest' })", element)
        element.click()

    def click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self.driver.execute_cdp_cmd("Input.dispatchMouseEvent", event)

    def press(self, action):
        within = "dialog[open] " if self.all("dialog[open]") else ""
        self.click(f'{within}button[data-action="{action}"]')

    def keys(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def open_sheet(self, name):
        self.click('[data-sheet="menu"]')
        if name != "menu":
            self.click(f'dialog[open] [data-sheet="{name}"]')
        return self.find(f"dialog#{name}")

    def choose(self, key, value):
        named = f'dialog[open] [name="choose:{key}"]'
        selector = f'{named}:is([value="{value}"], [type=checkbox]), {named} [value="{value}"]'
        self.until(lambda: self.all(selector))[0].click()
        self.until(lambda: self.stored("settings")["chosen"].get(key) == value)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.textContent", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
        return self.run(script, selector)

    @property
    def state(self):
        return self.run("return document.body?.dataset.state")

    @property
    def hand(self):
        script = "return [...document.querySelectorAll('[data-hand] [data-card]')]"
        return self.run(script + ".map((card) => card.dataset.card)")

    def count(self, name):
        return int(self.text(f'[data-count="{name}"]'))

    def stat(self, name):
        return self.text(f'[data-stat="{name}"]')

    def stored(self, name):
        text = self.run("return localStorage.getItem(arguments[0])", f"gofish:{name}")
        return json.loads(text or '{"chosen": {}}')

    def ask(self, rank=None):
        """Make a request, going round the hand and the table so that every game ends."""
        made = self.count("requests")
        if targets := self.all("button[data-target]"):
            targets[made // 3 % len(targets)].click()
        buttons = self.all(f'button[data-rank="{rank}"]' if rank else "button[data-rank]")
        buttons[made % len(buttons)].click()
        self.until(lambda: self.count("requests") > made)

    def play(self, requests=None):
        """Play so many requests of our own, or to the end."""
        while self.reach("ask", "over") == "ask" and requests != 0:
            self.ask()
            requests = requests and requests - 1

    def errors(self):
        return [line for line in self.driver.get_log("browser") if line["level"] == "SEVERE"]
