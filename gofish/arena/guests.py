"""The referee's end of a guest. It only makes and reads messages: its caller carries them."""

import io
import json
import pickle
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from gofish.arena.entrants import Entrant
from gofish.arena.host import CHOOSE, LOAD, SAMPLE, Heard
from gofish.engine.documents import MEGABYTE, Document, Unchecked, read_json
from gofish.engine.errors import GoFishError
from gofish.engine.seats import printable
from gofish.engine.view import Request, View

T = TypeVar("T")

TIME_LIMIT = 5  # Seconds for a request.
LOADING_ALLOWANCE = 5  # A bot may take this many time limits to import what it needs.
LONGEST_ANSWER = 100_000  # Characters.
RecordSoFar = Callable[[], Document | None]


class Call(NamedTuple):
    bot: str
    message: bytes
    """For its `Host`. An empty one asks for its interpreter to be thrown away."""
    time_limits: int = 1
    position: RecordSoFar = lambda: None


Steps = Generator[Call, str, T]
"""Yields each call to a guest, and is sent the answer."""


@dataclass
class Fault(Exception):
    """A bot broke a game. The record ends at the position that it failed in."""

    bot: str
    problem: str
    record: Document | None = None
    """None if it could not be loaded."""
    traceback: str = ""

    def __reduce__(self) -> tuple[object, ...]:
        return Fault, (self.bot, self.problem, self.record, self.traceback)


def stopped(problem: str) -> str:
    """The answer for a guest that gave none."""
    return json.dumps(Heard(problem=problem, stopped=True))


ENDED = stopped("ended its process")


def no_answer(seconds: float) -> str:
    return stopped(f"gave no answer within {seconds:g} s")


def carry_out(steps: Steps[T], carry: Callable[[Call], str]) -> T:
    try:
        call = next(steps)
        while True:
            call = steps.send(carry(call))
    except StopIteration as end:
        result: T = end.value
        return result


class Guest:
    def __init__(self, entrant: Entrant) -> None:
        self.entrant = entrant
        self.stops = 0
        self.printed = ""
        self._outbox = io.BytesIO()
        # A pickler that is kept sends each card and event once, and refers to it after that.
        self._pickler: pickle.Pickler | None = None
        self._told: dict[int, int] = {}
        """For each of its seats, how many events it has been sent."""

    def begin_game(self) -> Steps[None]:
        self._told = {}
        if not self._pickler:
            message = LOAD + pickle.dumps(self.entrant)
            yield from self._call(Call(self.entrant.name, message, LOADING_ALLOWANCE))
            self._pickler = pickle.Pickler(self._outbox)

    def choose(self, view: View, seed: int, position: RecordSoFar) -> Steps[Request]:
        assert self._pickler
        told = self._told.get(view.seat)
        self._told[view.seat] = len(view.events)
        self._outbox.seek(0)
        self._outbox.truncate()
        self._pickler.dump(
            (seed if told is None else None, view._replace(events=view.events[told:]))
        )
        message = CHOOSE + self._outbox.getvalue()
        request = yield from self._call(Call(self.entrant.name, message, 1, position))
        assert request
        return request

    def _call(self, call: Call) -> Steps[Request | None]:
        answer = yield call
        try:
            heard = _read(answer)
            if "printed" in heard:
                self.printed = (self.printed + _plain(heard["printed"]))[:SAMPLE]
            if "problem" not in heard:
                return Request(*heard["request"]) if call.message.startswith(CHOOSE) else None
            problem, traceback = printable(heard["problem"]), _plain(heard.get("traceback", ""))
            is_stopped = heard.get("stopped")
        except (GoFishError, TypeError, KeyError, AttributeError):
            problem, traceback, is_stopped = "gave an answer that cannot be read", "", True
        if is_stopped:
            self.stops += 1
            self._pickler = None
            yield Call(call.bot, b"")
        raise Fault(call.bot, problem, call.position(), traceback)


@lru_cache(maxsize=256)  # Nearly every answer is one of the 78 requests.
def _read(answer: str) -> Unchecked:
    return cast(Unchecked, read_json(answer, MEGABYTE))


def _plain(text: str) -> str:
    """Lines with nothing in them that a terminal would obey."""
    return "\n".join(map(printable, text.split("\n")))
