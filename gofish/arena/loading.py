"""Runs a guest's file or module, and finds the bot in it."""

import importlib
import inspect
import linecache
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import cast

from gofish.arena.entrants import ENTRY_POINTS, Entrant
from gofish.bots import Bot
from gofish.engine.errors import GoFishError

NO_BOT = "needs a class with a choose(self, view) method"
_MODULE = "gofish_guest"

Maker = Callable[[int], Bot]
"""Gives a fresh bot for one game, from a seed."""


class BadBot(GoFishError):
    """Its message follows the bot's name."""


def load(entrant: Entrant) -> Maker:
    """Raises `BadBot`, or whatever the code itself raises."""
    if entrant.unreadable:
        raise BadBot(entrant.unreadable)
    found = _find(entrant)
    if isinstance(found, ModuleType) and not hasattr(found, "choose"):
        found = _only_bot(found)
    if not callable(getattr(found, "choose", None)):
        raise BadBot("has no choose(view) method")
    if not isinstance(found, type):
        return lambda _: cast(Bot, found)
    if "seed" in inspect.signature(found).parameters:
        return lambda seed: found(seed=seed)
    return lambda _: found()


def _find(entrant: Entrant) -> object:
    if entrant.source is not None:
        module = _run(entrant.source, entrant.place)
    elif entrant.member:
        sys.path.append(str(Path.cwd()))
        module = importlib.import_module(entrant.place)
    else:
        from importlib.metadata import entry_points  # Slow to import, and a guest starts often.

        return entry_points(group=ENTRY_POINTS)[entrant.place].load()
    return getattr(module, entrant.member) if entrant.member else module


def _run(source: str, file: str) -> ModuleType:
    # For the files beside it. They come last, so that one called random.py hides nothing.
    if (folder := str(Path(file).resolve().parent)) not in sys.path:
        sys.path.append(folder)
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    module.__file__ = file
    exec(compile(source, file, "exec"), vars(module))
    return module


def _only_bot(module: ModuleType) -> type:
    own = [each for each in vars(module).values() if isinstance(each, type)]
    bots = {each for each in own if each.__module__ == module.__name__ and hasattr(each, "choose")}
    bots -= {base for each in bots for base in each.__mro__[1:]}
    if not bots:
        raise BadBot(NO_BOT)
    if len(bots) > 1:
        names = ", ".join(sorted(each.__name__ for each in bots))
        raise BadBot(f"has several classes that could play ({names}); keep just one")
    return bots.pop()
