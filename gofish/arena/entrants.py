"""Who is entered, as plain data. Nothing here runs an entrant's code."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from zlib import crc32

from gofish.arena.reading import own_imports
from gofish.bots import BOTS
from gofish.engine.seats import printable

ENTRY_POINTS = "gofish.bots"


@dataclass(frozen=True)
class Entrant:
    name: str
    place: str
    """A file if there is a `source`, and otherwise a built-in bot, an installed one or a module."""
    member: str = ""
    source: str | None = None
    is_text: bool = True
    folder: str = ""
    """Where its file lies, if it was entered with a whole folder."""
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
            return cls(printable(name), file, member, "", is_text=False)
        return cls(printable(name), file, member, text)

    @cached_property
    def is_built_in(self) -> bool:
        return self.source is None and not self.member and self.place in BOTS

    @cached_property
    def _code(self) -> tuple[str, str]:
        """Without the spaces that editors add or take away at the ends of lines."""
        lines = [line.rstrip() for line in (self.source or "").rstrip().split("\n")]
        return self.place if self.source is None else "\n".join(lines), self.member

    @cached_property
    def stream(self) -> int:
        """Picks its luck. It comes from the code, so that no name or order can change a result."""
        return crc32(ascii((*self._code, self.copy)).encode())

    def is_copy_of(self, other: "Entrant") -> bool:
        """Of a file that imports another, only if they lie in one folder."""
        if self.name == other.name or self._code != other._code or not self.is_text:
            return False
        return self._beside == other._beside or not own_imports(self.source or "")

    @property
    def _beside(self) -> Path:
        return Path(self.folder, self.place).parent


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
