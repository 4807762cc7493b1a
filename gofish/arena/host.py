"""The guest's end of a game. It holds one entrant's code, and is sent nothing but views."""

import io
import json
import pickle
import random
import sys
import traceback
from binascii import a2b_base64
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import TypedDict

from gofish.arena.entrants import Entrant
from gofish.arena.loading import BadBot, Maker, load
from gofish.bots import Bot
from gofish.engine.errors import quoted
from gofish.engine.events import Event
from gofish.engine.shuffle import Random
from gofish.engine.view import Request, View

LOAD, CHOOSE = b"L", b"C"
"""A message begins with one of these, and goes on as a pickle."""
FLOOD = 1_000_000  # Bytes printed in one game.
SAMPLE = 2000  # Bytes of what it prints that go back to the referee.
TOO_MUCH_MEMORY = "used too much memory"
NO_KEYBOARD = "called input(), but nobody types for a bot: it must choose from its view alone"
_ARENA_FOLDER = str(Path(__file__).parent)


class Heard(TypedDict, total=False):
    """An answer. It goes back as JSON, since a stranger's pickle could run code."""

    request: tuple[int, str]
    problem: str
    traceback: str
    stopped: bool
    """The guest's interpreter is of no further use."""
    printed: str


class _Flood(BaseException):
    pass


class _NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> str:
        raise BadBot(NO_KEYBOARD)

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        raise BadBot(NO_KEYBOARD)


class _Output(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, echo: Callable[[str], object]) -> None:
        self._echo = echo
        self.in_game = self.sampled = 0
        self.unsent = b""

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._echo(data[: max(FLOOD - self.in_game, 0)].decode(errors="replace"))
        sample = data[: SAMPLE - self.sampled]
        self.unsent += sample
        self.sampled += len(sample)
        self.in_game += len(data)
        if self.in_game > FLOOD:
            raise _Flood
        return len(data)


@dataclass
class _Seated:
    bot: Bot
    luck: Random
    events: tuple[Event, ...] = ()


class Host:
    def __init__(self, echo: Callable[[str], object] = len) -> None:
        self._output = _Output(echo)
        self._text = io.TextIOWrapper(self._output, "utf-8", "replace", "\n", write_through=True)
        self._keyboard = _NoKeyboard()
        self._inbox = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._inbox)
        self._entrant: Entrant | None = None
        self._make: Maker
        self._seats: dict[int, _Seated] = {}
        self._last_seat: int | None = None

    def answer(self, message: bytes) -> str:
        self._inbox.seek(0)
        self._inbox.write(message[1:])
        self._inbox.seek(0)
        if message.startswith(LOAD):
            self._unpickler = pickle.Unpickler(self._inbox)
            return json.dumps(self.load(pickle.loads(message[1:])))
        return json.dumps(self.choose(*self._unpickler.load()))

    def answer_text(self, message: str) -> str:
        """For a browser's worker, where text crosses to Python most cheaply."""
        return self.answer(a2b_base64(message))

    def load(self, entrant: Entrant) -> Heard:
        def run() -> Heard:
            if entrant != self._entrant:
                random.seed(entrant.stream)
                self._make, self._entrant = load(entrant), entrant
            return {}

        return self._guarded(run, "could not be loaded:")

    def choose(self, seed: int | None, view: View) -> Heard:
        """A seed begins a game in the view's seat. Later views bring only their new events."""
        return self._guarded(lambda: self._choose(seed, view), "raised")

    def _choose(self, seed: int | None, view: View) -> Heard:
        if seed is not None:
            self._output.in_game = 0
            random.seed(seed)
            self._seats[view.seat] = _Seated(self._make(seed), Random(seed))
        seated = self._seats[view.seat]
        if seed is None and view.seat != self._last_seat:  # Its seats share one `random`.
            random.seed(seated.luck.bits())
        self._last_seat = view.seat
        seated.events += view.events
        request = seated.bot.choose(view._replace(events=seated.events))
        if not isinstance(request, Request):
            # A helper function that happens to be called choose plays in place of a class.
            where = ", from its top-level choose()" * isinstance(seated.bot, ModuleType)
            raise BadBot(f"returned {quoted(request)}, which is not a Request{where}")
        return {"request": (request.target, request.rank)}

    def _guarded(self, code: Callable[[], Heard], verb: str) -> Heard:
        streams = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = self._keyboard, self._text, self._text
        try:
            heard = code()
        except MemoryError:
            heard = {"problem": TOO_MUCH_MEMORY, "stopped": True}
        except _Flood:
            heard = {"problem": f"printed over {FLOOD:,} bytes in one game", "stopped": True}
        except BadBot as error:
            heard = {"problem": str(error), "traceback": _own_traceback(error)}
        except BaseException as error:
            heard = {"problem": f"{verb} {_in_one_line(error)}", "traceback": _own_traceback(error)}
        finally:
            sys.stdin, sys.stdout, sys.stderr = streams
        if self._output.unsent:
            heard["printed"] = self._output.unsent.decode(errors="replace")
            self._output.unsent = b""
        return heard


def _in_one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:300]


def _own_traceback(error: BaseException) -> str:
    """Without the arena's frames, which mean nothing to a bot's author."""
    report = traceback.TracebackException.from_exception(error, limit=-20)
    hidden = (_ARENA_FOLDER, "<")
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(hidden)]
    lines = report.stack.format() if isinstance(error, BadBot) else report.format()
    return "".join(lines)[-4000:]
