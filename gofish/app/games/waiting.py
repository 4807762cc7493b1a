"""A game that has left the table, as a menu lists it."""

from typing import TypedDict

from gofish.app.games.wording import waiting_after
from gofish.app.state import State, name_of
from gofish.app.storage.saved_game import SavedGame


class WaitingGame(TypedDict):
    origin: str
    label: str
    note: str


def waiting_game(saved: SavedGame, state: State) -> WaitingGame:
    note = waiting_after(len(saved.game.requests))
    return {"origin": saved.origin.name, "label": name_of(saved, state.visit), "note": note}
