"""What several sheets are made of: a labelled choice, and a table."""

from collections.abc import Iterable
from typing import Any, NotRequired, TypedDict

from gofish.app.dealing.options import AUTO, Option, Whole
from gofish.app.dealing.setup import CARDS, OPPONENT, SETUP, Setup
from gofish.app.forms import wording
from gofish.app.forms.handouts import OWN_DECK
from gofish.app.state import State
from gofish.engine.cards import RANKS
from gofish.narration.names import how_it_plays
from gofish.text.languages import Languages


class Choice(TypedDict):
    value: str
    label: str
    note: str | None
    possible: bool
    avatar: NotRequired[str]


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
    option: Option[Whole, Any],
    whole: Whole,
    offered: Iterable[str] | None = None,
    value: str | None = None,
) -> Field:
    """The value in force is on offer too, even one that only a link can choose."""
    key, value = option.key, option.spelled(whole) if value is None else value
    shown = {value, *(option.values if offered is None else offered)}
    table = whole if isinstance(whole, Setup) else None
    ranks = table.words.ranks or table.ranks if table else len(RANKS)
    choices: list[Choice] = [
        {
            "value": each,
            "label": wording.value_label(key, each, ranks),
            "note": how_it_plays(each) if key == OPPONENT.key else None,
            "possible": each == value or table is None or table.allows(SETUP[key], each),
        }
        for each in option.values
        if each in shown
    ]
    return {
        "key": key,
        "label": wording.label(key),
        "value": value,
        "note": wording.note(key, value),
        "choices": choices,
        "later": False,
    }


def choice(value: str, label: str) -> Choice:
    return {"value": value, "label": label, "note": None, "possible": True}


def language_field(code: str | None, languages: Languages) -> Field:
    """Each language goes by its own name, for someone who cannot read the one on show."""
    named = {AUTO: wording.browsers_language(), **languages.names}
    return {
        "key": "lang",
        "label": wording.label("lang"),
        "value": languages.find([code or AUTO]) or AUTO,
        "note": wording.model_made(),
        "choices": [choice(code, name) for code, name in named.items()],
        "later": False,
    }


def deck_field(state: State, others_too: bool = False) -> Field:
    """`others_too` offers the built-in decks even beside a game's own words."""
    decks = field(CARDS, Setup(cards=state.cards))
    if not state.saved.setup.words:
        return decks
    choices = [choice(OWN_DECK, state.deck.title), *(decks["choices"] if others_too else [])]
    return decks | {"value": OWN_DECK, "choices": choices, "note": wording.words_are_the_deck()}
