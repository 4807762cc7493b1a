"""The settings, which apply to any game at once."""

from dataclasses import replace
from typing import Literal, TypedDict

from gofish.app.dealing.preferences import GUIDE, HANDS_ON, SHORTCUTS, SOUND, SPEED, THEME, VOICE
from gofish.app.forms.fields import Field, deck_field, field, language_field
from gofish.app.games.wording import cards_for_this_game
from gofish.app.state import State


class SettingsSheet(TypedDict):
    name: Literal["settings"]
    choices: list[Field]
    switches: list[Field]


def settings_sheet(state: State) -> SettingsSheet:
    guide_is_due = state.settings.guide and not state.profile.seen.has_had_guide
    settings, decks = replace(state.settings, guide=guide_is_due), deck_field(state)
    if not state.saved.origin.is_own_table:
        decks["note"] = decks["note"] or cards_for_this_game()
    switches = [HANDS_ON, SOUND, VOICE, SHORTCUTS, *([GUIDE] if state.offers_guide else [])]
    return {
        "name": "settings",
        "choices": [
            language_field(settings.lang, state.languages),
            field(SPEED, settings),
            decks,
            field(THEME, settings),
        ],
        "switches": [field(each, settings) for each in switches],
    }
