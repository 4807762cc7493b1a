"""What several sheets are made of: a labelled choice, and a table."""

from collections.abc import Iterable
from typing import TypedDict

from gofish.bots import BOTS
from gofish.dealing.options import OPTIONS, Settings
from gofish.dealing.setup import is_possible
from gofish.words import options as words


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
            "note": BOTS[each].voice.describe() if key == "opponent" else None,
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
