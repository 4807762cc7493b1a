"""The page during play: its response to clicks, and its memory over many games."""

from statistics import median

from gofish.site.tools import DIST
from tests.browser.drivers import chromium
from tests.browser.hosts import serving
from tests.browser.page import Page

GAMES = 100
WATCHERS = """
window.responses = []; window.longTasks = [];
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((e) => e.duration)))
  .observe({ type: "longtask" });
// From the click to the frame after the one in which Python's answer is drawn.
addEventListener("click", ({ timeStamp, target }) => {
  if (!target.closest("[data-rank]")) return;
  new MutationObserver((_, observer) => {
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => responses.push(performance.now() - timeStamp)));
  }).observe(document.querySelector(".counters"), { subtree: true, characterData: true });
}, true);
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
PLAY_ON = """
const [games, done] = arguments;
const played = () => +document.querySelector('[data-stat="played"]').textContent;
const timer = setInterval(() => {
  const { state } = document.body.dataset, ranks = document.querySelectorAll("[data-rank]");
  if (state === "ask") ranks[Math.floor(Math.random() * ranks.length)].click();
  if (state !== "over") return;
  if (played() < games) return document.querySelector('[data-action="new"]').click();
  clearInterval(timer);
  done();
}, 8);
"""


def footprint(page, games):
    page.driver.execute_async_script(PLAY_ON, games)
    page.driver.execute_cdp_cmd("HeapProfiler.collectGarbage", {})
    nodes = page.driver.execute_cdp_cmd("Memory.getDOMCounters", {})["nodes"]
    return f"{page.driver.execute_async_script(MEMORY) / 2**20:.1f} MiB of wasm, {nodes} DOM nodes"


def report():
    with serving(DIST) as origin, chromium() as driver:
        page = Page(driver, origin + "/")
        page.before_load(WATCHERS)
        page.open(seed=42, speed="fast", opponent="expert")
        page.run("longTasks.length = 0")
        page.play()
        times, tasks = page.run("return [responses, longTasks]")
        slowest = f"median {median(times):.0f} ms, slowest {max(times):.0f} ms"
        yield f"click to the answer painted, {len(times)} clicks", slowest
        yield "main-thread tasks over 50 ms in that game", len(tasks)
    with serving(DIST) as origin, chromium() as driver:
        driver.set_script_timeout(110)
        page = Page(driver, origin + "/")
        page.before_load(MEMORY_PROBE)
        page.open(speed="instant", opponent="expert")
        for games in range(10, GAMES + 1, 10):
            size = footprint(page, games)
            if games in (10, GAMES // 2, GAMES):
                yield f"after {games} games", size
