"""The guest's end of its games. It holds one entrant's code, and is sent nothing but views."""

import io
import json
import os
import pickle
import random
import sys
import traceback
from binascii import a2b_base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import TypedDict

from gofish.arena.codebook import Turn, ViewReader
from gofish.arena.entrants import Entrant
from gofish.arena.faults import BadBot
from gofish.arena.loading import Loaded, load
from gofish.arena.reading import prints
from gofish.arena.streams import NoKeyboard, Output, Printout
from gofish.bots import Bot
from gofish.engine.errors import quoted
from gofish.engine.shuffle import Random
from gofish.engine.view import Request, View

LOAD, CHOOSE = b"L", b"C"
"""A message begins with one of these, and goes on with a pickled entrant or with views."""
LONGEST_BATCH = 0.1
"""Seconds. It then answers what it has, so that a time limit is for one request."""
LONGEST_TRACEBACK = 4000
_PACKAGE = str(Path(__file__).parents[1]) + os.sep


class Trouble(TypedDict):
    kind: str
    detail: str
    traceback: str


class Heard(TypedDict, total=False):
    """An answer. It goes back as JSON, since a stranger's pickle could run code."""

    requests: list[str]
    """Such as "1 K", for the first few turns or for all."""
    trouble: Trouble
    """With loading, or with the turn after those."""
    stopped: bool
    """The guest's interpreter is of no further use."""
    printed: list[tuple[int, str]]
    """By the turn's place in the message."""
    side_by_side: bool
    """It has loaded, and can be in several games at once."""


@dataclass(slots=True)
class _Seated:
    seed: int
    luck: Random
    printout: Printout
    bot: Bot | None = None


class Host:
    def __init__(self, echo: Callable[[str], object] | None = None, in_order: bool = False) -> None:
        """With `in_order`, a bot that prints is kept to one game at a time."""
        self._in_order, self._output = in_order, Output(echo)
        self._text = io.TextIOWrapper(self._output, "utf-8", "replace", "\n", write_through=True)
        self._keyboard = NoKeyboard()
        self._reader = ViewReader()
        self._entrant: Entrant | None = None
        self._loaded: Loaded
        self._side_by_side = False
        self._seats: dict[int, _Seated] = {}
        self._last_seated: _Seated | None = None
        self.refused: BadBot | None = None
        """What the bot was kept from doing. That loses the game, even if it catches the error."""

    def answer(self, message: bytes) -> str:
        if message.startswith(LOAD):
            self._reader = ViewReader()
            return json.dumps(self.load(pickle.loads(message[1:])))
        return json.dumps(self.choose([*self._reader.read(message[1:])]))

    def answer_text(self, message: str) -> str:
        """For a browser's worker, where text crosses to Python most cheaply."""
        return self.answer(a2b_base64(message))

    def load(self, entrant: Entrant) -> Heard:
        def run() -> None:
            if entrant != self._entrant:
                loaded = load(entrant)
                self._check_refusals()
                self._loaded, self._entrant = loaded, entrant
                is_watched = self._in_order and prints(entrant.source or "")
                self._side_by_side = loaded.is_fresh and not is_watched

        self._seats = {}
        printout = self._output.printout = self._output.new_printout()
        heard = self._guarded(run, "unloadable", [printout])
        heard["side_by_side"] = self._side_by_side
        return heard

    def choose(self, turns: Sequence[Turn]) -> Heard:
        for chair, seed, _ in turns:
            if seed is not None:
                self._seats[chair] = _Seated(seed, Random(seed), self._output.new_printout())
        requests = []

        def run() -> None:
            enough = perf_counter() + LONGEST_BATCH
            for chair, _, view in turns:
                requests.append(self._choose(self._seats[chair], view))
                if perf_counter() > enough:
                    break

        heard = self._guarded(run, "raised", [self._seats[turn[0]].printout for turn in turns])
        heard["requests"] = requests
        return heard

    def _choose(self, seated: _Seated, view: View) -> str:
        self._output.printout = seated.printout
        if not self._loaded.is_fresh and seated is not self._last_seated:
            # Its seats share one `random`.
            random.seed(seated.seed if seated.bot is None else seated.luck.bits())
            self._last_seated = seated
        if seated.bot is None:
            seated.bot = self._loaded.make(seated.seed)
        request = seated.bot.choose(view)
        self._check_refusals()
        if not isinstance(request, Request):
            raise BadBot("not_a_request", quoted(request))
        return f"{request.target} {request.rank}"

    def _check_refusals(self) -> None:
        if self.refused:
            raise self.refused

    def _guarded(self, code: Callable[[], None], kind: str, printouts: list[Printout]) -> Heard:
        heard: Heard = {}
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = self._keyboard, self._text, self._text
        try:
            code()
        except BaseException as error:
            heard["trouble"] = _trouble(self.refused or error, kind)
            heard["stopped"] = heard["trouble"]["kind"] in ("memory", "flood")
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
            self.refused = None
        heard["printed"] = [(at, each.take()) for at, each in enumerate(printouts) if each.unsent]
        return heard


def _trouble(error: BaseException, kind: str) -> Trouble:
    if isinstance(error, MemoryError):
        return Trouble(kind="memory", detail="", traceback="")
    if isinstance(error, BadBot):
        kind, detail = error.kind, error.detail
    elif isinstance(error, RecursionError):
        frames = traceback.walk_tb(error.__traceback__)
        kind, detail = "too_deep", str(sum(_is_own(each.f_code.co_filename) for each, _ in frames))
    else:
        detail = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    return Trouble(kind=kind, detail=detail[:300], traceback=_own_traceback(error))


def _own_traceback(error: BaseException) -> str:
    """Without this package's frames, which mean nothing to a bot's author."""
    if isinstance(error, BadBot) and error.__cause__:
        error = error.__cause__
    report = traceback.TracebackException.from_exception(error, limit=-20)
    report.stack[:] = [frame for frame in report.stack if _is_own(frame.filename)]
    lines = report.stack.format() if isinstance(error, BadBot) else report.format()
    return "".join(lines)[-LONGEST_TRACEBACK:]


def _is_own(file: str) -> bool:
    return not (file.startswith((_PACKAGE, "<frozen")) or file.endswith("/functools.py"))
