"""The errors raised for bad input, and the checks that most of them share."""

import reprlib
from collections.abc import Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T")


class Cause(str):
    """Why a whole file cannot be read: English, with what the page needs to translate it."""

    pattern: str
    facts: dict[str, object]

    def __new__(cls, pattern: str, **facts: object) -> "Cause":
        cause = super().__new__(cls, pattern.format(**facts) if facts else pattern)
        cause.pattern, cause.facts = pattern, facts
        return cause


class GoFishError(Exception):
    """Base of every error raised for bad input."""

    @property
    def cause(self) -> str:
        """The message, which may be a `Cause`."""
        return self.args[0] if self.args and isinstance(self.args[0], Cause) else str(self)


class IllegalRequest(GoFishError):
    """A request that the rules refuse. The game is as it was."""


class BadRecord(GoFishError):
    """A record that is malformed, or that tells of an impossible game."""


class NewerFormat(BadRecord):
    """Data written by a later release than this one."""


def quoted(value: object) -> str:
    """Show a bad value in a message, cut short if it is long."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python refuses to print an integer of thousands of digits.
        return "a huge number"


def whole_number(value: object, name: str, low: int, high: int) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
        return value
    raise GoFishError(f"{name} must be a whole number from {low} to {high}, not {quoted(value)}")


def true_or_false(value: object, name: str) -> bool:
    if isinstance(value, bool):
        return value
    raise GoFishError(f"{name} must be true or false, not {quoted(value)}")


def short_text(value: object, name: str, longest: int = 64) -> str:
    if isinstance(value, str) and 0 < len(value) <= longest:
        return value
    raise GoFishError(f"{name} must be text of 1 to {longest} characters, not {quoted(value)}")


def read_each(entries: Iterable[Item], read: Callable[[Item], T], name: str) -> list[T]:
    """Read a list, naming the place of any error: "result 3: ..."."""
    items = []
    for number, entry in enumerate(entries, 1):
        try:
            items.append(read(entry))
        except GoFishError as error:
            raise GoFishError(f"{name} {number}: {error}") from None
    return items
