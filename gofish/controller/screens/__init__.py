"""What the page shows, as plain data. Making a screen changes nothing.

Cards on a screen come from a view, never from the game, except in the review of a finished one.
"""

from typing import TYPE_CHECKING, Literal, TypedDict, assert_never

from gofish.controller.questions import (
    DeleteCopy,
    ImportBackup,
    ReplaceGame,
    ResetStatistics,
    UseStandIn,
)
from gofish.controller.screens.board import Board, board
from gofish.controller.screens.faces import FaceLook, faces
from gofish.controller.screens.statistics import Figure, figures
from gofish.controller.state import State
from gofish.controller.table import Phase
from gofish.dealing.options import DEFAULTS, OWN_DECK, Settings
from gofish.storage.keys import snapshot_key
from gofish.storage.snapshot import save_checksum
from gofish.words import notices, questions
from gofish.words.decks import CLASSIC, Deck, rank_letters
from gofish.words.phrases import paragraph

if TYPE_CHECKING:
    from gofish.controller.screens.sheets import Sheet


class Look(TypedDict):
    language: str
    theme: str
    deck: str
    faces: dict[str, FaceLook]
    letters: dict[str, str]
    """What the ace and the court cards show, by rank."""
    children: bool
    shortcuts: bool
    sound: bool
    voice: bool


class NoticeBar(TypedDict):
    name: str
    text: str
    offer: Literal["download", "reload"] | None


class Snapshot(TypedDict):
    """Where and what the page should note if it is left now."""

    key: str
    save: int
    with_board: bool


class Screen(TypedDict):
    state: Phase | Literal["loading", "error"]
    revision: int
    look: Look
    board: Board | None
    figures: list[Figure]
    sheet: "Sheet | None"
    question: questions.Wording | None
    notices: list[NoticeBar]
    snapshot: Snapshot | None


def screen(state: State) -> Screen:
    return {
        "state": state.table.phase,
        "revision": state.revision,
        "look": _look(state.language, state.settings, state.deck, state.table.for_children),
        "board": board(state),
        "figures": figures(state.profile.statistics),
        "sheet": _sheet(state),
        "question": _question(state),
        "notices": _notices(state),
        "snapshot": _snapshot(state),
    }


def loading_screen(language: str) -> Screen:
    """What the build puts in the page, to be painted before Python is up."""
    return {
        "state": "loading",
        "revision": 0,
        "look": _look(language, DEFAULTS, CLASSIC, False),
        "board": None,
        "figures": [],
        "sheet": None,
        "question": None,
        "notices": [],
        "snapshot": None,
    }


def _look(language: str, settings: Settings, deck: Deck, children: bool) -> Look:
    return {
        "language": language,
        "theme": settings["theme"],
        "deck": OWN_DECK if deck.words else settings["cards"],
        "faces": faces(deck),
        "letters": rank_letters(),
        "children": children,
        "shortcuts": settings["shortcuts"] == "on",
        "sound": settings["sound"] == "on",
        "voice": settings["voice"] == "on",
    }


def _sheet(state: State) -> "Sheet | None":
    if state.sheet is None:
        return None
    from gofish.controller.screens.sheets import open_sheet  # The first move needs none.

    return open_sheet(state)


def _question(state: State) -> questions.Wording | None:
    match state.question:
        case None:
            return None
        case ReplaceGame(reason):
            return questions.replace_game(reason, state.saved.origin.counts)
        case UseStandIn(trouble, cause):
            table = state.table
            return questions.use_stand_in(trouble, cause, table.requests + 1, table.view.pond_size)
        case ResetStatistics():
            return questions.reset_statistics()
        case ImportBackup(backup):
            mine = state.backup()
            changes = mine.changes_to(mine.joined(backup))
            same_owner = backup.game and backup.game.origin.owner == state.saved.origin.owner
            replaces = bool(same_owner and state.saved.under_way)
            return questions.import_backup(**changes._asdict(), under_way=replaces)
        case DeleteCopy():
            return questions.delete_copy()
        case _:
            assert_never(state.question)


def _notices(state: State) -> list[NoticeBar]:
    bars: dict[str, NoticeBar] = {}
    for notice in state.notices:
        bar = bars.setdefault(notice.name, {"name": notice.name, "text": "", "offer": None})
        bar["text"] = paragraph(bar["text"], notices.text(notice))
        if notice.kind == "set_aside":
            bar["offer"] = "download"
        elif notice.name == "outdated":
            bar["offer"] = "reload"
    return list(bars.values())


def _snapshot(state: State) -> Snapshot | None:
    store = state.store
    if not state.saved.under_way or store.locked or store.game_key in store.refused:
        return None
    # On a shared device the next person to open the page may not be the one whose hand shows.
    with_board = not state.table.hides_hands
    return {
        "key": snapshot_key(store.game_key),
        "save": save_checksum(store),
        "with_board": with_board,
    }
