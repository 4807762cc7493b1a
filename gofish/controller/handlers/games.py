"""Messages that bring another game to the table."""

from dataclasses import replace

from gofish.controller.questions import ReplaceGame
from gofish.controller.state import State, damage_notices, pace_of, settings_for
from gofish.controller.table import Table
from gofish.dealing.options import Settings
from gofish.dealing.origins import CHILDREN, Owner
from gofish.storage.saved_game import SavedGame
from gofish.storage.switching import switch_game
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
    """The grown-up's game waits, so there is nothing to ask. Its words come along."""
    if state.saved.origin is CHILDREN:
        return state.showing(None)
    link: Settings = {"words": state.saved.settings["words"]} if state.saved.words else {}
    if state.address.children:  # An embed for children, left for practice from a review.
        link = state.address.deal
    state, waiting = _switch(state, "children")
    if waiting and waiting.under_way and link in ({}, waiting.link):
        return lay(state, waiting, paused=True).showing(None)
    return lay(state, state.dealer.for_children(link)).showing(None)


def usual(state: State) -> State:
    if state.saved.origin is CHILDREN:
        return _leave_childrens_game(state)
    dealer = state.dealer
    return offer(state, "usual", dealer.deal(dealer.home))


def offer(state: State, reason: Reason, game: SavedGame) -> State:
    """Begin a game, asking first if that would discard one under way."""
    if state.saved.origin is CHILDREN and game.origin is not CHILDREN:
        state = _leave_childrens_game(state)
    if state.saved.under_way:
        return replace(state, question=ReplaceGame(reason, game))
    return begin(state, reason, game)


def begin(state: State, reason: Reason, game: SavedGame) -> State:
    if reason == "workshop":
        state = replace(state, address=state.address._replace(workshop=False))
    language = state.languages.find([state.snippet_options.get("lang", "")])
    if reason == "words" and language:  # As the teacher's link would.
        look = {**state.address.look, "lang": language}
        state = replace(state, address=state.address._replace(look=look))
    state = lay(state, game).showing(None)
    if game.counted_before:
        return state.noting(Notice("counted_already"))
    if reason == "daily" or reason == "practice":
        return state.noting(Notice(reason))
    return state


def lay(state: State, game: SavedGame, paused: bool = False) -> State:
    """Put a game on the table in place of the one that is there."""
    if state.address.game_key(game.origin.owner) != state.store.game_key:
        state, _ = _switch(state, game.origin.owner)
    pace = pace_of(settings_for(game.origin, state.profile, state.address), state.table.pace.held)
    table = Table.lay(game, state.table.number + 1, pace, state.table.now, paused)
    return replace(state, table=table).without_notices("deal")


def _leave_childrens_game(state: State) -> State:
    state, waiting = _switch(state, "usual")
    game = waiting or state.dealer.deal(state.dealer.home)
    return lay(state, game, paused=game.under_way).showing(None)


def _switch(state: State, owner: Owner) -> tuple[State, SavedGame | None]:
    """Put away the game on the table, and get out the one that was waiting for this owner."""
    address = state.address
    # An embed's address cannot say that the children's screen is open, so their game's being
    # stored says it.
    is_kept = not address.embed or address.children or owner == "children"
    left = state.table.pause().saved if is_kept else None
    store, _, waiting, damage = switch_game(state.store, left, address.game_key(owner))
    if waiting and waiting.origin.owner != owner:
        waiting = None
    return replace(state, store=store, question=None).noting(*damage_notices(damage)), waiting
