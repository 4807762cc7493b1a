"""Runs a guest's file or module, and finds the bot in it."""

import builtins
import importlib
import inspect
import linecache
import random
import sys
import time
from collections.abc import Callable
from io import StringIO
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple, cast

from gofish.arena.entrants import ENTRY_POINTS, Entrant
from gofish.arena.faults import BadBot
from gofish.arena.reading import is_plain
from gofish.bots import Bot

QUICK_LOAD = 0.02  # Seconds. A file that takes longer is not worth running again for each game.
_MODULE, _RANDOM = "gofish_guest", "__random__"
_TYPOGRAPHIC = ("invalid character", "invalid non-printable character")
_RANDOM_FUNCTIONS = {name for name in random.__all__ if hasattr(random.Random, name)}


class Loaded(NamedTuple):
    make: Callable[[int], Bot]
    """Gives a new bot for one seat of one game, from a seed."""
    is_fresh: bool
    """Each bot then has its own copy of the file's variables, and its own `random`."""


def load(entrant: Entrant) -> Loaded:
    """Raises `BadBot`, or whatever the code itself raises."""
    if not entrant.is_text:
        raise BadBot("not_text")
    random.seed(entrant.stream)
    if entrant.source is None:
        imported = _import(entrant)
        make = _maker(imported)
        return Loaded(lambda seed: make(imported, seed), False)

    code = _compile(entrant.source, entrant.place)
    file = Path(entrant.place).resolve()
    path = str(file)
    # For the files beside it. They come last, so that one called random.py hides nothing.
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    started = time.perf_counter()
    module = _run(code, {"__file__": path})
    seconds = time.perf_counter() - started
    name = entrant.member or _bot_in(module)
    make = _maker(_member(module, name))

    own_builtins = {**vars(builtins), "__import__": _import_own_random}

    def afresh(seed: int) -> Bot:
        luck = _OwnRandom(entrant.stream)
        copy = _run_again(code, {"__file__": path, "__builtins__": own_builtins, _RANDOM: luck})
        luck._inst.seed(seed)
        return make(_member(copy, name), seed)

    if is_plain(entrant.source) and _is_quick(code, seconds):
        return Loaded(afresh, True)
    sys.modules[_MODULE] = module
    return Loaded(lambda seed: make(_member(module, name), seed), False)


def _import(entrant: Entrant) -> object:
    if entrant.member:
        sys.path.append(str(Path.cwd()))
        return getattr(importlib.import_module(entrant.place), entrant.member)
    from importlib.metadata import entry_points  # Slow to import, and a guest starts often.

    found = entry_points(group=ENTRY_POINTS)[entrant.place].load()
    return _member(found, _bot_in(found)) if isinstance(found, ModuleType) else found


def _compile(source: str, file: str) -> CodeType:
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    try:
        return compile(source, file, "exec")
    except SyntaxError as error:
        if error.msg.startswith(_TYPOGRAPHIC) and ("U+20" in error.msg or "U+00A0" in error.msg):
            raise BadBot("typographic", str(error.lineno)) from error
        raise


def _run(code: CodeType, names: dict[str, object]) -> ModuleType:
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    vars(module).update(names)
    exec(code, vars(module))
    return module


def _run_again(code: CodeType, names: dict[str, object]) -> ModuleType:
    """What it prints as it loads has been shown once."""
    streams = sys.stdout, sys.stderr
    sys.stdout = sys.stderr = StringIO()
    try:
        return _run(code, names)
    finally:
        sys.stdout, sys.stderr = streams


def _is_quick(code: CodeType, first_time: float) -> bool:
    """Its first run also paid for its imports, and any run may have been held up."""
    if first_time > 100 * QUICK_LOAD:
        return False
    seconds, tries = first_time, 3
    while seconds > QUICK_LOAD and tries:
        started = time.perf_counter()
        _run_again(code, {"__file__": code.co_filename})
        seconds, tries = time.perf_counter() - started, tries - 1
    return seconds <= QUICK_LOAD


class _OwnRandom(ModuleType):
    """The module `random`, drawing from a generator of its own."""

    def __init__(self, seed: int) -> None:
        super().__init__("random")
        self._inst = random.Random(seed)

    def __getattr__(self, name: str) -> object:
        value = getattr(self._inst if name in _RANDOM_FUNCTIONS else random, name)
        setattr(self, name, value)
        return value


def _import_own_random(name: str, names: dict[str, Any] | None = None, *more: Any) -> object:
    if name == "random" and names and _RANDOM in names:
        return names[_RANDOM]
    return builtins.__import__(name, names, *more)


def _bot_in(module: ModuleType) -> str:
    """The name of its one class that can play, or nothing if it has a function for that."""
    if hasattr(module, "choose"):
        return ""
    own = {each: name for name, each in vars(module).items() if isinstance(each, type)}
    bots = {each for each in own if each.__module__ == module.__name__ and hasattr(each, "choose")}
    bots -= {base for each in bots for base in each.__mro__[1:]}
    if not bots:
        raise BadBot("no_bot")
    if len(bots) > 1:
        raise BadBot("several_bots", ", ".join(sorted(each.__name__ for each in bots)))
    return own[bots.pop()]


def _member(module: ModuleType, name: str) -> object:
    return getattr(module, name) if name else module


def _maker(found: object) -> Callable[[Any, int], Bot]:
    """How to get a bot from this class or object, or from a copy of it."""
    if not callable(getattr(found, "choose", None)):
        raise BadBot("no_bot")
    if not isinstance(found, type):
        return lambda bot, _: cast(Bot, bot)
    if "seed" in inspect.signature(found).parameters:
        return lambda kind, seed: cast(Bot, kind(seed=seed))
    return lambda kind, _: cast(Bot, kind())
