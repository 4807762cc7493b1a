"""Shares a tournament's jobs among referees, each in a process of its own."""

import pickle
import subprocess
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from tempfile import TemporaryDirectory

import psutil

from gofish.arena.jobs import Job, Played
from gofish.arena.results import Results
from gofish.arena.tournament import Tournament
from gofish.cli.guests import Limits, kill_family, python_calling
from gofish.engine.errors import GoFishError

HOSTS = 3
"""A referee keeps so many guests from job to job. More would save starts, but take memory."""


class _RefereeProcess:
    def __init__(self, limits: Limits, echoes: bool, scratch: str) -> None:
        self._child = subprocess.Popen(
            python_calling("gofish.cli.referee", tuple(limits), echoes, scratch),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # So that Ctrl-C reaches only the arena, which then ends the others.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._watched = psutil.Process(self._child.pid)

    def play(self, job: Job) -> Played:
        assert self._child.stdin
        assert self._child.stdout
        try:
            pickle.dump(job, self._child.stdin)
            self._child.stdin.flush()
            played: Played = pickle.load(self._child.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise GoFishError("a worker process died") from None
        return played

    def close(self) -> None:
        with suppress(psutil.Error):
            self._watched.suspend()  # Or it might start a guest that is then left behind.
        kill_family(self._watched)
        with suppress(OSError), self._child:
            pass


def play_tournament(
    tournament: Tournament,
    workers: int,
    limits: Limits,
    echoes: bool = True,
    on_progress: Callable[[], None] = lambda: None,
) -> Results:
    idle: list[_RefereeProcess] = []
    busy: dict[Future[Played], tuple[_RefereeProcess, Job]] = {}
    with (
        TemporaryDirectory(prefix="gofish-", ignore_cleanup_errors=True) as scratch,
        ThreadPoolExecutor(workers) as threads,
        ExitStack() as referees,
    ):
        while True:
            while len(busy) < workers and (job := tournament.next_job()):
                if not idle:
                    idle.append(_RefereeProcess(limits, echoes, scratch))
                    referees.callback(idle[0].close)
                referee = idle.pop()
                busy[threads.submit(referee.play, job)] = referee, job
            if not busy:
                return Results.of(tournament)
            # On Windows, Ctrl-C cannot end a wait that has no limit.
            for future in wait(busy, 0.25, FIRST_COMPLETED).done:
                referee, job = busy.pop(future)
                tournament.note(job, future.result())
                idle.append(referee)
            on_progress()
