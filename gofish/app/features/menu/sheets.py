"""The menu, and the settings that apply to any game at once."""

from dataclasses import replace
from typing import Literal, TypedDict

from gofish.app.dealing.preferences import GUIDE, HANDS_ON, SHORTCUTS, SOUND, SPEED, THEME, VOICE
from gofish.app.features.daily.sheet import DailyStatus, daily_status
from gofish.app.forms.fields import (
    Field,
    WaitingGame,
    deck_field,
    field,
    language_field,
    waiting_game,
)
from gofish.app.games.wording import cards_for_this_game
from gofish.app.messages import SheetName
from gofish.app.state import State


class Menu(TypedDict):
    name: Literal["menu"]
    daily: DailyStatus
    offers_children: bool
    offers_usual: bool
    waiting: list[WaitingGame]
    """The games under way that no other entry leads to."""


class More(TypedDict):
    name: Literal["more"]
    play: list[SheetName]
    classroom: list[SheetName]


class SettingsSheet(TypedDict):
    name: Literal["settings"]
    choices: list[Field]
    switches: list[Field]


def menu(state: State) -> Menu:
    waiting = [
        waiting_game(each, state)
        for each in state.games
        if each.under_way
        and each.origin not in (state.saved.origin, state.visit.home)
        and not (each.origin.for_children or each.day == state.today.name)
    ]
    return {
        "name": "menu",
        "daily": daily_status(state),
        "offers_children": not state.saved.origin.for_children,
        "offers_usual": state.is_away,
        "waiting": waiting,
    }


def more(state: State) -> More:
    """What a host has put on its page is a game, and not the tools for making others."""
    if state.visit.embed:
        return {"name": "more", "play": ["lesson", "history"], "classroom": ["print"]}
    return {
        "name": "more",
        "play": ["lesson", "history", "workshop"],
        "classroom": ["words", "print"],
    }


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
