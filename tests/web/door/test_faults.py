"""The faults that only a real browser can show."""

import json

import pytest

from tests.helpers.browser import TICKS, WORKERS
from tools.browser.drivers import chromium
from tools.browser.page import Page

FILL_STORAGE = """
    for (let size = 1 << 22; size; size >>= 1)
        try { localStorage["neighbour" + size] = "x".repeat(size) } catch {}
"""
# Until it is let go, this tab reads what it has written over what storage held at the start.
OUT_OF_TOUCH = """
    const real = localStorage;
    const held = new Map(Object.entries(real));
    const late = [];
    const stale = {
        get length() { return held.size },
        key: (place) => [...held.keys()][place],
        getItem: (key) => held.get(key) ?? null,
        setItem(key, text) { held.set(key, text); late.push(() => real.setItem(key, text)) },
        removeItem(key) { held.delete(key); late.push(() => real.removeItem(key)) },
    };
    let area = stale;
    Object.defineProperty(window, "localStorage", { get: () => area });
    window.letGo = () => { for (const write of late) write(); area = real };
"""


@pytest.mark.parametrize("fault", ["worker.terminate()", "worker.onerror({message: 'crash'})"])
def test_a_dead_worker_is_restarted_with_the_game_paused(page, fault):
    page.before_load(f"{WORKERS}; {TICKS}")
    page.open(seed=3, speed="instant").play(2)
    hand = page.hand
    page.run(f"window.first = worker; {fault}")
    page.until(lambda: page.run("return worker !== first || tick()"))
    assert (page.reach("paused"), page.hand) == ("paused", hand)
    page.press("dismiss")
    page.press("resume")
    page.play(1)


def test_a_worker_that_dies_while_storage_is_full_loses_nothing(page):
    page.before_load(WORKERS)
    page.open(seed=3, speed="instant").play(2)
    page.run(FILL_STORAGE)
    page.skip(6)
    position = page.hand, page.count("requests")
    assert len(page.save["requests"]) < position[1]
    page.run("worker.onerror({message: 'crash'})")
    page.reach("paused")
    assert (page.hand, page.count("requests")) == position
    assert "nothing is being kept" in page.text(".notices")


def test_a_result_survives_the_write_of_a_tab_that_had_not_seen_it(page):
    first = page.open(seed=3, speed="instant", rules="short").driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(embed=1, speed="instant", rules="short").run(OUT_OF_TOUCH)
    page.skip()
    page.driver.switch_to.window(first)
    page.press("resume")
    page.skip()
    page.driver.switch_to.window(page.driver.window_handles[1])
    page.run("letGo()")
    page.until(lambda: len(page.stored("history")["games"]) == 2)
    assert len(page.stored("statistics")["results"]) == 2


def test_a_worker_that_keeps_dying_ends_in_a_message_with_the_save_intact(page):
    page.before_load(
        "const post = Worker.prototype.postMessage; Worker.prototype.postMessage = function (data)"
        " { post.call(this, data); if (localStorage.dying && data.at) this.onerror({}) }"
    )
    page.open(seed=3, speed="instant").play(2)
    saved = page.save
    page.run("localStorage.dying = 1")
    assert page.reach("error")
    assert page.save == saved


def test_two_tabs_follow_each_other(page):
    page.open(seed=3, speed="instant", rules="short").play(2)
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(speed="instant").press("resume")
    page.skip(3)
    hand = page.hand
    page.driver.switch_to.window(first)
    page.until(lambda: page.hand == hand)
    page.press("resume")
    page.skip()
    page.driver.switch_to.window(page.driver.window_handles[1])
    assert (page.reach("over"), page.stat("played")) == ("over", "1")


@pytest.fixture
def cached_page(origin):
    """In a browser that keeps a page alive to go back to, which the shared one does not."""
    with chromium(flags=()) as driver:
        yield Page(driver, f"{origin}/light/")


