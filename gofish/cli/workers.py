"""Shares a tournament's jobs among referees, each in a process of its own."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait

import psutil

from gofish.arena.guests import carry_out
from gofish.arena.match import MatchTerms, Pair
from gofish.arena.results import Results
from gofish.arena.tournament import Job, Tournament, play_job
from gofish.cli.guests import GuestProcesses, Limits, kill_family
from gofish.engine.errors import GoFishError

# Windows cannot wait on many more pipes than this at once.
MAX_WORKERS = 60 if sys.platform == "win32" else 1024
# A referee may have to start processes for each job, so long ones are quicker. Short ones share
# out better, and there should be at least this many for each referee.
LONGEST_JOB, JOBS_A_WORKER = 200, 8
CHECK_EVERY = 0.05  # Seconds.
_SPAWN = multiprocessing.get_context("spawn")


def play_tournament(
    pairs: Sequence[Pair],
    terms: MatchTerms,
    deals: int,
    workers: int,
    limits: Limits,
    echoes: bool = True,
    on_progress: Callable[[float], None] = lambda _: None,
) -> Results:
    workers = min(workers, MAX_WORKERS)
    fair_share = deals * len(pairs) // (workers * JOBS_A_WORKER)
    deals_a_job = max(1, min(LONGEST_JOB // terms.players, fair_share))
    tournament = Tournament(pairs, terms, deals, deals_a_job)
    processes: list[psutil.Process] = []
    idle: list[Connection] = []
    busy: dict[Connection, Job] = {}
    try:
        while True:
            while len(busy) < workers and (job := tournament.next_job()):
                pipe = idle.pop() if idle else _start_referee(limits, echoes, processes)
                pipe.send(job)
                busy[pipe] = job
            if not busy:
                return Results.of(tournament)
            ready = wait(list(busy))
            for pipe in [each for each in busy if each in ready]:
                tournament.note(busy.pop(pipe), pipe.recv())
                idle.append(pipe)
            on_progress(tournament.progress)
    except (EOFError, ConnectionError):
        raise GoFishError("a worker process died") from None
    finally:
        for process in processes:
            kill_family(process)


def _start_referee(limits: Limits, echoes: bool, processes: list[psutil.Process]) -> Connection:
    pipe, other_end = _SPAWN.Pipe()
    process = _SPAWN.Process(target=_deal, args=(other_end, limits, echoes), daemon=True)
    # A student's random.py may lie in this folder, where a new Python would look first.
    before = os.environ.get("PYTHONSAFEPATH", "")
    os.environ["PYTHONSAFEPATH"] = "1"
    process.start()
    os.environ["PYTHONSAFEPATH"] = before
    other_end.close()
    processes.append(psutil.Process(process.pid))
    return pipe


def _deal(pipe: Connection, limits: Limits, echoes: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops us.
    guests = GuestProcesses(limits, echoes)
    threading.Thread(target=_watch, args=(guests,), daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            job: Job = pipe.recv()
            guests.keep_only([each.name for each in job.pair])
            pipe.send(carry_out(play_job(job), guests.carry))


def _watch(guests: GuestProcesses) -> None:
    parent = multiprocessing.parent_process()
    assert parent
    while not wait([parent.sentinel], CHECK_EVERY):
        guests.check()
    kill_family(psutil.Process())
