"""The player's choices: the only way, short of an import, that preferences change."""

from dataclasses import replace
from functools import partial

from gofish.app.dealing.levels import LEVELS
from gofish.app.dealing.lineup import Lineup, own_seat
from gofish.app.dealing.preferences import GUIDE, SETTINGS
from gofish.app.dealing.setup import AVATAR, CARDS, NAME, OPPONENT, SETUP, Setup, SetupOption
from gofish.app.forms.handouts import HandoutName
from gofish.app.games.handlers import lay, new_deal, restart
from gofish.app.state import State


def choose(state: State, key: str, text: str) -> State:
    if key in SETTINGS:
        return _overrule_look(_choose_setting(state, key, text), key)
    option, shown = SETUP[key], state.next_setup
    seat = own_seat(shown, shown.bots)
    if seat is not None and option in (NAME[seat], AVATAR[seat]):
        seated = option.chosen(Setup().naming(seat, state.preferences.player), text)
        return state.preferring(replace(state.preferences, player=seated.identities[seat]))
    if not (shown.allows(option, text) and state.saved.origin.offers(option)):
        return state
    state = _choose_table(state, option, text)
    return _overrule_look(state, key) if option is CARDS else state


def choose_for_handout(state: State, name: HandoutName, key: str, text: str) -> State:
    chosen = state.handout(name).choosing(key, text)
    return replace(state, handouts={**state.handouts, name: chosen})


def play_level(state: State, level: str) -> State:
    """From the end screen. A day has one deal, which is then played again."""
    is_on_offer = level in LEVELS and state.saved.origin.offers(OPPONENT)
    if not is_on_offer or state.table.phase != "over" or state.table.for_children:
        return state
    again = restart if state.saved.origin.new_deal == "back" else new_deal
    return again(_choose_table(state, OPPONENT, level))


def _choose_setting(state: State, key: str, text: str) -> State:
    settings = SETTINGS[key].chosen(state.preferences.settings, text)
    state = state.preferring(replace(state.preferences, settings=settings))
    if key == GUIDE.key and settings.guide and state.offers_guide:
        seen = state.profile.seen.with_guide(had=False)
        return replace(state, profile=state.profile._replace(seen=seen))
    return state


def _choose_table(state: State, option: SetupOption, text: str) -> State:
    """It applies at once before the first request, and after that from a new deal or Restart."""
    chosen, saved = partial(option.chosen, text=text), state.saved
    state = state.preferring(saved.origin.remember(state.preferences, chosen))
    player = state.preferences.player
    before, saved = saved.setup, replace(saved, setup=chosen(saved.setup))
    if not saved.started and Lineup.of(saved.setup, player) != Lineup.of(before, player):
        return lay(state, state.dealer.reseated(saved))
    return state.with_saved(saved)


def _overrule_look(state: State, key: str) -> State:
    saved = replace(state.saved, look=state.saved.look.without(key))
    return replace(state, visit=state.visit.overruled(saved.origin, key)).with_saved(saved)
