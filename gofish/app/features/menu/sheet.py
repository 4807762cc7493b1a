"""The menu: this game, what a player wants, what a teacher wants, and the way to the rest."""

from typing import Literal, TypedDict

from gofish.app.features.menu.wording import small_print
from gofish.app.features.share.sheet import share_title
from gofish.app.games.waiting import WaitingGame, waiting_game
from gofish.app.sheets import SheetName
from gofish.app.state import State
from gofish.text.catalogue import _


class MenuEntry(TypedDict):
    sheet: SheetName
    label: str


class Menu(TypedDict):
    name: Literal["menu"]
    small_print: str
    """The rules in play, and that the computer is fair."""
    this_game: list[MenuEntry]
    for_players: list[MenuEntry]
    for_teachers: list[MenuEntry]
    daily_is_done: bool
    offers_children: bool
    offers_usual: bool
    waiting: list[WaitingGame]
    """The games under way that no other entry leads to."""


class Extras(TypedDict):
    """What few people need. Its entries are always the same."""

    name: Literal["extras"]


def menu(state: State) -> Menu:
    saved = state.saved
    for_teachers = [
        MenuEntry(sheet="decks", label=_("Your own decks")),
        MenuEntry(sheet="print", label=_("Print cards")),
        MenuEntry(sheet="workshop", label=_("Bot workshop")),
    ]
    # What a host has put on its page is a game, and not the tools for making others.
    hidden = ("workshop", "decks") if state.visit.embed else ()
    return {
        "name": "menu",
        "small_print": small_print(saved, _may_count(state)),
        "this_game": [
            MenuEntry(sheet="log", label=_("Game log")),
            MenuEntry(sheet="notebook", label=_("Notebook")),
            MenuEntry(sheet="share", label=share_title(saved)),
        ],
        "for_players": [
            MenuEntry(sheet="setup", label=_("Players and rules")),
            MenuEntry(sheet="settings", label=_("Settings")),
            MenuEntry(sheet="help", label=_("How to play")),
            MenuEntry(sheet="statistics", label=_("Statistics")),
        ],
        "for_teachers": [each for each in for_teachers if each["sheet"] not in hidden],
        "daily_is_done": state.today.name in state.profile.statistics.by_day,
        "offers_children": not saved.origin.for_children,
        "offers_usual": state.is_away,
        "waiting": _waiting(state),
    }


def _waiting(state: State) -> list[WaitingGame]:
    return [
        waiting_game(each, state)
        for each in state.games
        if each.under_way
        and each.origin not in (state.saved.origin, state.visit.home)
        and not (each.origin.for_children or each.day == state.today.name)
    ]


def _may_count(state: State) -> bool:
    """False where the player might expect a result that will not come."""
    saved = state.saved
    counted_already = not saved.game.over and state.profile.has_counted(saved)
    return saved.origin.counts and not (counted_already or saved.counted_before)
