"""Who is entered, as plain data. Nothing here runs an entrant's code."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import decode_source
from zlib import crc32

from gofish.bots import BOTS
from gofish.engine.seats import printable

ENTRY_POINTS = "gofish.bots"
_NOT_TEXT = "is not UTF-8 text: save it as UTF-8, or unpack it if it is a zip"


@dataclass(frozen=True)
class Entrant:
    name: str
    place: str
    """A file if there is a `source`, and otherwise a built-in bot, an installed one or a module."""
    member: str = ""
    source: str | None = None
    unreadable: str = ""
    """Why its file is not text."""
    copy: int = 0
    """Tells apart entrants with the same code."""

    @classmethod
    def named(cls, name: str) -> "Entrant":
        return cls(name, name)

    @classmethod
    def of_file(cls, name: str, data: bytes, file: str, member: str = "") -> "Entrant":
        try:
            text = decode_source(data)
        except (SyntaxError, UnicodeError):
            return cls(printable(name), file, member, "", _NOT_TEXT)
        return cls(printable(name), file, member, text)

    @cached_property
    def is_built_in(self) -> bool:
        return self.source is None and not self.member and self.place in BOTS

    @cached_property
    def stream(self) -> int:
        """Picks its luck. It comes from the code, so that no name or order can change a result."""
        code = self.place if self.source is None else self.source.rstrip()
        return crc32(ascii((code, self.member, self.copy)).encode())


def told_apart(entrants: Iterable[Entrant]) -> list[Entrant]:
    """With a number for a name that comes again, and a stream of its own for each copy."""
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        name, count = entrant.name, 1
        while name in named:
            count += 1
            name = f"{entrant.name} #{count}"
        named[name] = replace(entrant, name=name)
    streams = set()
    for name in sorted(named):
        while named[name].stream in streams:
            named[name] = replace(named[name], copy=named[name].copy + 1)
        streams.add(named[name].stream)
    return list(named.values())


def installed_bots() -> list[str]:
    from importlib.metadata import entry_points  # Slow to import, and a guest starts often.

    return sorted(entry_points(group=ENTRY_POINTS).names - BOTS.keys())
