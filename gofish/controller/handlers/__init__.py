"""What each message does to the state.

A module is imported when it is first named, as in `handlers.reviews`, so that the first move
waits for none of the others.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from gofish.controller.handlers import (
        answers,
        backups,
        choices,
        games,
        gate,
        hints,
        lessons,
        own_words,
        play,
        reviews,
        workshop,
    )
else:

    def __getattr__(name: str) -> ModuleType:
        if name not in __all__:
            raise AttributeError(f"there are no handlers named {name!r}")
        return import_module(f"{__name__}.{name}")


__all__ = [
    "answers",
    "backups",
    "choices",
    "games",
    "gate",
    "hints",
    "lessons",
    "own_words",
    "play",
    "reviews",
    "workshop",
]
