"""Random clicks and keys on the real page. It must log no error and never be stuck."""

import random

from selenium.webdriver import Keys

from tools.browser.drivers import chromium
from tools.browser.hosts import serving
from tools.browser.page import Page
from tools.node import DIST

KEYS = [
    *"hnplsdg 2345678901ajqkbvr",
    Keys.TAB,
    Keys.ESCAPE,
    Keys.ESCAPE,
    Keys.LEFT,
    Keys.RIGHT,
    Keys.UP,
]
NATIVE = "[data-action=fullscreen], [data-action=print]"
# The centre of a random control. Native pickers and frames are beyond the page's own code.
SPOT = """
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const all = [...within.querySelectorAll(arguments[1] < 0.5 && within === document
        ? ".table button" : "button, input:not([type=file])")]
        .filter((each) => each.checkVisibility() && !each.matches(arguments[2]));
    const chosen = all[Math.floor(arguments[0] * all.length)] ?? within;
    chosen.scrollIntoView?.({ block: "center" });
    const box = chosen.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
"""
# One step towards a request: get out of any dialog, then press whatever the table offers.
GO_ON = """
    const exits = ["[data-action=cancel]", "dialog[open] [data-action=close]"];
    const offers = [...exits, "button[data-lead]", ".result button"];
    offers.push("[data-give]", ".go-fish", "[data-rank]");
    offers.map((each) => document.querySelector(each)).find(Boolean)?.click();
    return +document.querySelector('[data-count="requests"]').textContent;
"""
# The page draws its deals from here, so a seed brings back the same ones.
ENTROPY = "crypto.getRandomValues = (numbers) => numbers.fill({})"


def _make_a_request(page: Page) -> None:
    made = page.run(GO_ON)
    page.until(lambda: page.run(GO_ON) != made)


def _leave_childrens_screen(page: Page) -> None:
    """No random click would."""
    page.until(lambda: page.run(GO_ON) is not None and not page.all("dialog[open]"))
    page.pass_gate()
    page.press("usual")
    page.find(".bar")


def run(count: int, seed: int) -> None:
    chance = random.Random(seed)
    with serving(DIST) as origin, chromium() as driver:
        page = Page(driver, origin + "/")
        page.before_load(ENTROPY.format(seed))
        page.open(speed="instant")
        page.devtools("Browser.setDownloadBehavior", {"behavior": "deny"})
        for step in range(1, count + 1):
            if chance.random() < 0.7:
                page.click_at(*page.run(SPOT, chance.random(), chance.random(), NATIVE))
            else:
                page.keys(chance.choice(KEYS))
            if step % 50 == 0:
                if page.all(".childrens") and chance.random() < 0.5:
                    _leave_childrens_screen(page)
                _make_a_request(page)
                assert not (errors := page.errors()), f"step {step}: {errors}"
                assert not page.all('[data-notice="restarted"]'), f"step {step}: Python failed"
            if step % 500 == 0:
                page.until(lambda: page.run(GO_ON) is not None and not page.all("dialog[open]"))
                page.reload()
        print(f"{count:,} clicks and keys: no console error, and play could always go on.")
