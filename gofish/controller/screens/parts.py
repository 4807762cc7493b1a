"""What several sheets are made of: a labelled choice, and a table."""

from collections.abc import Iterable
from typing import TypedDict

from gofish.dealing.options import OPTIONS, Settings
from gofish.dealing.setup import is_possible
from gofish.words import options as words


class Choice(TypedDict):
    value: str
    label: str
    possible: bool


class Field(TypedDict):
    key: str
    label: str
    value: str
    note: str | None
    choices: list[Choice]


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
            "label": words.value_label(key, each),
            "possible": each == value or is_possible(settings, key, each),
        }
        for each in OPTIONS[key].values
        if each in shown
    ]
    label, note = words.label(key), words.note(key, value)
    return {"key": key, "label": label, "value": value, "note": note, "choices": choices}
