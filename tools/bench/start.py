"""Start-up beside a stock Pyodide page, in interleaved runs with fresh profiles."""

import gzip
import zipfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import Figures
from tools.browser.drivers import chromium
from tools.browser.hosts import throttled
from tools.browser.page import Page
from tools.node import DIST
from tools.site.runtime import PYODIDE, micropip

RUNS = 9
WHEEL = "tiny-1-py3-none-any.whl"
STOCK_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
STOCK_PAGE = """<!doctype html><body><script type="module">
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide();
await pyodide.loadPackage(new URL("%s", location).href);
await pyodide.pyimport("micropip").install(new URL("%s", location).href);
pyodide.pyimport("tiny");
document.body.dataset.state = "ask";
</script>"""
# Notes when each state is first reached, and when the first hand is in the page.
STOPWATCH = """
window.times = {};
new MutationObserver(() => {
  if (document.querySelector("[data-card]")) times.hand ??= performance.now();
  times[document.body?.dataset.state] ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
UNTIL = (
    "const look = () => times[arguments[0]] ? arguments[1](times) : setTimeout(look, 200); look()"
)
PAINTED = "return performance.getEntriesByName('first-contentful-paint')[0].startTime"


def stock_site(folder: Path) -> list[Path]:
    (folder / "stock.html").write_text(STOCK_PAGE % (micropip().name, WHEEL))
    with zipfile.ZipFile(folder / WHEEL, "w") as wheel:
        wheel.writestr("tiny.py", "ready = True")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    return [*folder.iterdir(), micropip(), *(PYODIDE / name for name in STOCK_FILES.split())]


def load(page: Page, state: str, query: str = "") -> dict[str, float]:
    page.driver.get(page.address + query)
    times: dict[str, float] = page.run_async(UNTIL, state)
    if query:  # The stock page paints nothing.
        times["paint"] = page.run(PAINTED)
    return times


def cold_start(address: str, query: str = "") -> dict[str, float]:
    with chromium(flags=()) as driver:
        page = Page(driver, address)
        page.before_load(STOPWATCH)
        return load(page, "ask", query)


def returning(address: str) -> dict[str, float]:
    with chromium(flags=()) as driver:
        page = Page(driver, address)
        page.before_load(STOPWATCH)
        page.open(speed="instant").play(3)
        return load(page, "paused")


def report() -> Figures:
    page = (DIST / "index.html").read_bytes()
    shell = page[: page.index(b"</script>", page.index(b"id='shell'"))]
    yield "index.html, gzipped", f"{len(gzip.compress(page, 6)) / 1e6:.2f} MB"
    yield "its shell, gzipped", f"{len(gzip.compress(shell, 6)) / 1e3:.1f} KB"
    with TemporaryDirectory() as folder:
        files = [*stock_site(Path(folder)), *DIST.iterdir()]
        for megabits, line in ((None, "unthrottled"), (10, "at 10 Mbit/s")):
            with throttled(files, megabits) as origin:
                runs = [
                    (
                        cold_start(f"{origin}/index.html", "?seed=1"),
                        cold_start(f"{origin}/stock.html"),
                    )
                    for _ in range(RUNS)
                ]
                ours, stock = (median(run[side]["ask"] for run in runs) for side in (0, 1))
                against = f"{ours / stock:.2f} of stock ({ours:.0f} ms against {stock:.0f} ms)"
                yield f"cold start, {line}", against
                yield f"first paint, {line}", f"{median(run[0]['paint'] for run in runs):.0f} ms"
                if not megabits:
                    times = returning(f"{origin}/index.html")
                    yield (
                        "saved table, then Python",
                        f"{times['hand']:.0f} ms, {times['paused']:.0f} ms",
                    )
