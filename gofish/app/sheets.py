"""The dialogs by name. Each is imported, worked out and sent only while it is open."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal, assert_never

if TYPE_CHECKING:
    from gofish.app.state import State

SheetName = Literal[
    "menu",
    "setup",
    "settings",
    "extras",
    "books",
    "daily",
    "help",
    "statistics",
    "log",
    "notebook",
    "review",
    "lesson",
    "history",
    "share",
    "backup",
    "workshop",
    "embed",
    "about",
    "decks",
    "deck",
    "print",
    "gate",
    "grown_ups",
]

Sheet = Mapping[str, Any]
"""The `TypedDict` whose `name` is one of those. The page's own type is the union of them all."""


def sheet_on_show(state: "State") -> Sheet | None:
    match state.sheet:
        case None:
            return None
        case "menu":
            from gofish.app.features.menu.sheet import menu

            return menu(state)
        case "extras":
            return {"name": "extras"}
        case "books":
            from gofish.app.features.books import books_sheet

            return books_sheet(state)
        case "setup":
            from gofish.app.features.choices.setup import setup_sheet

            return setup_sheet(state)
        case "settings":
            from gofish.app.features.choices.settings import settings_sheet

            return settings_sheet(state)
        case "daily":
            from gofish.app.features.daily.sheet import daily_sheet

            return daily_sheet(state)
        case "help":
            from gofish.app.features.help.sheet import help_sheet

            return help_sheet(state)
        case "statistics":
            from gofish.app.features.statistics.sheet import statistics_sheet

            return statistics_sheet(state)
        case "log":
            from gofish.app.features.log import log_sheet

            return log_sheet(state)
        case "notebook":
            from gofish.app.features.notebook import notebook_sheet

            return notebook_sheet(state)
        case "review":
            from gofish.app.features.review.sheet import review_sheet

            return review_sheet(state.review) if state.review else None
        case "lesson":
            from gofish.app.features.lessons.sheet import lesson_sheet

            return lesson_sheet(state)
        case "history":
            from gofish.app.features.history.sheet import history_sheet

            return history_sheet(state)
        case "share":
            from gofish.app.features.share.sheet import share_sheet

            return share_sheet(state)
        case "backup":
            from gofish.app.features.backup.sheet import backup_sheet

            return backup_sheet(state)
        case "workshop":
            from gofish.app.features.workshop.sheet import workshop_sheet

            return workshop_sheet(state)
        case "embed":
            from gofish.app.features.embed.sheet import embed_sheet

            return embed_sheet(state.visit.url, state.handout("embed"), state.languages)
        case "about":
            from gofish.app.features.about import about_sheet

            return about_sheet()
        case "decks":
            from gofish.app.features.decks.shelf import shelf_sheet

            return shelf_sheet(state)
        case "deck":
            from gofish.app.features.decks.editor import deck_sheet

            opened = state.open_deck
            return opened and deck_sheet(state, opened.following(state.profile.shelf))
        case "print":
            from gofish.app.features.decks.paper import print_sheet

            return print_sheet(state)
        case "gate":
            from gofish.app.features.children.sheets import gate

            return gate(state)
        case "grown_ups":
            from gofish.app.features.children.sheets import grown_ups

            return grown_ups(state)
        case _:
            assert_never(state.sheet)
