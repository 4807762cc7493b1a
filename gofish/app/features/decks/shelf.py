"""The shelf's dialog: a teacher's own decks, and those to start from."""

from dataclasses import replace
from typing import Literal, TypedDict

from gofish.app.features.decks import wording
from gofish.app.features.decks.game import DeckGame
from gofish.app.features.decks.starters import starters
from gofish.app.notices import Notice
from gofish.app.state import State
from gofish.app.storage import keys
from gofish.app.storage.own_deck import OwnDeck
from gofish.app.storage.store import key_of_copy
from gofish.decks.limits import MAX_ROWS
from gofish.decks.words import Words, from_link
from gofish.engine.documents import MEGABYTE, write_json


class DeckOnShelf(TypedDict):
    id: str
    title: str
    glimpse: str
    is_ready: bool


class ShelfSheet(TypedDict):
    name: Literal["decks"]
    own: list[DeckOnShelf]
    starters: list[DeckOnShelf]
    linked_words: str | None
    """The label of the button that makes a deck of them."""
    limit: int
    """Of a file without its photos, in bytes."""
    report: str | None


def shelf_sheet(state: State) -> ShelfSheet:
    decks, linked = state.profile.shelf.decks, linked_words(state)
    known = [each.on_the_cards.rows for each in (*decks, *starters())] if linked else []
    label = wording.make_a_deck(of_link=bool(state.visit.refused_words))
    return {
        "name": "decks",
        "own": [_on_shelf(each) for each in decks],
        "starters": [_on_shelf(each) for each in starters()],
        "linked_words": label if linked and linked.rows not in known else None,
        "limit": MEGABYTE,
        "report": report(state),
    }


def report(state: State) -> str | None:
    is_unsaved = keys.DECKS in state.store.refused or state.store.locked
    return state.report_text or (wording.not_being_kept() if is_unsaved else None)


def linked_words(state: State) -> Words:
    """Those of a link that was refused for them, or else of the game on the table."""
    refused = tuple(row[:2] for row in from_link(state.visit.refused_words)[:MAX_ROWS])
    return Words(refused) or state.saved.setup.words


def with_damaged_decks_set_aside(state: State) -> State:
    for entry, error in state.profile.shelf.damaged:
        text = write_json(entry.fields)
        key, profile = key_of_copy("deck", text), state.profile
        profile = profile._replace(shelf=profile.shelf.without(entry.id))
        state = replace(state, profile=profile, store=state.store.queueing({key: text}))
        state = state.noting(Notice("set_aside", (key, "deck", error.cause)))
    return state


def _on_shelf(deck: OwnDeck) -> DeckOnShelf:
    game = DeckGame(deck)
    return {
        "id": deck.id,
        "title": wording.title(deck.name),
        "glimpse": wording.glimpse(deck.on_the_cards),
        "is_ready": game.problem is None,
    }
