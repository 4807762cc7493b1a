"""What the page shows, as plain data. Making a screen changes nothing.

Cards on a screen come from a view, never from the game, except in the review of a finished one.
"""

from typing import Literal, TypedDict

from gofish.app.dealing.preferences import Settings
from gofish.app.dealing.setup import Setup
from gofish.app.features.statistics.figures import Figure, figures
from gofish.app.forms.handouts import OWN_DECK
from gofish.app.notices import notice_text
from gofish.app.questions import (
    Wording,
)
from gofish.app.sheets import Sheet, sheet_on_show
from gofish.app.state import State
from gofish.app.storage.keys import snapshot_key
from gofish.app.storage.snapshot import save_checksum
from gofish.app.table.board import Board, board
from gofish.app.table.faces import FaceLook, faces
from gofish.app.table.table import Phase
from gofish.decks.built_in import CLASSIC
from gofish.decks.deck import Deck, rank_letters
from gofish.decks.word_deck import WordDeck
from gofish.text.phrases import paragraph

Offer = Literal["title", "rules", "full_page"]


class Appearance(TypedDict):
    language: str
    theme: str
    deck: str
    faces: dict[str, FaceLook]
    letters: dict[str, str]
    """What the ace and the court cards show, by rank."""
    children: bool
    offers: list[Offer]
    """What stands round the table: the game's name, the text below it, or a link out."""
    shortcuts: bool
    keys: list[str]
    """The letters that press a button."""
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
    place: str
    origin: str


class Screen(TypedDict):
    state: Phase | Literal["loading", "error"]
    revision: int
    look: Appearance
    board: Board | None
    figures: list[Figure]
    sheet: "Sheet | None"  # Quoted, so that the page's types can put their union in its place.
    question: Wording | None
    notices: list[NoticeBar]
    snapshot: Snapshot | None


def screen(state: State) -> Screen:
    return {
        "state": state.table.phase,
        "revision": state.revision,
        "look": _appearance(state),
        "board": board(state),
        "figures": figures(state.profile.statistics),
        "sheet": sheet_on_show(state),
        "question": _question(state),
        "notices": _notices(state),
        "snapshot": _snapshot(state),
    }


def loading_screen(language: str, embed: bool = False, children: bool = False) -> Screen:
    """What the build puts in the page, to be painted before Python is up."""
    return {
        "state": "loading",
        "revision": 0,
        "look": _look(language, Settings(), Setup().cards, CLASSIC, embed, children),
        "board": None,
        "figures": [],
        "sheet": None,
        "question": None,
        "notices": [],
        "snapshot": None,
    }


def _appearance(state: State) -> Appearance:
    embed, children = state.visit.embed, state.table.for_children
    return _look(state.language, state.settings, state.cards, state.deck, embed, children)


def _look(
    language: str, settings: Settings, cards: str, deck: Deck, embed: bool, children: bool
) -> Appearance:
    keys = "DGLS" if children else "DGLSHNPF"  # For a child, the rest lie behind the gate.
    return {
        "language": language,
        "theme": settings.theme,
        "deck": OWN_DECK if isinstance(deck, WordDeck) else cards,
        "faces": faces(deck),
        "letters": rank_letters(),
        "children": children,
        "offers": ["full_page"] if embed else ["title", "rules"],
        "shortcuts": settings.shortcuts,
        "keys": list(keys) if settings.shortcuts else [],
        "sound": settings.sound,
        "voice": settings.voice,
    }


def _question(state: State) -> Wording | None:
    if state.question is None:
        return None
    from gofish.app.answers import question_wording

    return question_wording(state, state.question)


def _notices(state: State) -> list[NoticeBar]:
    bars: dict[str, NoticeBar] = {}
    for notice in state.notices:
        bar = bars.setdefault(notice.name, {"name": notice.name, "text": "", "offer": None})
        bar["text"] = paragraph(bar["text"], notice_text(notice))
        if notice.kind == "set_aside":
            bar["offer"] = "download"
        elif notice.name == "outdated":
            bar["offer"] = "reload"
    return list(bars.values())


def _snapshot(state: State) -> Snapshot | None:
    store, slot = state.store, state.slot
    if not state.saved.under_way or store.locked or slot.key in store.refused:
        return None
    # On a shared device the next person to open the page may not be the one whose hand shows.
    with_board = not state.table.hides_hands
    return {
        "key": snapshot_key(slot.key),
        "save": save_checksum(store.texts, slot.key),
        "with_board": with_board,
        "place": slot.place,
        "origin": slot.origin.name,
    }
