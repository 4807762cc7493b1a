"""The help's dialog, for the rules and the deck in play."""

from typing import Literal, TypedDict

from gofish.app.features.help.wording import Help, help_page
from gofish.app.state import State


class HelpSheet(TypedDict):
    name: Literal["help"]
    help: Help


def help_sheet(state: State) -> HelpSheet:
    view, for_children = state.table.view, state.table.for_children
    return {"name": "help", "help": help_page(view.rules, view.players, state.deck, for_children)}
