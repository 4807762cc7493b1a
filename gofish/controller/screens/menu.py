"""The menu, and the settings that apply to any game at once."""

from typing import Literal, TypedDict

from gofish.controller.screens.daily import DailyStatus, daily_status
from gofish.controller.screens.parts import Field, deck_field, field, language_field
from gofish.controller.state import State
from gofish.dealing.origins import CHILDREN


class Menu(TypedDict):
    name: Literal["menu"]
    daily: DailyStatus
    offers_children: bool
    offers_usual: bool


class SettingsSheet(TypedDict):
    name: Literal["settings"]
    choices: list[Field]
    switches: list[Field]


def menu(state: State) -> Menu:
    origin = state.saved.origin
    return {
        "name": "menu",
        "daily": daily_status(state),
        "offers_children": origin is not CHILDREN,
        "offers_usual": origin is not state.dealer.home,
    }


def settings_sheet(state: State) -> SettingsSheet:
    settings = {**state.settings, "guide": "on" if state.guide_is_on else "off"}
    switches = ("hands_on", "sound", "voice", "shortcuts", "guide")
    return {
        "name": "settings",
        "choices": [
            language_field(settings, state.languages),
            field(settings, "speed"),
            deck_field(state, others_too=False),
            field(settings, "theme"),
        ],
        "switches": [field(settings, key) for key in switches],
    }
