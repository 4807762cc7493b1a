"""The message that brings today's deal to the table."""

from gofish.app.dealing.origins import DAILY
from gofish.app.games.handlers import offer, return_to
from gofish.app.state import State


def play_today(state: State) -> State:
    waiting = state.game_of(DAILY)
    if waiting and waiting.day == state.today.name and not waiting.game.over:
        return return_to(state, waiting)
    return offer(state, "daily", state.dealer.daily(state.today))
