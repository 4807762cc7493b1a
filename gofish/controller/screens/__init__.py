"""What the page says, as plain data. A screen is made from a view, never from the game."""

from copy import copy

from gofish.controller.screens.board import board
from gofish.controller.screens.help import help_page
from gofish.controller.settings import DEFAULTS, Settings
from gofish.controller.setup import Setup
from gofish.controller.table import Table
from gofish.documents import Json
from gofish.names import Names


def look(settings: Settings) -> Json:
    return {"theme": settings["theme"], "shortcuts": settings["shortcuts"] == "on"}


def loading_screen() -> Json:
    """What the build puts in the page, to be painted before Python is up."""
    setup = Setup.of(DEFAULTS)
    players = len(setup.seats)
    return {
        "state": "loading",
        "revision": 0,
        "look": look(DEFAULTS),
        "board": None,
        "help": help_page(setup.rules, players, Names.numbered(players, 0)),
        "menu": None,
        "statistics": None,
        "question": None,
        "notices": [],
    }


def saved_screen(table: Table, settings: Settings, release: str) -> Json | None:
    """The table as the next visit will find it, or None if that visit will deal afresh."""
    if not table.sitting.under_way:
        return None
    at_rest = copy(table)
    at_rest.beat, at_rest.paused = None, True
    return {"release": release, "look": look(settings), "board": board(at_rest, 0) | {"log": []}}
