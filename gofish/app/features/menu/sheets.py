"""The menu, and its second page."""

from typing import Literal, TypedDict

from gofish.app.features.daily.sheet import DailyStatus, daily_status
from gofish.app.games.waiting import WaitingGame, waiting_game
from gofish.app.sheets import SheetName
from gofish.app.state import State
from gofish.text.catalogue import _


class Menu(TypedDict):
    name: Literal["menu"]
    daily: DailyStatus
    offers_children: bool
    offers_usual: bool
    waiting: list[WaitingGame]
    """The games under way that no other entry leads to."""


class MenuEntry(TypedDict):
    sheet: SheetName
    icon: str
    label: str


class MenuSection(TypedDict):
    heading: str
    entries: list[MenuEntry]


class More(TypedDict):
    name: Literal["more"]
    sections: list[MenuSection]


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
    offered = {
        _("This game"): [
            MenuEntry(sheet="log", icon="log", label=_("Game log")),
            MenuEntry(sheet="notebook", icon="notebook", label=_("Notebook")),
            MenuEntry(sheet="share", icon="share", label=_("Share this deal")),
        ],
        _("More to play"): [
            MenuEntry(sheet="lesson", icon="lesson", label=_("Lessons")),
            MenuEntry(sheet="history", icon="history", label=_("History")),
            MenuEntry(sheet="workshop", icon="workshop", label=_("Bot workshop")),
        ],
        _("For a class"): [
            MenuEntry(sheet="words", icon="words", label=_("Your own words")),
            MenuEntry(sheet="print", icon="print", label=_("Print cards")),
        ],
    }
    # What a host has put on its page is a game, and not the tools for making others.
    hidden = ("workshop", "words") if state.visit.embed else ()
    sections = [
        MenuSection(heading=heading, entries=[e for e in entries if e["sheet"] not in hidden])
        for heading, entries in offered.items()
    ]
    return {"name": "more", "sections": sections}
