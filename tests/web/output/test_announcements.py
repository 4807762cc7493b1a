"""Playing without sight."""

import re

import pytest
from selenium.webdriver import Keys

from gofish import replay
from tests.helpers.browser import LISTENER, focused
from tests.helpers.looks import audit

SHEETS = "menu setup settings more help statistics history notebook log share backup embed about"
SHEETS += " words print lesson"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_on_any_screen(page, theme):
    page.resize(*{"light": (900, 620), "dark": (360, 640)}[theme])
    table = {"seed": 7, "opponent": "casual", "speed": "instant"}
    found = {"start": audit(page.open(**table, theme=theme, rules="nonsense"))}
    page.press("dismiss")
    page.play(4)
    for action in ("hint", "pause", "new"):
        page.press(action)
        page.find({"hint": ".tip", "pause": ".panel", "new": "#question"}[action])
        found[action] = audit(page)
    page.press("cancel")
    page.until(lambda: not page.all("dialog[open]"))
    page.press("resume")
    page.play()
    found["end"] = audit(page)
    page.press("review")
    page.find(".review")
    page.press("fairness")
    page.click('.review[aria-busy="false"] .findings [data-action="seek"]')
    found["review"] = audit(page)
    page.press("close")
    page.click('.result [data-action="new"]')
    for name in SHEETS.split():
        page.open_sheet(name)
        page.find(f"#{name} .body > *")
        found[name] = audit(page)
        page.press("close")
    page.open_sheet("setup")
    page.choose("players", "6")
    page.choose("player-3", "person")
    page.press("close")
    found["cover"] = audit(page)
    page.press("uncover")
    page.reach("ask")
    found["six seats"] = audit(page)
    page.open_sheet("words").find_element("id", "word-list").send_keys("a,b,c,d,e|f,g")
    page.find(".samples")
    found["a list"] = audit(page)
    page.press("close")
    page.press("children")
    page.find(".childrens [data-rank]")
    found["children"] = audit(page)
    page.click('[data-sheet="gate"]')
    page.find("#gate-answer")
    found["gate"] = audit(page)
    page.press("close")
    page.pass_gate()
    found["grown-ups"] = audit(page)
    page.click('[name="choose:player-1"][value="person"]')
    page.click('dialog[open] [name="choose:speed"][value="fast"]')
    page.press("close")
    page.ask()
    page.find(".go-fish")
    found["open hands"] = audit(page)
    page.before_load("delete window.WebAssembly")
    found["error"] = audit(page.reload())
    assert not any(found.values()), "\n".join(
        f"{name}: {each}" for name, each in found.items() if each
    )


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
    page.open(seed=11, speed="instant")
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
    activate(*named(".*Open the"))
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
