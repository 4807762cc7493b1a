"""The player's choices: the only way, short of an import, that preferences change."""

from dataclasses import replace

from gofish.controller.deals import without
from gofish.controller.handlers.games import lay, new_deal
from gofish.controller.state import State
from gofish.dealing.options import OWN_DECK, TABLE_OPTIONS, Settings, check_choice
from gofish.dealing.origins import CHILDREN, LINK
from gofish.dealing.setup import Setup, is_possible, one_level_for_all


def choose(state: State, key: str, typed: str) -> State:
    value = check_choice(key, typed)
    if key in TABLE_OPTIONS:
        return _choose_table(state, key, value)
    if key == "guide" and value == "on":
        seen = state.profile.seen
        seen = seen._replace(guides=seen.guides - {state.saved.origin.owner})
        state = replace(state, profile=state.profile._replace(seen=seen))
    state = replace(_remember(state, {key: value}), address=state.address.without_look(key))
    if key == "cards" and state.saved.origin is CHILDREN and state.saved.words:
        return _put_words_away(state)
    return state


def choose_for_snippet(state: State, key: str, value: str) -> State:
    options = without(state.snippet_options, key)
    if (key, value) != ("cards", OWN_DECK):  # With no deck chosen, the game's own is printed.
        options = {**options, key: check_choice(key, value)}
    return replace(state, snippet_options=options)


def play_next_level(state: State) -> State:
    """Take up the end screen's suggestion."""
    level = state.suggested_level
    return new_deal(choose(state, "opponent", level)) if level else state


def _choose_table(state: State, key: str, value: str) -> State:
    """It applies at once before the first request, and after that from a new deal or Restart."""
    next_origin, on_show = state.dealer.next_table(state.saved)
    if not is_possible(on_show, key, value):
        return state
    choices = {key: value}
    # Where the menu shows the player's own seats, its Computer choice stands for them all.
    shows_own_seats = next_origin is not LINK and not state.saved.origin.seats_own_opponent
    if key == "opponent" and shows_own_seats:
        choices.update(one_level_for_all(on_show))
    state = _remember(state, choices)
    saved = state.saved.choosing(key, value)
    if saved.origin is CHILDREN:  # The choice now outranks the link, in every later deal.
        saved = replace(saved, link=without(saved.link, key))
    if not saved.started and Setup.of(saved.settings) != saved.setup:
        return lay(state, state.dealer.reseated(saved))
    return replace(state, table=replace(state.table, saved=saved))


def _put_words_away(state: State) -> State:
    """A game has a rank for each of its words, so another deck needs another deal."""
    if state.address.embed:
        return state
    return lay(state, state.dealer.for_children(without(state.saved.link, "words")))


def _remember(state: State, choices: Settings) -> State:
    preferences = state.profile.preferences.choosing(state.saved.origin.owner, choices)
    return replace(state, profile=state.profile._replace(preferences=preferences))
