"""Playing without sight."""

import re

from selenium.webdriver import Keys

from gofish import replay
from tests.helpers.browser import LISTENER, focused


def test_a_game_from_announcements_and_accessible_names_alone(page):
    def named(pattern):
        tree = page.driver.execute_cdp_cmd("Accessibility.getFullAXTree", {})["nodes"]
        buttons = [node for node in tree if node.get("role", {}).get("value") == "button"]
        return [node for node in buttons if re.match(pattern, node["name"]["value"])]

    def activate(node):
        call = page.driver.execute_cdp_cmd
        call("DOM.focus", {"backendNodeId": node["backendDOMNodeId"]})
        page.keys(Keys.ENTER)

    def next_call(after):
        calls = r"Your turn\.$|.*(win|tie)"
        return page.until(
            lambda: len(h := page.run("return heard")) > after and re.match(calls, h[-1]) and h
        )

    page.before_load(LISTENER)
    page.open(seed=11, speed="instant", ranks=6)
    heard = next_call(0)
    while heard[-1] == "Your turn.":
        requests = named("Ask for")
        activate(requests[len(heard) % len(requests)])
        heard = next_call(len(heard))
    told = [line for line in heard if " asked " in line]
    assert len(told) == len(replay(page.save).requests)
    for _ in range(2):
        activate(*named("Say the last exchange"))
    assert page.until(lambda: page.run("return heard")[len(heard) :] == [told[-1]] * 2)
    activate(*named("Log"))
    assert told == page.until(lambda: page.texts(".log li"))[-2::-1]


def test_a_hands_on_game_by_keyboard_and_announcements_alone(page):
    calls = r"Your turn\.$|draw from the pond\.$|Hand over your|win|tie"
    page.before_load(LISTENER)
    page.open(seed=11, speed="instant", hands_on="on", ranks=6).keys(Keys.ARROW_RIGHT)
    count, moves = 0, set()

    def next_call():
        heard = page.run("return heard")
        return len(heard) > count and re.search(calls, heard[-1]) and heard

    while not re.search("win|tie", (heard := page.until(next_call))[-1]):
        count = len(heard)
        if wanted := re.search(r"Hand over your (\w+)", heard[-1]):
            for _ in range(6):
                if wanted[1] not in focused(page).accessible_name:
                    page.keys(Keys.ARROW_RIGHT)
            if wanted[1] not in focused(page).accessible_name:
                page.keys(Keys.ARROW_UP)
        elif heard[-1] == "Your turn.":
            page.keys(*[Keys.ARROW_RIGHT] * (count % 3))
        moves.add(focused(page).accessible_name.split()[0])
        page.keys(Keys.ENTER)
    assert moves == {"Ask", "Draw", "Hand", "Go"}


def test_what_happens_behind_a_dialog_is_announced_inside_it(page):
    page.open(seed=3, speed="instant").play(1)
    page.open_sheet("menu")
    page.run("localStorage.clear(); dispatchEvent(new StorageEvent('storage'))")
    page.until(lambda: "storage was cleared" in page.text("#menu [aria-live]"))
