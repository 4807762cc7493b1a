"""What a referee's process runs: it plays each job that comes on its standard input."""

import pickle
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread

import psutil

from gofish.arena.guests import carry_out
from gofish.arena.jobs import Job, collect_seldom, play_job
from gofish.cli.guests import CHECK_EVERY, GuestProcesses, Limits, kill_family


def serve(limits: tuple[float, int, bool], echoes: bool, scratch: str) -> None:
    collect_seldom()
    guests, jobs = GuestProcesses(Limits(*limits), echoes, scratch), SimpleQueue[Job]()
    Thread(target=_read, args=(jobs,), daemon=True).start()
    Thread(target=_watch, args=(guests,), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            job = jobs.get()
            guests.expect(job.guests)
            pickle.dump(carry_out(play_job(job, guests.loaded), guests.carry), sys.stdout.buffer)
            sys.stdout.flush()
    kill_family(psutil.Process())


def _read(jobs: SimpleQueue[Job]) -> None:
    """The input ends when the arena does, however that is killed."""
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            jobs.put(pickle.load(sys.stdin.buffer))
    kill_family(psutil.Process())


def _watch(guests: GuestProcesses) -> None:
    while True:
        time.sleep(CHECK_EVERY)
        guests.check()
