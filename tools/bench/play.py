"""The page during play: its response to clicks, and its memory over many games.

A click is timed to two frames: the one that shows the card pressed, and the one after Python's
answer is drawn. The expert's move is the worker's whole round trip, with saving and its screen.
Memory is wasm's own, and DOM nodes are counted after a garbage collection.
"""

from statistics import median, quantiles

from tools.bench import Figures
from tools.browser.drivers import chromium
from tools.browser.hosts import serving
from tools.browser.page import Page
from tools.node import DIST

GAMES = 100
WATCHERS = """
window.presses = []; window.answers = []; window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
  .observe({ type: "longtask" });
const painted = (times, since) =>
  requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
addEventListener("pointerdown", ({ timeStamp }) => painted(presses, timeStamp), true);
addEventListener("click", ({ timeStamp, target }) => {
  if (!target.closest("[data-rank]")) return;
  new MutationObserver((_, observer) => {
    observer.disconnect();
    painted(answers, timeStamp);
  }).observe(document.querySelector(".counters"), { subtree: true, characterData: true });
}, true);
"""
# Waits inside the page, since a driver's polling would compete with what is being timed.
NEXT_CLICK = """
const look = () => {
  const ranks = document.querySelectorAll("[data-rank]");
  if (document.body.dataset.state === "over") return arguments[0](null);
  if (!ranks.length) return setTimeout(look, 500);
  const { x, y, width, height } = ranks[presses.length % ranks.length].getBoundingClientRect();
  arguments[0]([x + width / 2, y + height / 2]);
};
setTimeout(look, 500);
"""
# Puts a probe at the head of the worker's script, to report the size of wasm's memory.
MEMORY_PROBE = """
const probe = `{
  const start = WebAssembly.instantiateStreaming, line = new BroadcastChannel("memory");
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await start(source, imports);
    const memory = imports.env.memory ?? made.instance.exports.memory;
    line.onmessage = () => line.postMessage(memory.buffer.byteLength);
    return made;
  };
}`;
const address = URL.createObjectURL;
URL.createObjectURL = (blob) => address(new Blob([probe, blob], { type: blob.type }));
"""
MEMORY = """
const line = new BroadcastChannel("memory");
line.onmessage = ({ data }) => arguments[0](data);
line.postMessage(0);
"""
THINKING = """
window.thinking = [];
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (data) {
  const start = performance.now(), note = () => thinking.push(performance.now() - start);
  if (data.includes?.('"type":"timer"')) this.addEventListener("message", note, { once: true });
  post.call(this, data);
};
"""
REVIEW = """
const start = performance.now(), times = [];
new MutationObserver(() => {
  if (document.querySelector(".review")) times[0] ??= performance.now() - start;
  if (!document.querySelector('.review[aria-busy="false"]')) return;
  arguments[0]([times[0], performance.now() - start]);
}).observe(document.body, { subtree: true, childList: true, attributes: true });
document.querySelector('[data-action="review"]').click();
"""
HINTS = """
const [count, done] = arguments, times = [];
const find = (selector) => document.querySelector(selector);
const until = (condition) => new Promise((resolve) => {
  if (condition()) return resolve();
  new MutationObserver((_, observer) => condition() && resolve(observer.disconnect()))
    .observe(document.body, { subtree: true, childList: true, attributes: true });
});
(async () => {
  while (times.length < count) {
    await until(() => ["ask", "over"].includes(document.body.dataset.state) && !find(".tip"));
    if (document.body.dataset.state === "over") {
      find('[data-action="new"]').click();
      await until(() => document.body.dataset.state !== "over");
      continue;
    }
    await new Promise((resolve) => setTimeout(resolve, 200));
    const start = performance.now();
    find('[data-action="hint"]').click();
    await until(() => find("[data-hinted]"));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
    find("[data-hinted]").click();
  }
  done(times);
})();
"""
PLAY_ON = """
const [games, done] = arguments;
const played = () => +document.querySelector('[data-stat="played"]').textContent;
let answered = "";
const timer = setInterval(() => {
  const { state } = document.body.dataset, ranks = document.querySelectorAll("[data-rank]");
  // One click for each position: more would queue up faster than Python can refuse them.
  const position = [state, played(), document.querySelector('[data-count="requests"]').textContent];
  if (`${position}` === answered) return;
  answered = `${position}`;
  if (state === "ask") ranks[Math.floor(Math.random() * ranks.length)].click();
  if (state !== "over") return;
  if (played() < games) return document.querySelector('[data-action="new"]').click();
  clearInterval(timer);
  done();
}, 8);
"""


def footprint(page: Page, games: int) -> str:
    page.run_async(PLAY_ON, games)
    page.devtools("HeapProfiler.collectGarbage", {})
    nodes = page.devtools("Memory.getDOMCounters", {})["nodes"]
    return f"{page.run_async(MEMORY) / 2**20:.1f} MiB of wasm, {nodes} DOM nodes"


def _hints() -> Figures:
    with serving(DIST) as origin, chromium(flags=()) as driver:
        driver.set_script_timeout(110)
        page = Page(driver, origin + "/").open(speed="instant", opponent="memory", players=6)
        times = page.run_async(HINTS, 100)
        spread = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
        yield f"click to a hint painted, six seats, {len(times)} hints", spread


def report() -> Figures:
    with serving(DIST) as origin, chromium(flags=()) as driver:
        page = Page(driver, origin + "/")
        page.before_load(WATCHERS)
        page.open(seed=42, speed="fast", opponent="expert")
        page.run("longTasks.length = 0")
        while spot := page.run_async(NEXT_CLICK):
            page.click_at(*spot)
        presses, answers, tasks = page.run("return [presses, answers, longTasks]")
        for response, times in (("the pressed card", presses), ("Python's answer", answers)):
            slowest = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
            yield f"click to {response} painted, {len(times)} clicks", slowest
        yield "main-thread tasks over 50 ms in that game", len(tasks)
        review = page.run_async(REVIEW)
        yield "its review: open, then complete", "{:.0f} ms, {:.0f} ms".format(*review)
    yield from _hints()
    for players, games in ((2, 12), (6, 6)):
        with serving(DIST) as origin, chromium(flags=()) as driver:
            page = Page(driver, origin + "/")
            page.before_load(THINKING)
            page.open(speed="instant", opponent="expert", players=players)
            driver.set_script_timeout(110)
            page.run_async(PLAY_ON, games)
            times = page.run("return thinking")
            slow = f"{quantiles(times, n=100)[98]:.1f} ms at the 99th percentile"
            yield f"the expert's move with its screen, {players} seats, {len(times)} moves", slow
    with serving(DIST) as origin, chromium(flags=()) as driver:
        driver.set_script_timeout(110)
        page = Page(driver, origin + "/")
        page.before_load(MEMORY_PROBE)
        page.open(speed="instant", opponent="expert")
        for games in range(10, GAMES + 1, 10):
            size = footprint(page, games)
            if games in (10, GAMES // 2, GAMES):
                yield f"after {games} games", size
