"""The referee's end of a guest. It only makes and reads messages: its caller carries them."""

import json
import pickle
from collections.abc import Callable, Generator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from gofish.arena.codebook import Turn, ViewWriter
from gofish.arena.entrants import Entrant
from gofish.arena.faults import PROBLEMS, Fault
from gofish.arena.host import CHOOSE, LOAD, Heard, Trouble
from gofish.arena.streams import SAMPLE
from gofish.engine.documents import MEGABYTE, Document, Unchecked, read_json
from gofish.engine.errors import GoFishError
from gofish.engine.seats import printable
from gofish.engine.view import Request

T = TypeVar("T")

TIME_LIMIT = 5  # Seconds for a request.
LOADING_ALLOWANCE = 5  # A bot may take this many time limits to import what it needs.
LONGEST_ANSWER = MEGABYTE  # Characters.
RecordSoFar = Callable[[], Document | None]


class Call(NamedTuple):
    bot: str
    message: bytes
    """For its `Host`. An empty one asks for its interpreter to be thrown away."""
    time_limits: int = 1
    position: RecordSoFar = lambda: None


Steps = Generator[Call, str, T]
"""Yields each call to a guest, and is sent the answer."""


class Response(NamedTuple):
    requests: list[Request]
    """For the first few turns, or for all."""
    fault: Fault | None = None
    """At the turn after those."""
    printed: Sequence[tuple[int, str]] = ()
    side_by_side: bool = False
    stopped: bool = False


def stopped(kind: str, detail: str = "") -> str:
    """The answer for a guest that gave none."""
    return json.dumps(Heard(trouble=Trouble(kind=kind, detail=detail, traceback=""), stopped=True))


ENDED = stopped("ended")


def no_answer(seconds: float) -> str:
    return stopped("silent", f"{seconds:g}")


def carry_out(steps: Steps[T], carry: Callable[[Call], str]) -> T:
    try:
        call = next(steps)
        while True:
            call = steps.send(carry(call))
    except StopIteration as end:
        result: T = end.value
        return result


class Guest:
    def __init__(self, entrant: Entrant, side_by_side: bool = True) -> None:
        self.entrant = entrant
        self.side_by_side = side_by_side
        """Whether it may be in several games at once."""
        self.stops = 0
        self._printed: dict[object, str] = {}
        self._writer: ViewWriter | None = None
        """None until it is loaded."""

    def take_printed(self) -> str:
        """The start of it, one game after another."""
        texts, self._printed = self._printed.values(), {}
        return "".join(texts)[:SAMPLE]

    def load(self) -> Steps[None]:
        """Raises `Fault` if it cannot be."""
        if self._writer:
            return
        message = LOAD + pickle.dumps(self.entrant)
        response = yield from self._call(Call(self.entrant.name, message, LOADING_ALLOWANCE), [0])
        if response.fault:
            raise response.fault
        self.side_by_side &= response.side_by_side
        self._writer = ViewWriter()

    def choose(
        self, turns: Sequence[Turn], games: Sequence[object], position: RecordSoFar
    ) -> Steps[Response]:
        """Each turn is of the game in the same place."""
        assert self._writer
        message = CHOOSE + self._writer.write(turns)
        return self._call(Call(self.entrant.name, message, 1, position), games)

    def _call(self, call: Call, games: Sequence[object]) -> Steps[Response]:
        answer = yield call
        try:
            response = _read(answer, call.bot)
            for place, text in response.printed:
                before = self._printed.get(games[place], "")
                self._printed[games[place]] = (before + _plain(text))[:SAMPLE]
            answered = len(response.requests) + bool(response.fault)
            is_sound = 0 < answered <= len(games) or call.message.startswith(LOAD)
        except (GoFishError, TypeError, LookupError, AttributeError, ValueError):
            is_sound = False
        if not is_sound:
            response = Response([], Fault(call.bot, "garbled"), stopped=True)
        if response.stopped:
            self._writer = None
            yield Call(call.bot, b"")
        return response


def _read(answer: str, bot: str) -> Response:
    heard, fault = cast(Unchecked, read_json(answer, LONGEST_ANSWER)), None
    if trouble := heard.get("trouble"):
        kind = trouble["kind"] if trouble["kind"] in PROBLEMS else "garbled"
        fault = Fault(bot, kind, printable(trouble["detail"]), _plain(trouble["traceback"]))
    requests = [*map(_request, heard.get("requests", ()))]
    is_stopped = bool(fault and heard.get("stopped"))
    printed, side_by_side = heard.get("printed", ()), bool(heard.get("side_by_side"))
    return Response(requests, fault, printed, side_by_side, is_stopped)


@lru_cache(maxsize=256)  # Nearly every one is among the 78 that can be legal.
def _request(text: str) -> Request:
    target, rank = text.split()
    return Request(int(target), rank)


def _plain(text: str) -> str:
    """Lines with nothing in them that a terminal would obey."""
    return "\n".join(map(printable, text.split("\n")))
