"""The arena: what it adds to a game, a class tournament's time and memory, and its fairness."""

import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from gofish.arena.arena_game import MatchTerms
from gofish.arena.entrants import Entrant, told_apart
from gofish.arena.guests import carry_out
from gofish.arena.jobs import play_job
from gofish.arena.results import Results
from gofish.arena.tournament import Tournament, every_pairing
from gofish.engine.game import Game
from tools.bench import Figures
from tools.browser.drivers import chromium
from tools.browser.page import Page
from tools.node import DIST, ROOT

BOTS, DEALS = 25, 100
BOT = """import random


class Bot:
    def choose(self, view):
        return max(view.legal, key=lambda r: {} * view.copies(r.rank) + random.random())
"""
ONE_LINE = "import random\ndef choose(view): return random.choice(view.legal)\n"
RUNS, DEALS_A_RUN = 5, 1000
COPIES, SEEDS, DEALS_A_SEED = 6, 1000, 20


def write_class(folder: Path) -> list[Path]:
    files = [folder / f"student {number + 1}.py" for number in range(BOTS)]
    for number, file in enumerate(files):
        file.write_text(BOT.format((number - BOTS // 2) / 20))
    return files


def _megabytes(root: psutil.Process) -> float:
    """With memory that processes share counted once."""
    total = 0
    with suppress(psutil.Error):
        for each in [root, *root.children(recursive=True)]:
            with suppress(psutil.Error):
                total += each.memory_full_info().pss
    return total / 1e6


def _watch(root: psutil.Process, is_done: Callable[[], object]) -> tuple[float, float]:
    """Seconds, and the most megabytes."""
    start, most = time.monotonic(), 0.0
    while not is_done():
        most = max(most, _megabytes(root))
        time.sleep(1)
    return time.monotonic() - start, most


def report_cost() -> Figures:
    """The whole command with one worker, in turns with the same bots in a plain loop."""
    ratios = []
    with TemporaryDirectory() as folder:
        for name in ("one.py", "other.py"):
            Path(folder, name).write_text(ONE_LINE)
        command = [sys.executable, "-m", "gofish", "arena", folder, f"--deals={DEALS_A_RUN}"]
        for _ in range(RUNS):
            before = _plain_loop()
            start = time.perf_counter()
            subprocess.run([*command, "--workers=1"], cwd=ROOT, capture_output=True, check=True)
            ratios.append((time.perf_counter() - start) / statistics.fmean([before, _plain_loop()]))
    spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
    yield "a game in the arena, in plain loops", f"{statistics.median(ratios):.1f} ({spread})"


def _plain_loop() -> float:
    start = time.perf_counter()
    for seed in range(2 * DEALS_A_RUN):
        game = Game(seed=seed)
        while not game.over:
            game.play(random.choice(game.view(game.turn).legal))
    return time.perf_counter() - start


def report_terminal() -> Figures:
    """It needs Linux, to keep the arena to one core."""
    seconds = []
    with TemporaryDirectory() as folder:
        write_class(Path(folder))
        for count in (1, 2):
            cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:count]))
            command = ["taskset", "-c", cores, sys.executable, "-m", "gofish", "arena", folder]
            arena = subprocess.Popen(
                [*command, f"--deals={DEALS}"], cwd=ROOT, stdout=subprocess.DEVNULL
            )
            taken, most = _watch(psutil.Process(arena.pid), lambda: arena.poll() is not None)  # noqa: B023
            assert arena.returncode == 0
            seconds.append(taken)
            yield f"{BOTS} bots, {DEALS} deals, cores: {count}", f"{taken:.0f} s, {most:.0f} MB"
    yield "two cores against one", f"{seconds[0] / seconds[1]:.2f} times as fast"


def report_page() -> Figures:
    with TemporaryDirectory() as folder, chromium(flags=()) as driver:
        page = Page(driver, (DIST / "index.html").as_uri()).open(workshop=1)
        driver.switch_to.frame(page.find("#workshop iframe"))
        page.until(lambda: page.text("[role=status]") == "Ready.")
        page.press("to-tournament")
        files = "\n".join(map(str, write_class(Path(folder))))
        page.all('[name="entrants"]')[0].send_keys(files)
        page.until(lambda: len(page.all(".entrants li")) == BOTS)
        page.click(f'#tournament [name="deals"] [value="{DEALS}"]')
        before = _megabytes(psutil.Process())
        page.press("tournament")
        first, early = _watch(psutil.Process(), lambda: page.all('[data-rank="1"], .fault p'))
        rest, late = _watch(psutil.Process(), lambda: page.all(".results, .fault p"))
        assert "No bot made an error" in str(page.find(".results iframe").get_property("srcdoc"))
    yield (
        f"{BOTS} bots, {DEALS} deals, in the page",
        f"{first + rest:.0f} s, {max(early, late) - before:.0f} MB more",
    )
    yield "until the first standings", f"{first:.0f} s"


def report_fairness() -> Figures:
    """On short games, for the sake of many seeds."""
    entrants = told_apart([Entrant.named("random")] * COPIES)
    covered = level = 0
    for seed in range(SEEDS):
        terms = MatchTerms("pairs", seed=seed, house={"ranks": 6, "hand": 3})
        tournament = Tournament(every_pairing(entrants, 2), terms, DEALS_A_SEED)
        while job := tournament.next_job():
            tournament.note(job, carry_out(play_job(job, {}), str))
        standings = Results.of(tournament).standings
        intervals = [each.score.interval for each in standings if each.score]
        covered += sum(low <= 50 <= high for low, high in intervals)
        level += all(each.places == (1, COPIES) for each in standings)
    yield "intervals that hold the true score", f"{covered / (SEEDS * COPIES):.1%}"
    yield f"tournaments that show {COPIES} copies as all level", f"{level / SEEDS:.1%}"
