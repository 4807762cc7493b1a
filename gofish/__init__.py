"""Go Fish: the rules, the opponents and the record of a game.

The names in `__all__` are the public interface; everything else may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from gofish.bots import Bot, make_bot
from gofish.engine.cards import Card, Rank
from gofish.engine.errors import BadRecord, GoFishError, IllegalRequest
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.engine.game import Game
from gofish.engine.record import replay
from gofish.engine.rules import Rules
from gofish.engine.view import Request, View

if TYPE_CHECKING:
    from gofish.coach.advice import Advice, advise

__all__ = [
    "Advice",
    "Asked",
    "BadRecord",
    "Booked",
    "Bot",
    "Card",
    "Denied",
    "Drew",
    "Event",
    "Game",
    "Gave",
    "GoFishError",
    "IllegalRequest",
    "Rank",
    "Refilled",
    "Request",
    "Rules",
    "Showed",
    "View",
    "advise",
    "make_bot",
    "replay",
]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The coach is imported on first use, since the page's first move does without it."""
        if name not in ("Advice", "advise"):
            raise AttributeError(f"module 'gofish' has no attribute {name!r}")
        return getattr(import_module("gofish.coach.advice"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
