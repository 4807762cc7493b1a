"""The sheet that is open. Each is worked out, and sent, only while it is."""

from typing import Literal, TypedDict, assert_never

from gofish.app import notices
from gofish.app.features.children.sheets import Gate, GrownUps, gate, grown_ups
from gofish.app.features.choices.setup import SetupSheet, setup_sheet
from gofish.app.features.daily.sheet import DailySheet, daily_sheet, daily_status
from gofish.app.features.decks.sheets import PrintSheet, WordsSheet, print_sheet, words_sheet
from gofish.app.features.embed.sheet import EmbedSheet, embed_sheet
from gofish.app.features.help.wording import Help, help_page
from gofish.app.features.history.sheet import HistorySheet, history_sheet
from gofish.app.features.lessons.sheet import LessonSheet, lesson_sheet
from gofish.app.features.menu.sheets import Menu, More, SettingsSheet, menu, more, settings_sheet
from gofish.app.features.notebook import Notebook, notebook
from gofish.app.features.review.sheet import ReviewSheet, review_sheet
from gofish.app.features.statistics.sheet import StatisticsSheet, statistics_sheet
from gofish.app.features.statistics.wording import share_note
from gofish.app.games.address import share_link
from gofish.app.state import State
from gofish.app.storage import backup, keys
from gofish.narration.exchanges import tell_all


class HelpSheet(TypedDict):
    name: Literal["help"]
    help: Help


class Log(TypedDict):
    name: Literal["log"]
    lines: list[str]


class Share(TypedDict):
    name: Literal["share"]
    note: str
    link: str | None


class Copy(TypedDict):
    key: str
    name: str


class BackupSheet(TypedDict):
    name: Literal["backup"]
    limit: int
    set_aside: list[Copy]
    report: str | None


class WorkshopSheet(TypedDict):
    name: Literal["workshop"]
    report: str | None


class About(TypedDict):
    name: Literal["about"]


Sheet = (
    Menu
    | SetupSheet
    | SettingsSheet
    | More
    | DailySheet
    | HelpSheet
    | StatisticsSheet
    | Log
    | Notebook
    | ReviewSheet
    | LessonSheet
    | HistorySheet
    | Share
    | BackupSheet
    | WorkshopSheet
    | EmbedSheet
    | About
    | WordsSheet
    | PrintSheet
    | Gate
    | GrownUps
)


def open_sheet(state: State) -> Sheet | None:
    table, deck = state.table, state.deck
    report = notices.text(state.report) if state.report else None
    match state.sheet:
        case None:
            return None
        case "menu":
            return menu(state)
        case "setup":
            return setup_sheet(state)
        case "settings":
            return settings_sheet(state)
        case "more":
            return more(state)
        case "daily":
            return daily_sheet(state)
        case "help":
            page = help_page(table.view.rules, table.view.players, deck, table.for_children)
            return {"name": "help", "help": page}
        case "statistics":
            return statistics_sheet(state.profile.statistics, daily_status(state)["text"])
        case "log":
            return {"name": "log", "lines": tell_all(table.story, table.names(deck))}
        case "notebook":
            return notebook(table, deck)
        case "review":
            return review_sheet(state.review) if state.review else None
        case "lesson":
            return lesson_sheet(state)
        case "history":
            return history_sheet(state.profile.history, report)
        case "share":
            return _share(state)
        case "backup":
            return _backup(state, report)
        case "workshop":
            if keys.WORKSHOP in state.store.refused:
                report = notices.text(notices.Notice("code_unsaved"))
            return {"name": "workshop", "report": report}
        case "embed":
            return embed_sheet(state.visit.url, state.handout("embed"), state.languages)
        case "about":
            return {"name": "about"}
        case "words":
            return words_sheet(state, report)
        case "print":
            return print_sheet(state)
        case "gate":
            return gate(state)
        case "grown_ups":
            return grown_ups(state)
        case _:
            assert_never(state.sheet)


def _share(state: State) -> Share:
    url, saved = state.visit.url, state.saved
    return {
        "name": "share",
        "note": share_note(saved.game.seed, hosted=url.startswith("http")),
        "link": share_link(url, saved, state.table.viewer, state.settings, state.cards),
    }


def _backup(state: State, report: str | None) -> BackupSheet:
    copies: list[Copy] = [
        {"key": key, "name": key.removeprefix(keys.ASIDE)} for key in state.store.set_aside()
    ]
    return {"name": "backup", "limit": backup.MAX_BYTES, "set_aside": copies, "report": report}
