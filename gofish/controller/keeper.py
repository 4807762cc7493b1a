"""Keeps the game, the statistics and the settings, each under its own key."""

from collections.abc import Callable, Mapping
from typing import TypeVar
from zlib import crc32

from gofish.controller.settings import Choices
from gofish.controller.shelf import PREFIX, Shelf
from gofish.controller.sitting import Sitting
from gofish.documents import Json, write_json
from gofish.errors import GoFishError
from gofish.statistics import Ledger, Result

T = TypeVar("T")

GAME = PREFIX + "game"
STATISTICS = PREFIX + "statistics"
SETTINGS = PREFIX + "settings"
SCREEN = PREFIX + "screen"
ASIDE = PREFIX + "aside:"
TITLES = {GAME: "saved game", STATISTICS: "statistics", SETTINGS: "settings"}


class Keeper:
    def __init__(self, notify: Callable[[str, str], None]) -> None:
        self.shelf = Shelf()
        self.ledger = Ledger()
        self.choices = Choices()
        self._notify = notify
        self._unsaved: list[Result] = []

    def absorb(self, changes: Mapping[str, str | None]) -> set[str]:
        """Take in what storage holds now, and return the keys that someone else changed."""
        foreign = self.shelf.absorb(changes)
        if SETTINGS in foreign:
            self.choices = self._open(SETTINGS, Choices.read) or Choices()
        if STATISTICS in foreign:
            self.ledger = self._open(STATISTICS, Ledger.read) or Ledger()
            self._keep_ledger(self.ledger.adding(self._unsaved))
        elif not self.shelf.is_pending(STATISTICS):
            self._unsaved.clear()
        return foreign

    def refused(self, key: str) -> None:
        """The browser would not store this key, nor any that came after it."""
        if key == SCREEN:
            self.shelf.put(SCREEN, None)
        else:
            text = "This browser is not letting the game save, so nothing is being kept."
            self._notify("unsaved", f"{text} You can still play.")

    def saved_sitting(self) -> Sitting | None:
        return self._open(GAME, Sitting.read)

    def save(self, sitting: Sitting, date: int) -> None:
        self.count(sitting, date)
        self.shelf.put(GAME, write_json(sitting.record()))

    def count(self, sitting: Sitting, date: int) -> None:
        result = sitting.result(date)
        if result and not self.ledger.has_counted(result.id):
            self._unsaved.append(result)
            self._keep_ledger(self.ledger.adding([result]))

    def reset_statistics(self, on_the_table: Sitting) -> None:
        self._unsaved.clear()
        self._keep_ledger(self.ledger.reset(on_the_table.id))

    def choose(self, key: str, value: str) -> None:
        self.keep_choices(self.choices.choosing(key, value))

    def keep_choices(self, choices: Choices) -> None:
        self.choices = choices
        self.shelf.put(SETTINGS, write_json(choices.document()))

    def keep_screen(self, screen: Json | None) -> None:
        """Keep a picture of the saved table, which the next visit paints while Python starts."""
        self.shelf.put(SCREEN, None if screen is None else write_json(screen))

    def _keep_ledger(self, ledger: Ledger) -> None:
        if ledger != self.ledger:
            self.ledger = ledger
            self.shelf.put(STATISTICS, write_json(ledger.document()))

    def _open(self, key: str, read: Callable[[str], T]) -> T | None:
        """Read a key. What cannot be read is set aside whole, before anything replaces it."""
        text = self.shelf.get(key)
        if text is None:
            return None
        try:
            return read(text)
        except GoFishError as error:
            checksum = crc32(text.encode(errors="replace"))
            aside = f"{ASIDE}{key.removeprefix(PREFIX)}-{checksum:08x}"
            self.shelf.put(aside, text)
            self.shelf.put(key, None)
            why = f"Your {TITLES[key]} could not be opened: {error}."
            self._notify(aside, f"{why} A copy has been set aside.")
            return None
