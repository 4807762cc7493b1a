"""Messages that bring another game to the table. The one that leaves it waits in its own slot."""

from dataclasses import replace

from gofish.app.dealing.origins import ORIGINS, Origin
from gofish.app.notices import Notice
from gofish.app.questions import Occasion, ReplaceGame
from gofish.app.state import State, pace_of, settings_for
from gofish.app.storage.saved_game import SavedGame
from gofish.app.table.table import Table


def new_deal(state: State) -> State:
    saved = state.saved
    if saved.origin.new_deal == "back":
        return play_on(state, saved.came_from or state.visit.home)
    return offer(state, "new", state.dealer.next_deal(saved))


def restart(state: State) -> State:
    return offer(state, "restart", state.dealer.restarted(state.saved))


def usual(state: State) -> State:
    """Leaving the children's screen leads back to whichever game was left for it."""
    if state.saved.origin.for_children and not state.visit.home.for_children:
        left = [each for each in state.games_shown if not each.origin.for_children]
        if left:
            return return_to(state, left[0])
    return return_to(state, state.game_of(state.visit.home) or state.dealer.home())


def go(state: State, name: str) -> State:
    """To one of the games that a menu lists."""
    origin = ORIGINS.get(name)
    return play_on(state, origin) if origin else state


def offer(state: State, occasion: Occasion, game: SavedGame) -> State:
    """Begin a game, asking first if it would take the place of one under way."""
    in_its_slot = state.game_of(game.origin)
    if in_its_slot and in_its_slot.under_way:
        return replace(state, question=ReplaceGame(occasion, game))
    return begin(state, game)


def begin(state: State, game: SavedGame) -> State:
    state = lay(state, game).showing(None)
    state = replace(state, visit=state.visit._replace(workshop=False))
    return state.noting(Notice("counted_already")) if game.counted_before else state


def return_to(state: State, game: SavedGame) -> State:
    if game is not state.saved:
        state = lay(state, game, paused=game.under_way)
    return state.showing(None)


def lay(state: State, game: SavedGame, paused: bool = False) -> State:
    """Put a game on the table."""
    profile, visit, left = state.profile, state.visit, state.table.pause().saved
    if game.origin is not left.origin:
        profile = profile.saving(state.slot, left).showing(state.slot)
    pace = pace_of(game, settings_for(game, profile, visit), state.table.pace.held)
    table = Table.lay(game, state.table.number + 1, pace, state.table.now, paused)
    question = state.question if game.origin is left.origin else None
    return replace(state, table=table, profile=profile, question=question).without_notices("deal")


def play_on(state: State, origin: Origin) -> State:
    """Go back to that origin's game, or on to the one after it if it has ended."""
    waiting, dealer = state.game_of(origin), state.dealer
    if waiting and not waiting.game.over:
        return return_to(state, waiting)
    if waiting and origin.new_deal != "back":
        return begin(state, dealer.next_deal(waiting))
    if origin.is_own_table:
        return begin(state, dealer.deal(origin))
    if origin is state.visit.home:
        return begin(state, dealer.home())
    return play_on(state, state.visit.home)
