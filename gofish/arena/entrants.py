"""Finds a bot by any of its names: built in, a file, `module:Class`, or an installed package."""

import importlib
import inspect
import linecache
import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import entry_points
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType
from typing import cast

from gofish.bots import BOTS, Bot
from gofish.errors import GoFishError, quoted
from gofish.seats import GUEST

ENTRY_POINTS = "gofish.bots"
_ARENA_FOLDER = str(Path(__file__).parent)


@dataclass(frozen=True)
class Entrant:
    name: str
    make: Callable[[int], Bot]
    """A fresh bot for one game, from a seed."""
    kind: str = GUEST
    edition: int = 0

    @property
    def is_guest(self) -> bool:
        return self.kind == GUEST


class LoadError(GoFishError):
    """The code was found, but no bot could be made of it."""

    def __init__(self, name: str, problem: str, traceback: str = "") -> None:
        super().__init__(f"{name} {problem}")
        self.bot, self.problem, self.traceback = name, problem, traceback


def installed_bots() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINTS).names - BOTS.keys())


def find_entrant(name: str) -> Entrant:
    if name in BOTS:
        return Entrant(name, BOTS[name], name, BOTS[name].edition)
    place, colon, member = name.rpartition(":")
    if not (colon and member.isidentifier()):
        place, member = name, ""
    if place.endswith(".py"):
        try:
            source = Path(place).read_bytes()
        except OSError as error:
            raise GoFishError(f"cannot read {place}: {error.strerror}") from None
        sys.path.append(str(Path(place).resolve().parent))  # For the files beside it.
        return from_source(name, source, place, member)
    if member:
        sys.path.append(str(Path.cwd()))
        return _entrant(name, lambda: getattr(importlib.import_module(place), member))
    if name in installed_bots():
        return _entrant(name, entry_points(group=ENTRY_POINTS)[name].load)
    known = ", ".join([*BOTS, *installed_bots()])
    raise GoFishError(
        f"unknown bot {quoted(name)}; give a .py file, module:Class or one of {known}"
    )


def from_source(name: str, source: str | bytes, file: str, member: str = "") -> Entrant:
    def run() -> object:
        if isinstance(source, bytes) and source[:2] in (b"\xff\xfe", b"\xfe\xff"):
            text = source.decode("utf-16")  # As Notepad and PowerShell may save it.
        else:
            text = source if isinstance(source, str) else decode_source(source)
        text = text.removeprefix("\ufeff")
        linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
        module = ModuleType(f"guest_{len(sys.modules)}")
        module.__file__ = file
        sys.modules[module.__name__] = module
        exec(compile(text, file, "exec"), vars(module))
        return getattr(module, member) if member else module

    return _entrant(name, run)


def _entrant(name: str, load: Callable[[], object]) -> Entrant:
    try:
        found = load()
    except (Exception, SystemExit) as error:
        problem = f"could not be loaded: {in_one_line(error)}"
        raise LoadError(name, problem, own_traceback(error)) from None
    if isinstance(found, ModuleType) and not hasattr(found, "choose"):
        found = _only_bot(name, found)
    if not callable(getattr(found, "choose", None)):
        raise LoadError(name, "has no choose(view) method")
    if not isinstance(found, type):
        return Entrant(name, lambda _: cast(Bot, found))
    if "seed" in inspect.signature(found).parameters:
        return Entrant(name, lambda seed: found(seed=seed))
    return Entrant(name, lambda _: found())


def _only_bot(name: str, module: ModuleType) -> type:
    own = [each for each in vars(module).values() if isinstance(each, type)]
    bots = {each for each in own if each.__module__ == module.__name__ and hasattr(each, "choose")}
    bots -= {base for each in bots for base in each.__mro__[1:]}
    if not bots:
        raise LoadError(name, "needs a class with a choose(self, view) method")
    if len(bots) > 1:
        names = ", ".join(sorted(each.__name__ for each in bots))
        raise LoadError(name, f"has several classes that could play ({names}); keep just one")
    return bots.pop()


def in_one_line(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:300]


def own_traceback(error: BaseException) -> str:
    """The traceback without the arena's frames, which mean nothing to a bot's author."""
    report = traceback.TracebackException.from_exception(error, limit=-20)
    hidden = (_ARENA_FOLDER, "<")
    report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(hidden)]
    return "".join(report.format())[-4000:]
