"""The menu, and its second page."""

from typing import Literal, TypedDict

from gofish.app.features.daily.sheet import DailyStatus, daily_status
from gofish.app.forms.fields import (
    WaitingGame,
    waiting_game,
)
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
    offered: dict[str, dict[SheetName, str]] = {
        _("This game"): {
            "log": _("Game log"),
            "notebook": _("Notebook"),
            "share": _("Share this deal"),
        },
        _("More to play"): {
            "lesson": _("Lessons"),
            "history": _("History"),
            "workshop": _("Bot workshop"),
        },
        _("For a class"): {"words": _("Your own words"), "print": _("Print cards")},
    }
    # What a host has put on its page is a game, and not the tools for making others.
    hidden = ("workshop", "words") if state.visit.embed else ()
    sections: list[MenuSection] = []
    for heading, labels in offered.items():
        entries = [
            MenuEntry(sheet=s, label=label) for s, label in labels.items() if s not in hidden
        ]
        sections.append({"heading": heading, "entries": entries})
    return {"name": "more", "sections": sections}
