"""Messages that bring another game to the table."""

from dataclasses import replace

from gofish.controller.questions import ReplaceGame
from gofish.controller.state import CHILDRENS_OWN_LOOK, State, pace_of, settings_for
from gofish.controller.table import Table
from gofish.dealing.origins import CHILDREN
from gofish.storage.saved_game import SavedGame
from gofish.words.notices import Notice
from gofish.words.questions import Reason


def new_deal(state: State) -> State:
    return offer(state, "new", state.dealer.next_deal(state.saved))


def restart(state: State) -> State:
    return offer(state, "restart", state.dealer.restarted(state.saved))


def daily(state: State) -> State:
    if state.saved.under_way and state.saved.day == state.today.name:
        return state.showing(None)
    return offer(state, "daily", state.dealer.daily(state.today))


def children(state: State) -> State:
    return offer(state, "children", state.dealer.deal(CHILDREN))


def usual(state: State) -> State:
    dealer = state.dealer
    return offer(state, "usual", dealer.deal(dealer.home))


def offer(state: State, reason: Reason, game: SavedGame) -> State:
    """Begin a game, asking first if that would discard one under way."""
    if state.saved.under_way:
        return replace(state, question=ReplaceGame(reason, game))
    return begin(state, reason, game)


def begin(state: State, reason: Reason, game: SavedGame) -> State:
    if reason == "workshop":
        state = replace(state, address=state.address._replace(workshop=False))
    state = lay(state, game).showing(None)
    if game.counted_before:
        return state.noting(Notice("counted_already"))
    if reason == "daily" or reason == "practice":
        return state.noting(Notice(reason))
    return state


def lay(state: State, game: SavedGame, paused: bool = False) -> State:
    """Put a game on the table in place of the one that is there."""
    address = state.address
    if game.origin.owner != state.saved.origin.owner and not address.embed:
        address = address.without_look(*CHILDRENS_OWN_LOOK)
    pace = pace_of(settings_for(game.origin, state.profile, address), state.table.pace.held)
    table = Table.lay(game, state.table.number + 1, pace, state.table.now, paused)
    return replace(state, table=table, address=address).without_notices("deal")
