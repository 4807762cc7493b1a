"""A start and a move with a full shelf of decks, beside the same with none, in interleaved runs."""

import json
from base64 import b64encode
from random import Random
from statistics import median

from gofish.app.storage.shelf import FORMAT, VERSION
from tools.bench import Figures
from tools.bench.start import STOPWATCH, UNTIL
from tools.browser.drivers import chromium
from tools.browser.hosts import serving
from tools.browser.page import Page
from tools.node import DIST

DECKS, ROWS, PHOTOS_EACH, PHOTO_BYTES, RUNS = 100, 20, 3, 60_000, 15
FILL = """
const [shelf, photo, done] = arguments;
localStorage["gofish:decks"] = shelf;
const opening = indexedDB.open("gofish:photos");
opening.onupgradeneeded = () => opening.result.createObjectStore("photos");
opening.onsuccess = () => {
  const writing = opening.result.transaction("photos", "readwrite");
  for (const name of shelf.match(/photo-\\w+/g)) writing.objectStore("photos").put(photo, name);
  writing.oncomplete = () => done();
};
"""
# From a click to the change that Python's answer makes on the page.
MOVES = """
const done = arguments[0], times = [], find = (selector) => document.querySelector(selector);
const counter = () => find('[data-count="requests"]').textContent;
const until = (condition) => new Promise((resolve) => {
  if (condition()) return resolve();
  new MutationObserver((_, observer) => condition() && resolve(observer.disconnect()))
    .observe(document.body, { subtree: true, attributes: true, characterData: true });
});
(async () => {
  while (times.length < 8) {
    await until(() => document.body.dataset.state === "ask");
    const [before, start] = [counter(), performance.now()];
    find("[data-rank]").click();
    await until(() => counter() !== before);
    times.push(performance.now() - start);
  }
  done(times);
})();
"""
OPEN_SHELF = """
const done = arguments[0], start = performance.now();
const look = () => document.querySelector("[data-own-deck]") && done(performance.now() - start);
new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
document.querySelector('dialog [data-sheet="decks"]').click();
"""


def _shelf() -> str:
    def face(deck: int, row: int) -> object:
        word = f"palabra {row}"
        return {"word": word, "photo": f"photo-{deck:08}{row:08}"} if row < PHOTOS_EACH else word

    decks = [
        {
            "id": str(deck),
            "name": f"Week {deck}",
            "rows": [[face(deck, row), f"word {row}"] for row in range(ROWS)],
            "say": "¿Tienes _?",
        }
        for deck in range(DECKS)
    ]
    return json.dumps({"format": FORMAT, "version": VERSION, "decks": decks})


def _visit(page: Page, address: str) -> tuple[float, list[float]]:
    page.driver.get(f"{address}/?seed=7&opponent=casual&speed=instant")
    start = page.run_async(UNTIL, "ask")["ask"]
    moves = page.run_async(MOVES)
    page.driver.get(f"{address}/manifest.webmanifest")
    page.run("for (const key in localStorage) if (key !== 'gofish:decks') delete localStorage[key]")
    return start, moves


def report() -> Figures:
    photo = "data:image/jpeg;base64," + b64encode(Random(1).randbytes(PHOTO_BYTES)).decode()
    with serving(DIST) as empty, serving(DIST) as full, chromium() as driver:
        page = Page(driver, f"{full}/")
        page.before_load(f"delete Navigator.prototype.serviceWorker; {STOPWATCH}")
        page.open().run_async(FILL, _shelf(), photo)
        runs = [(_visit(page, full), _visit(page, empty)) for _ in range(RUNS)]
        page.open().open_sheet("menu")
        opening = page.run_async(OPEN_SHELF)
    sides = list(zip(*runs, strict=True))
    starts = [median(start for start, _ in side) for side in sides]
    moves = [median(each for _, times in side for each in times) for side in sides]
    stored = f"with {DECKS} decks and {DECKS * PHOTOS_EACH} photos"
    for name, (ours, bare) in {"a start": starts, "a move": moves}.items():
        yield (
            f"{name} {stored}",
            f"{ours / bare:.2f} of one with none ({ours:.0f} ms against {bare:.0f} ms)",
        )
    yield "that shelf opens in", f"{opening:.0f} ms"
