"""What several sheets are made of: a labelled choice, and a table."""

from collections.abc import Iterable
from typing import TypedDict

from gofish.controller.state import State
from gofish.dealing.options import AUTO, OPTIONS, OWN_DECK, Settings
from gofish.dealing.setup import is_possible
from gofish.words import options as words
from gofish.words.bots import how_it_thinks
from gofish.words.languages import Languages


class Choice(TypedDict):
    value: str
    label: str
    note: str | None
    possible: bool


class Field(TypedDict):
    key: str
    label: str
    value: str
    note: str | None
    choices: list[Choice]
    later: bool
    """The game on the table has another value, so this one waits for the next deal."""


class Grid(TypedDict):
    caption: str
    head: list[str]
    rows: list[list[str]]


def field(
    settings: Settings, key: str, offered: Iterable[str] | None = None, value: str | None = None
) -> Field:
    """The value in force is on offer too, even one that only a link can choose."""
    value = settings[key] if value is None else value
    shown = {value, *(OPTIONS[key].values if offered is None else offered)}
    choices: list[Choice] = [
        {
            "value": each,
            "label": words.value_label(key, each, int(settings["ranks"])),
            "note": how_it_thinks(each) if key == "opponent" else None,
            "possible": each == value or is_possible(settings, key, each),
        }
        for each in OPTIONS[key].values
        if each in shown
    ]
    return {
        "key": key,
        "label": words.label(key),
        "value": value,
        "note": words.note(key, value),
        "choices": choices,
        "later": False,
    }


def choice(value: str, label: str) -> Choice:
    return {"value": value, "label": label, "note": None, "possible": True}


def language_field(settings: Settings, languages: Languages) -> Field:
    """Each language goes by its own name, for someone who cannot read the one on show."""
    named = {AUTO: words.browsers_language(), **languages.names}
    return {
        "key": "lang",
        "label": words.label("lang"),
        "value": languages.find([settings["lang"]]) or AUTO,
        "note": words.model_made(),
        "choices": [choice(code, name) for code, name in named.items()],
        "later": False,
    }


def deck_field(state: State, others_too: bool) -> Field:
    """`others_too` says whether a game that has its own words may be given another deck."""
    decks = field(state.settings, "cards")
    if not state.saved.words:
        return decks
    choices = [choice(OWN_DECK, state.deck.title), *(decks["choices"] if others_too else [])]
    return decks | {"value": OWN_DECK, "choices": choices, "note": words.words_are_the_deck()}
