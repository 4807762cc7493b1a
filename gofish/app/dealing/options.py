"""An option joins one field of a typed value to its spelling in an address, a form or JSON."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from gofish.engine.errors import GoFishError, quoted

Whole = TypeVar("Whole")
Value = TypeVar("Value")

AUTO = "auto"
SWITCH = {"on": True, "off": False}


class Option(Generic[Whole, Value]):
    """One with a fixed list of values, by their spellings."""

    def __init__(
        self,
        key: str,
        values: Mapping[str, Value],
        get: Callable[[Whole], Value],
        put: Callable[[Whole, Value], Whole],
    ) -> None:
        self.key, self.values, self.get, self.put = key, values, get, put

    def spelled(self, whole: Whole) -> str:
        value = self.get(whole)
        return next(text for text, each in self.values.items() if each == value)

    def chosen(self, whole: Whole, text: object) -> Whole:
        if not isinstance(text, str) or text not in self.values:
            allowed = ", ".join(self.values)
            raise GoFishError(f"{self.key} cannot be {quoted(text)}; choose from {allowed}")
        return self.put(whole, self.values[text])


class TextOption(Option[Whole, Value]):
    """One that takes any text that `read` accepts."""

    def __init__(
        self,
        key: str,
        read: Callable[[object], Value],
        spell: Callable[[Value], str],
        get: Callable[[Whole], Value],
        put: Callable[[Whole, Value], Whole],
    ) -> None:
        super().__init__(key, {}, get, put)
        self._read, self._spell = read, spell

    def spelled(self, whole: Whole) -> str:
        return self._spell(self.get(whole))

    def chosen(self, whole: Whole, text: object) -> Whole:
        return self.put(whole, self._read(text))


class Options(dict[str, Option[Whole, Any]]):
    """Several options of one type, by key, in the order in which they apply."""

    def __init__(self, *options: Option[Whole, Any]) -> None:
        super().__init__((each.key, each) for each in options)

    def __missing__(self, key: str) -> Option[Whole, Any]:
        raise GoFishError(f"there is no setting {quoted(key)}")

    def read(self, spelled: Mapping[str, object], base: Whole) -> Whole:
        for option in sorted((self[key] for key in spelled), key=list(self.values()).index):
            base = option.chosen(base, spelled[option.key])
        return base

    def changes(self, old: Whole, new: Whole) -> dict[str, str]:
        """The spelling of each option in which `new` differs."""
        changed = [each for each in self.values() if each.get(old) != each.get(new)]
        return {each.key: each.spelled(new) for each in changed}


def named(names: Iterable[str]) -> dict[str, str]:
    return {name: name for name in names}


def numbers(first: int, last: int) -> dict[str, int]:
    return {str(number): number for number in range(first, last + 1)}


def or_auto(values: Mapping[str, Value]) -> dict[str, Value | None]:
    return {AUTO: None, **values}
