"""Runs the arena's deals in other processes, where a bot that hangs or dies can be named."""

import json
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from ctypes import Array, c_char, c_double
from dataclasses import dataclass, replace
from functools import cache
from multiprocessing.connection import Connection, wait
from statistics import fmean

from gofish.arena.entrants import Entrant, LoadError, find_entrant
from gofish.arena.match import Fault, Terms, play_deal
from gofish.documents import Document, write_json
from gofish.errors import GoFishError

NOTE_BYTES = 64 * 1024
LOADING_ALLOWANCE = 5  # A bot may take this many time limits to import what it needs.
# Windows cannot wait on many more pipes than this at once.
MAX_WORKERS = 60 if sys.platform == "win32" else 1024
_SPAWN = multiprocessing.get_context("spawn")


@dataclass(frozen=True)
class Job:
    challenger: str
    rival: str
    deals: range


Answer = list[float] | Fault | GoFishError
"""The challenger's mean share in each deal, or what went wrong."""


class _Worker:
    """Before a guest's code runs, the process notes who, where and until when, in shared memory."""

    def __init__(self, terms: Terms, limit: float) -> None:
        self.job: Job | None = None
        self._limit = limit
        self._note = _SPAWN.RawArray(c_char, NOTE_BYTES)
        self._due = _SPAWN.RawValue(c_double)
        self.pipe, other_end = _SPAWN.Pipe()
        arguments = (other_end, terms, limit, self._note, self._due)
        self.process = _SPAWN.Process(target=_work, args=arguments, daemon=True)
        self.process.start()
        other_end.close()

    def begin(self, job: Job) -> None:
        self.job = job
        self.pipe.send(job)

    def answer(self) -> Answer | None:
        """None while it is still at work."""
        try:
            if self.pipe.poll():
                answer: Answer = self.pipe.recv()
                return answer
            if not 0 < self._due.value < time.time():
                return None
            problem = f"gave no answer within {self._limit:g} s"
        except (EOFError, ConnectionError):
            problem = "ended its process"
        self.stop()
        if not self._note.value:
            return GoFishError("a worker process died")
        name, record = json.loads(self._note.value)
        return Fault(name, problem, record)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


def run_jobs(
    jobs: Iterator[Job], terms: Terms, count: int, limit: float
) -> Iterator[tuple[Job, Answer]]:
    """Jobs are begun in order and answered as they end."""
    os.environ["PYTHONHASHSEED"] = "0"  # Or a guest's sets would differ from run to run.
    busy: list[_Worker] = []
    idle: list[_Worker] = []
    try:
        while True:
            while len(busy) < min(count, MAX_WORKERS) and (job := next(jobs, None)):
                busy.append(idle.pop() if idle else _Worker(terms, limit))
                busy[-1].begin(job)
            if not busy:
                return
            wait([worker.pipe for worker in busy], 0.1)
            for worker in list(busy):
                if worker.job and (answer := worker.answer()) is not None:
                    busy.remove(worker)
                    if worker.process.is_alive():
                        idle.append(worker)
                    yield worker.job, answer
    finally:
        for worker in busy + idle:
            worker.stop()


def _work(
    pipe: Connection, terms: Terms, limit: float, note: "Array[c_char]", due: c_double
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent stops us.
    os.dup2(2, 1)  # What a guest prints must not land in the results.
    sys.stdout = sys.stderr

    def watch(name: str, record: Callable[[], Document | None], limits: int = 1) -> None:
        due.value = time.time() + limit * limits
        note.value = write_json([name, record()]).encode()

    @cache
    def entrant(name: str) -> Entrant:
        watch(name, lambda: None, LOADING_ALLOWANCE)
        return replace(find_entrant(name.partition(" #")[0]), name=name)

    def shares(job: Job) -> Iterator[float]:
        pair = entrant(job.challenger), entrant(job.rival)
        for deal in job.deals:
            due.value = 0
            yield fmean([each.share for each in play_deal(*pair, terms, deal, watch)])

    with suppress(EOFError, ConnectionError):
        while True:
            answer: Answer
            try:
                answer = list(shares(pipe.recv()))
            except Fault as fault:
                answer = fault
            except LoadError as error:
                answer = Fault(error.bot, error.problem, None, error.traceback)
            except GoFishError as error:
                answer = GoFishError(str(error))
            due.value = 0
            pipe.send(answer)
