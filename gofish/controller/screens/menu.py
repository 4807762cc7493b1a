"""The menu, and the settings that apply to any game at once."""

from typing import Literal, TypedDict

from gofish.controller.screens.daily import DailyStatus, daily_status
from gofish.controller.screens.parts import Field, deck_field, field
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
    settings = {**state.settings, "guide": "on" if guide_is_on(state) else "off"}
    switches = ("hands_on", "sound", "voice", "shortcuts", "guide")
    return {
        "name": "settings",
        "choices": [
            field(settings, "speed"),
            deck_field(state, others_too=False),
            field(settings, "theme"),
        ],
        "switches": [field(settings, key) for key in switches],
    }


def guide_is_on(state: State) -> bool:
    finished = state.saved.origin.owner in state.profile.seen.guides
    return state.settings["guide"] == "on" and not finished
