"""Playing without a mouse, without sight and without reading."""

import re

import pytest
from selenium.webdriver import Keys

from gofish import replay
from tools.node import MODULES

SHEETS = "menu setup settings more help statistics history notebook log share backup embed about"
SHEETS += " words print lesson"
AUDIT = """
    const rules = { "target-size": { enabled: true } };
    const options = { rules, iframes: false, resultTypes: ["violations"] };
    axe.run(document, options).then(({ violations }) => arguments[0](
        violations.map((each) => `${each.id}: ${each.nodes.map((node) => node.html.slice(0, 150))}`)
    ));
"""
SMALL_TARGETS = """
    const within = document.querySelector("dialog[open]") ?? document;
    return [...within.querySelectorAll("button, a, select, summary, input")].filter((each) => {
        const { width, height } = (each.closest(".toggle") ?? each).getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.5;
    }).map((each) => each.outerHTML.slice(0, 120));
"""
AT_REST = """
    const ends = (each) => each.effect.getComputedTiming().endTime < 2500; // Not the idle cues.
    return !document.getAnimations().some(ends);
"""
SIDEWAYS = "return document.documentElement.scrollWidth > innerWidth"
LISTENER = """
    window.heard = [];
    new MutationObserver((changes) => changes.forEach((change) => {
        if (change.target.matches?.("[aria-live=polite][role=log]")) {
            heard.push(...[...change.addedNodes].map((node) => node.textContent));
        }
    })).observe(document, { childList: true, subtree: true });
"""


def audit(page):
    if not page.run("return !!window.axe"):
        page.run((MODULES / "axe-core" / "axe.min.js").read_text())
        # Python has started, and axe would read its megabytes of base64 on every screen.
        page.run(
            "document.querySelectorAll('#worker, [data-part]').forEach((each) => each.remove())"
        )
    page.until(lambda: page.run(AT_REST))
    return page.run_async(AUDIT) + page.run(SMALL_TARGETS)


def focused(page):
    return page.driver.switch_to.active_element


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


def test_a_game_by_keyboard_alone_never_loses_the_focus(page):
    page.open(seed=3, speed="instant", players=3)
    page.keys(Keys.ARROW_RIGHT)
    assert focused(page).get_attribute("data-rank") == page.hand[0][:-1]
    while page.reach("ask", "over") == "ask":
        made = page.count("requests")
        assert focused(page).get_attribute("data-rank")
        page.keys(Keys.ARROW_UP, *[Keys.ARROW_RIGHT] * (made // 3 % 2), Keys.ARROW_DOWN)
        page.keys(*[Keys.ARROW_RIGHT] * (made % 7))
        page.keys(Keys.ENTER if made % 2 else focused(page).get_attribute("data-rank").lower())
        page.until(lambda made=made: page.count("requests") > made)
    assert focused(page).accessible_name == "Result"
    page.keys(Keys.ENTER)  # One too many, which must not deal.
    page.keys(Keys.TAB, Keys.TAB, Keys.ENTER)
    turning_point = int(page.find(".summary button").text.split()[-1])
    page.keys(Keys.TAB * 2, Keys.ENTER)
    page.until(lambda: f"Request {turning_point} of" in page.text(".caption"))
    page.keys(Keys.HOME, Keys.ARROW_RIGHT)
    page.until(lambda: "Request 2 of" in page.text(".caption"))
    page.keys(Keys.ESCAPE)
    assert focused(page).accessible_name == "Review"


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


def test_a_remembered_sound_stays_silent_until_the_page_is_touched(page):
    page.before_load(
        "const A = AudioContext; AudioContext = class extends A { made = window.sounded = 1 }"
    )
    page.open().open_sheet("settings")
    page.choose("sound", "on")
    page.open(first=1, speed="instant").reach("ask")
    assert not page.run("return window.sounded")
    page.ask()
    assert page.run("return window.sounded")


def test_no_hand_is_in_the_page_until_it_is_uncovered(page):
    page.open(speed="instant").open_sheet("setup")
    page.choose("player-1", "person")
    page.press("close")
    page.press("uncover")
    page.reach("ask")
    page.keys("s")
    page.until(lambda: "You hold" in page.text("#announcer"))
    while page.state == "ask":
        page.ask()
        page.until(lambda: page.state == "ask" or page.all(".cover"))
    assert (page.hand, "You hold" in page.text("#announcer")) == ([], False)
    page.reload().press("resume")
    assert page.find(".cover")
    assert page.hand == []


@pytest.mark.parametrize(
    "names",
    [["<img src=x onerror=alert(1)>", "ليلى عبد الرحمن", "🐟" * 20], ["W" * 40] * 3],
    ids=["odd", "wide"],
)
def test_a_name_is_shown_as_typed_and_the_layout_holds(page, names):
    page.resize(320, 568)
    page.open(seed=3, speed="instant", players=3, rules="short").open_sheet("setup")
    for seat, name in enumerate(names):
        box = page.find(f'[name="choose:name-{seat}"]')
        page.run("arguments[0].value = arguments[1]", box, name)
        page.run("arguments[0].dispatchEvent(new Event('change', {bubbles: true}))", box)
    page.until(lambda: page.save["seats"][2]["name"].startswith(names[2][:20]))
    assert page.text(".own .name") == names[0]
    page.press("close")
    assert not page.run(SIDEWAYS)
    page.play()
    assert (page.all("img"), page.run(SIDEWAYS)) == ([], False)


def test_reduced_motion_moves_nothing(page):
    page.emulate("prefers-reduced-motion", "reduce")
    page.open(seed=42, speed="slow").ask("2")
    page.reach("ask")
    assert page.run("return document.getAnimations().length") == 0
