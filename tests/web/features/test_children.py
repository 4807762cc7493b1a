"""The children's screen under a child's hands."""

import random

from selenium.webdriver import Keys

from gofish import replay
from tests.helpers.browser import centre, focused, follow_finger, touch
from tests.helpers.counts import count
from tools.tab import in_digits

# From the first paint on: the most words on show, and whether the gate or a link has given way.
WATCH = r"""
    window.seen = { words: [], opened: [], links: 0 };
    addEventListener("click", (event) => { seen.links += !!event.target.closest("a") }, true);
    new MutationObserver(() => {
        const words = [];
        const texts = document.createTreeWalker(document.querySelector("#app") ?? new Text(), 4);
        while (texts.nextNode()) {
            const box = texts.currentNode.parentElement;
            if (!box.closest(".unseen") && box.checkVisibility({ visibilityProperty: true })) {
                words.push(...(texts.currentNode.data.match(/[\p{L}\d]+/gu) ?? []));
            }
        }
        if (words.length > seen.words.length) seen.words = words;
        for (const { id } of document.querySelectorAll("dialog[open]")) {
            if (!seen.opened.includes(id)) seen.opened.push(id);
        }
    }).observe(document, { subtree: true, childList: true, attributes: true });
"""
OUT_OF_SIGHT = """
    return [...document.querySelectorAll("main button:not(.for-the-ear *), main .card")]
        .filter((each) => {
            const { left, top, right, bottom } = each.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).map((each) => each.outerHTML.slice(0, 80));
"""


def at_each_size(page):
    for size in [(360, 640), (640, 360), (900, 620)]:
        page.resize(*size)
        page.run("dispatchEvent(new Event('resize'))")  # Now, and not at the next frame.
        yield size


def storage(page):
    return page.run("return { ...localStorage }")


def test_a_child_starts_plays_finishes_and_plays_again_by_pictures(page):
    page.before_load(WATCH)
    page.open(children=1, seed=4, speed="instant")
    for _ in at_each_size(page):
        assert page.find("[data-hand] [data-card]").size["width"] >= 64
    for stage in ("[data-action=draw]", "[data-action=go-fish]", "[data-give]", ".again"):
        follow_finger(page, stage)
        for size in at_each_size(page):
            assert page.run(OUT_OF_SIGHT) == [], size
    assert replay(page.save).over
    assert not any(each.is_displayed() for each in page.all("[data-clock], a"))
    page.click("main [data-action=new]")
    assert (page.reach("ask"), page.count("requests"), page.count("pond")) == ("ask", 0, 30)
    assert len(page.run("return seen.words")) <= 10


def test_the_next_thing_to_touch_moves_only_after_a_while(page):
    page.open(children=1, seed=4, speed="instant")
    moves = """
        const [next, ...others] = document.querySelectorAll("[data-next]");
        const [motion] = next.getAnimations();
        const at = (time) => (motion.currentTime = time, next.getBoundingClientRect().width);
        return [others.length, at(0) === at(2500), at(0) < at(3500), next.matches(arguments[0])];
    """
    for thing in ("[data-rank]", "[data-action=draw]", "[data-action=go-fish]", "[data-give]"):
        follow_finger(page, f"{thing}[data-next]")
        assert page.run(moves, thing) == [0, True, True, True]


def test_random_touches_change_nothing_of_the_grown_ups(phone):
    page, chance = phone, random.Random(1)
    page.open(seed=7, speed="instant", ranks=6).skip()
    page.open_sheet("settings")
    page.choose("theme", "dark")
    page.open(speed="instant").skip(3)
    hand = page.hand
    page.before_load(WATCH)
    page.open(children=1, speed="instant")
    before, address, gate = storage(page), page.driver.current_url, centre(page, ".gate")

    def somewhere():
        return gate if chance.random() < 0.04 else (chance.uniform(0, 360), chance.uniform(0, 640))

    for number in range(count(55, 2000)):
        fingers = [(0, somewhere()), (1, somewhere())][: 1 + (number % 25 == 0)]
        touch(page, "Start", *fingers)
        if number % 40 == 1:
            touch(page, "Move", (0, (fingers[0][1][0], somewhere()[1])))
        touch(page, "End")
        if number % 200 == 2:
            x, y = gate if number % 400 == 2 else somewhere()
            held = {"x": x, "y": y, "duration": 1200, "gestureSourceType": "touch"}
            page.devtools("Input.synthesizeTapGesture", held)
        if number % 50 == 3:
            page.keys(*chance.choices([*"0123456789nphfdg ", Keys.TAB, Keys.ENTER], k=25))

    seen, after = page.run("return seen"), storage(page)
    assert (seen["opened"], seen["links"], len(page.driver.window_handles)) == (["gate"], 0, 1)
    assert len(seen["words"]) <= 10
    assert (page.driver.current_url, page.run("return document.fullscreenElement")) == (
        address,
        None,
    )
    assert after.pop("gofish:game:children") != before.pop("gofish:game:children")
    assert after == before
    page.open().pass_gate()
    page.press("usual")
    page.until(lambda: page.hand == hand)


def test_the_gate_opens_by_keyboard_from_what_a_screen_reader_says(page):
    page.open().press("children")
    page.find(".childrens")
    for _ in range(12):
        if focused(page).accessible_name != "Grown-ups":
            page.keys(Keys.TAB)
    page.keys(Keys.ENTER)
    page.find("#gate-answer")
    page.keys(Keys.TAB)
    task, question = focused(page).accessible_name.split(": ")
    assert task == "Type in digits"
    page.keys(in_digits(question), Keys.ENTER)
    page.find("#grown_ups legend")
    page.press("usual")
    page.find(".bar")
    assert "children" not in page.driver.current_url


def test_the_page_hooks_work_on_the_childrens_screen(page):
    def script_presses(action):
        page.run(f"document.querySelector('button[data-action={action}]').click()")

    page.open(children=1, seed=4, speed="instant")
    hand = page.hand
    assert (page.stat("played"), page.count("pond")) == ("0", 30)
    script_presses("hint")
    page.click("button[data-rank][data-hinted]")
    page.reach("wait")
    for action, state in (("pause", "paused"), ("resume", "wait"), ("restart", "wait")):
        script_presses(action)
        page.reach(state)
    page.click("[data-action=confirm]")
    page.until(lambda: page.count("requests") == 0 and page.hand == hand)
    follow_finger(page, "[data-state=over]")
    script_presses("review")
    page.find(".review")
