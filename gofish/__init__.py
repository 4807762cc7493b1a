"""Go Fish: the rules, the opponents and the record of a game.

The names in `__all__` are the public interface; everything else may change.
"""

from gofish.advice import Advice, advise
from gofish.bots import Bot, make_bot
from gofish.cards import Card, Rank
from gofish.errors import BadRecord, GoFishError, IllegalRequest
from gofish.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.game import Game
from gofish.record import replay
from gofish.rules import Rules
from gofish.view import Request, View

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
