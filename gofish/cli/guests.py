"""Keeps each guest in a process of its own, where one that hangs, dies or swells harms no other."""

import os
import subprocess
import sys
import time
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

import psutil

from gofish.arena.guests import ENDED, LONGEST_ANSWER, Call, no_answer, stopped
from gofish.arena.host import TOO_MUCH_MEMORY
from gofish.engine.documents import MEGABYTE

_START = "import sys; sys.path[:] = {!r}; from gofish.arena.process import serve; serve({})"
START_ALLOWANCE = 3  # Seconds for Python itself.


class Limits(NamedTuple):
    seconds: float
    megabytes: int


def kill_family(process: psutil.Process) -> None:
    with suppress(psutil.Error):
        for each in [*process.children(recursive=True), process]:
            with suppress(psutil.Error):
                each.kill()


class _Process:
    def __init__(self, limits: Limits, echoes: bool) -> None:
        self._limits = limits
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", _START.format(sys.path, echoes)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # Or its sets would differ from run to run.
        )
        self._watched = psutil.Process(self._child.pid)
        self._ready_by = time.monotonic() + START_ALLOWANCE
        self._waiting: tuple[float, float] | None = None
        """Since when, and for how many seconds."""
        self._last_words = ENDED

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    def ask(self, call: Call) -> str:
        assert self._child.stdin
        assert self._child.stdout
        self._waiting = (
            max(time.monotonic(), self._ready_by),
            self._limits.seconds * call.time_limits,
        )
        self._ready_by = 0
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
        waiting = self._waiting
        if waiting and time.monotonic() > sum(waiting):
            self._last_words = no_answer(waiting[1])
        elif self._megabytes() > self._limits.megabytes:
            self._last_words = stopped(f"{TOO_MUCH_MEMORY}: over {self._limits.megabytes:,} MB")
        else:
            return
        kill_family(self._watched)

    def close(self) -> None:
        kill_family(self._watched)
        with suppress(OSError), self._child:
            pass

    def _megabytes(self) -> float:
        try:
            # In a virtual environment on Windows, Python is the child of a launcher.
            inner = self._watched.children() if sys.platform == "win32" else []
            return sum(each.memory_info().rss for each in [self._watched, *inner]) / MEGABYTE
        except psutil.Error:
            return 0


class GuestProcesses:
    def __init__(self, limits: Limits, echoes: bool) -> None:
        self._limits, self._echoes = limits, echoes
        self._running: dict[str, _Process] = {}

    def carry(self, call: Call) -> str:
        if not call.message:
            self._running.pop(call.bot).close()
            return ""
        if call.bot not in self._running:
            self._running[call.bot] = _Process(self._limits, self._echoes)
        return self._running[call.bot].ask(call)

    def keep_only(self, names: Collection[str]) -> None:
        for name, process in list(self._running.items()):
            if name not in names or not process.is_alive:
                self._running.pop(name).close()

    def check(self) -> None:
        for process in list(self._running.values()):
            process.check()
