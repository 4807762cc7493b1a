"""What a visit downloads, and its start-up beside a stock Pyodide page, with fresh profiles."""

import gzip
import re
import shutil
import zipfile
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.bench import Figures
from tools.browser.drivers import chromium
from tools.browser.github_pages import GitHubPages, deploy
from tools.browser.page import Page
from tools.node import DIST
from tools.site.runtime import PYODIDE, micropip

RUNS = 9
MOMENTS = {"hand": "first hand on show", "answered": "first request answered"}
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
# Notes when each state is first reached, when the first hand has been painted, and when a request
# has been answered. It taps that hand at once, as an eager visitor would.
STOPWATCH = """
window.times = {};
const note = (name) => { times[name] ??= performance.now(); };
const afterPaint = (name) => requestAnimationFrame(() => setTimeout(note, 0, name));
let seen = false;
new MutationObserver(() => {
  if (!seen && document.querySelector("[data-card]")) {
    seen = true;
    afterPaint("hand");
    document.querySelector("button[data-rank]")?.click();
  }
  if (document.querySelector('[data-count="requests"]')?.textContent > 0) note("answered");
  note(document.body?.dataset.state);
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
UNTIL = (
    "const look = () => times[arguments[0]] ? arguments[1](times) : setTimeout(look, 200); look()"
)


def stock_site(folder: Path) -> list[Path]:
    (folder / "stock.html").write_text(STOCK_PAGE % (micropip().name, WHEEL))
    with zipfile.ZipFile(folder / WHEEL, "w") as wheel:
        wheel.writestr("tiny.py", "ready = True")
        wheel.writestr("tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1")
        wheel.writestr("tiny-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
        wheel.writestr("tiny-1.dist-info/RECORD", "")
    return [*folder.iterdir(), micropip(), *(PYODIDE / name for name in STOCK_FILES.split())]


def load(page: Page, until: str) -> dict[str, float]:
    page.before_load(STOPWATCH)
    page.driver.get(page.address)
    times: dict[str, float] = page.run_async(UNTIL, until)
    return times


def cold_start(address: str, until: str) -> dict[str, float]:
    with chromium(flags=()) as driver:
        return load(Page(driver, address), until)


def returning(address: str) -> dict[str, float]:
    with chromium(flags=()) as driver:
        page = Page(driver, address)
        page.open(speed="instant").play(3)
        return load(page, "paused")


def downloads(folder: Path) -> Figures:
    """Every byte that the host sends, headers included, until the offline copy is complete."""
    site = shutil.copytree(DIST, folder / "site")
    with GitHubPages(site.iterdir()).serving() as host, chromium() as driver:
        page = Page(driver, f"{host.origin}/")

        def sent() -> str:
            total, host.sent = host.sent.total(), Counter()
            return f"{total / 1e6:.3f} MB"

        page.follow_link().until(lambda: page.is_controlled)
        yield "a first visit, all bytes sent", sent()
        page.open()
        yield "a second visit", sent()
        deploy(site, "newer")
        page.open().find('[data-notice="outdated"]')
        page.reload()
        yield "a new release", sent()
        page.open(workshop=1).until(lambda: page.keeps("workshop.html"))
        yield "the workshop", sent()


def cost_of_translations(page: bytes) -> int:
    """In gzipped bytes."""
    theirs = rb'<script [^>]*(id="texts-(?!en")|data-part="translations").*?</script>'
    english = re.sub(theirs, b"", page, flags=re.DOTALL)
    return len(gzip.compress(page, 6)) - len(gzip.compress(english, 6))


def report() -> Figures:
    page = (DIST / "index.html").read_bytes()
    shell = page[: page.index(b"</script>", page.index(b"id='shell'"))]
    yield "index.html, gzipped", f"{len(gzip.compress(page, 6)) / 1e6:.2f} MB"
    yield "its shell, gzipped", f"{len(gzip.compress(shell, 6)) / 1e3:.1f} KB"
    yield "its translations, gzipped", f"{cost_of_translations(page) / 1e3:.1f} KB"
    with TemporaryDirectory() as folder:
        files = [*stock_site(Path(folder)), *DIST.iterdir()]
        yield from downloads(Path(folder))
        for megabits, line in ((None, "unthrottled"), (10, "at 10 Mbit/s")):
            with GitHubPages(files, megabits).serving() as host:
                origin = host.origin
                for file in files:
                    host.body(file.name)  # Or the first run would wait for gzip.
                runs = [
                    (
                        cold_start(f"{origin}/", "answered"),
                        cold_start(f"{origin}/stock.html", "ask"),
                    )
                    for _ in range(RUNS)
                ]
                stock = median(theirs["ask"] for _, theirs in runs)
                for moment, name in MOMENTS.items():
                    time = median(ours[moment] for ours, _ in runs)
                    against = f"{time / stock:.2f} of stock ({time:.0f} ms against {stock:.0f} ms)"
                    yield f"{name}, {line}", against
                if not megabits:
                    times = returning(f"{origin}/")
                    yield (
                        "saved table, then Python",
                        f"{times['hand']:.0f} ms, {times['paused']:.0f} ms",
                    )
