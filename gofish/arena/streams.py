"""What a guest has in place of a keyboard and a screen."""

import io
from collections.abc import Callable
from dataclasses import dataclass

from gofish.arena.faults import BadBot

FLOOD = 1_000_000  # Bytes printed in one game.
SAMPLE = 2000  # Bytes of what it prints that go back to the referee.


class NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> str:
        raise BadBot("input")

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        raise BadBot("input")


@dataclass(slots=True)
class Printout:
    """What is printed in one game, or as the bot loads."""

    sample_size: int
    size: int = 0
    unsent: bytes = b""

    def take(self) -> str:
        text, self.unsent = self.unsent.decode(errors="replace"), b""
        return text


class Output(io.RawIOBase):
    name = "<stdout>"

    def __init__(self, echo: Callable[[str], object] | None) -> None:
        self._echo = echo
        self._size = 0
        self.printout = self.new_printout()
        """The one that is being added to."""

    def new_printout(self) -> Printout:
        return Printout(max(SAMPLE - self._size, 0))

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:  # type: ignore[override]
        printout = self.printout
        if self._echo:
            self._echo(data[: max(FLOOD - printout.size, 0)].decode(errors="replace"))
        printout.unsent += data[: max(printout.sample_size - printout.size, 0)]
        printout.size += len(data)
        self._size += len(data)
        if printout.size > FLOOD:
            raise BadBot("flood")
        return len(data)
