"""Keeps each guest in a process of its own, where one that hangs, dies or swells harms no other."""

import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from contextlib import suppress
from tempfile import mkdtemp
from typing import NamedTuple

import psutil

from gofish.arena.entrants import Entrant
from gofish.arena.guests import ENDED, LONGEST_ANSWER, Call, Guest, no_answer, stopped
from gofish.cli.memory import bytes_used
from gofish.engine.documents import MEGABYTE

START_ALLOWANCE = 3  # Seconds for Python itself.
CHECK_EVERY = 0.05  # Seconds.


class Limits(NamedTuple):
    seconds: float
    megabytes: int
    trusts: bool = False
    """Whether a folder's bots may write anywhere, start programs and use the network."""


def python_calling(module: str, *arguments: object) -> list[str]:
    """The command that runs a module's `serve`. With -P, a student's random.py hides nothing."""
    code = f"import sys; sys.path[:] = {sys.path!a}; from {module} import serve; serve{arguments!a}"
    return [sys.executable, "-P", "-c", code]


def kill_family(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.Error):
                each.kill()


class _Process:
    def __init__(self, limits: Limits, echoes: bool, folder: str, scratch: str) -> None:
        self._limits, self._scratch = limits, scratch
        self._child = subprocess.Popen(
            python_calling("gofish.arena.process", echoes, folder, scratch),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # Or its sets would differ from run to run.
        )
        self._watched = psutil.Process(self._child.pid)
        # Time is counted in checks, so that a pause or a sleep is not held against the bot.
        self._clock = 0.0
        self._ready_by = float(START_ALLOWANCE)
        self._waiting: tuple[float, float] | None = None
        """Since when, and for how many seconds."""
        self._last_words = ENDED

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, call: Call) -> str:
        assert self._child.stdin
        assert self._child.stdout
        since = max(self._clock + CHECK_EVERY, self._ready_by)
        self._waiting, self._ready_by = (since, self._limits.seconds * call.time_limits), 0
        try:
            self._child.stdin.write(len(call.message).to_bytes(4) + call.message)
            self._child.stdin.flush()
            return self._child.stdout.readline(LONGEST_ANSWER).decode("latin-1") or self._last_words
        except OSError:
            return self._last_words
        finally:
            self._waiting = None

    def check(self) -> None:
        """Called from another thread. Killing the process ends the wait in `ask`."""
        self._clock += CHECK_EVERY
        waiting = self._waiting
        if waiting and self._clock > sum(waiting):
            self._last_words = no_answer(waiting[1])
        elif bytes_used(self._watched) > self._limits.megabytes * MEGABYTE:
            self._last_words = stopped("memory_limit", f"{self._limits.megabytes:,}")
        else:
            return
        kill_family(self._watched)

    def close(self) -> None:
        kill_family(self._watched)
        with suppress(OSError), self._child:
            pass
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)


class GuestProcesses:
    def __init__(self, limits: Limits, echoes: bool, scratch: str) -> None:
        """Each confined bot gets a folder of its own inside `scratch`."""
        self._limits, self._echoes, self._scratch = limits, echoes, scratch
        self._entrants: Mapping[str, Entrant] = {}
        self._running: dict[str, _Process] = {}
        self.loaded: dict[str, Guest] = {}

    def expect(self, entrants: Mapping[str, Entrant]) -> None:
        """Ends the processes of all others."""
        self._entrants = entrants
        for name, process in list(self._running.items()):
            if (entrants and name not in entrants) or not process.is_alive:
                self._running.pop(name).close()
                self.loaded.pop(name, None)

    def carry(self, call: Call) -> str:
        if not call.message:
            self._running.pop(call.bot).close()
            return ""
        if call.bot not in self._running:
            folder = self._entrants[call.bot].folder
            scratch = mkdtemp(dir=self._scratch) if folder and not self._limits.trusts else ""
            self._running[call.bot] = _Process(self._limits, self._echoes, folder, scratch)
        return self._running[call.bot].ask(call)

    def check(self) -> None:
        for process in list(self._running.values()):
            process.check()