def test_going_back_and_waking_pick_up_the_newest_state(cached_page):
    page = cached_page
    page.open(seed=3, speed="instant").play(1)
    page.run("window.isTheSame = true")
    page.open(speed="instant").press("resume")
    page.play(2)
    page.driver.back()
    assert page.run("return window.isTheSame")
    page.until(lambda: page.state == "paused" and page.count("own-requests") == 3)
    first, call = page.driver.current_window_handle, page.driver.execute_cdp_cmd
    call("Page.setWebLifecycleState", {"state": "frozen"})
    page.driver.switch_to.new_window("tab")
    page.open(speed="instant").press("resume")
    page.play(2)
    page.driver.switch_to.window(first)
    call("Page.setWebLifecycleState", {"state": "active"})
    page.until(lambda: page.count("own-requests") == 5)
    assert page.state == "paused"


def test_full_storage_loses_old_history_and_not_the_game(page):
    page.open(seed=3, speed="instant", rules="short").skip()
    page.click('.result [data-action="new"]')
    page.reach("ask")
    page.run(FILL_STORAGE)
    page.skip(3)
    assert "Storage is full" in page.find(".notice").text
    assert (page.reload().count("own-requests"), page.stat("played")) == (3, "1")


def test_a_damaged_save_can_be_downloaded_as_it_was(page, downloads):
    page.before_load("localStorage['gofish:game'] = '{\"half'")
    page.open().press("download")
    assert page.until(lambda: [*downloads.glob("*.json")])[0].read_text() == '{"half'


def test_moving_house_and_opening_a_record(page, origin, downloads):
    page.open(seed=3, speed="instant", ranks=6).skip()
    page.press("review")
    page.find(".review")
    page.press("export")
    page.press("close")
    page.open_sheet("backup")
    page.press("backup")
    record, backup = downloads / "go-fish-game.json", downloads / "go-fish-backup.json"
    page.until(lambda: record.exists() and backup.exists())
    page.clear_storage(origin)
    page.open().open_sheet("backup")
    page.upload("restore", backup)
    page.find('[data-action="confirm"]').click()
    page.until(lambda: page.stat("played") == "1")
    page.press("dismiss")
    record.write_text(
        json.dumps(json.loads(record.read_text()), indent=4), "utf-16", newline="\r\n"
    )
    page.open_sheet("history")
    page.upload("record", record)
    page.find(".review")
    page.press("fairness")
    page.until(lambda: "Fair:" in page.text(".findings"))
    page.press("practise")
    assert page.reach("ask")


def test_a_template_that_throws_is_the_pages_fault_and_python_is_not_restarted(page):
    page.before_load(WORKERS)
    page.open(seed=3, speed="instant").play(1)
    page.run("window.first = worker; Array.prototype.reverse = () => { throw Error('torn') }")
    page.click('[data-sheet="log"]')
    assert page.reach("error")
    assert "This is a fault in the page" in page.text('[role="alert"]')
    assert page.run("return worker === first")
    assert "torn" in str(page.errors())
    page.press("retry")
    assert (page.reach("paused"), page.count("own-requests")) == ("paused", 1)


def test_the_clock_and_the_result_survive_a_reload(page):
    page.before_load(
        "const now = performance.now.bind(performance);"
        " performance.now = () => now() + (window.skipped ?? 0)"
    )
    page.open(seed=3, speed="instant", ranks=6).play(1)
    page.run("window.skipped = 60_000")
    assert page.reload().text("[data-clock]").startswith("1:")
    page.press("resume")
    page.skip()
    result = page.text(".result")
    assert (page.reload().state, page.text(".result")) == ("over", result)


def test_lasting_storage_is_asked_for_after_a_game_unless_that_would_prompt(any_driver, origin):
    page = Page(any_driver, f"{origin}/light/").open(speed="instant", rules="short", ranks=6)
    page.run("Object.defineProperty(navigator, 'storage', {value: {persist() { asked = 1 }}})")
    page.run("window.asked = 0")
    page.skip()
    assert page.run("return asked") == (any_driver.name != "firefox")


def test_a_hidden_page_pauses_itself(page):
    page.open(seed=42, speed="instant").play(1)
    game = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.driver.switch_to.window(game)
    assert page.reach("paused")


def test_a_failed_start_shows_a_message_the_rules_and_a_retry(page):
    page.open(seed=1, speed="instant").play(1)
    page.before_load("delete window.WebAssembly")
    assert page.reload().state == "error"
    assert "WebAssembly is switched off" in page.text('[role="alert"]')
    assert len(page.all(".welcome li")) == 6
    page.undo()
    page.press("retry")
    page.reach("paused")
    assert page.count("own-requests") == 1
