"""Keeps the game, statistics, history, settings and workshop bot, each under its own key."""

from collections.abc import Callable, Mapping
from typing import TypeVar
from zlib import crc32

from gofish.controller.backup import Belongings, check_code
from gofish.controller.history import Entry, History
from gofish.controller.notices import OUTDATED, Notices
from gofish.controller.settings import Choices
from gofish.controller.shelf import PREFIX, Shelf
from gofish.controller.sitting import Sitting
from gofish.documents import Json, read_document, write_json
from gofish.errors import GoFishError, NewerFormat
from gofish.statistics import Ledger, Result

T = TypeVar("T")

GAME, STATISTICS, HISTORY = PREFIX + "game", PREFIX + "statistics", PREFIX + "history"
SETTINGS, WORKSHOP, SCREEN = PREFIX + "settings", PREFIX + "workshop", PREFIX + "screen"
IMPORT = PREFIX + "import"
"""Holds the outcome of an import until all its parts are written, to be finished after a crash."""
ASIDE = PREFIX + "aside:"
TITLES = {
    GAME: "saved game",
    STATISTICS: "statistics",
    HISTORY: "history",
    SETTINGS: "settings",
    WORKSHOP: "workshop bot",
    IMPORT: "unfinished import",
}
_BOT_FORMAT = {"format": "gofish-workshop", "version": 1}


class Keeper:
    def __init__(self, stored: Mapping[str, str | None], notices: Notices) -> None:
        self.shelf = Shelf()
        self.ledger, self.history, self.choices = Ledger(), History(), Choices()
        self.code: str | None = None
        self.code_arrivals = 0
        """How often the code has come from anywhere but this tab's editor."""
        self.failing = False
        """Storage has refused a write, and it is still waiting."""
        self.running = False
        """Once the visit has begun, data in a newer format means that this page is out of date."""
        self._notices = notices
        # What this tab has to add if another writes these keys before our own write is seen.
        self._unsaved_results: list[Result] = []
        self._unsaved_games: list[Entry] = []
        self.absorb(stored)
        if unfinished := self._open(IMPORT, Belongings.read):
            self._keep_all(unfinished)

    def absorb(self, changes: Mapping[str, str | None]) -> set[str]:
        """Take in what storage holds now, and return the keys that someone else changed."""
        foreign = self.shelf.absorb(changes)
        if GAME in foreign and not self.shelf.keys(PREFIX):
            text = "This browser's storage was cleared, so earlier results are no longer saved."
            self._notices.add("cleared", f"{text} You can play on.")
        if not self.shelf.is_pending(STATISTICS) and STATISTICS not in foreign:
            self._unsaved_results.clear()
        if not self.shelf.is_pending(HISTORY) and HISTORY not in foreign:
            self._unsaved_games.clear()
        self.failing &= any(map(self.shelf.is_pending, TITLES))
        self._reread(foreign)
        if self.running and self.shelf.get(IMPORT) and IMPORT not in foreign:
            self.shelf.put(IMPORT, None)
        return foreign

    def refused(self, key: str) -> None:
        """The browser would not store this key, nor any that came after it."""
        if key == IMPORT:
            self._reread(self.shelf.forget_pending())
            text = "This browser has no room for the backup, so nothing was imported."
            self._notices.add("import", text, again=True)
        elif self.shelf.get(SCREEN):
            self.shelf.put(SCREEN, None, first=True)
        elif self.history.games and self.shelf.holds(HISTORY):
            games = self.history.games
            self.history = History(games[: len(games) * 3 // 4])
            self.shelf.put(HISTORY, write_json(self.history.document()), first=True)
            self._notices.add(
                "full", "Storage is full, so the oldest games have left your history."
            )
        else:
            self._notices.dismiss("cleared")
            self.failing = True
            text = "This browser's storage is blocked or full, so nothing is being kept."
            self._notices.add("unsaved", f"{text} You can still play.")

    def saved_sitting(self) -> Sitting | None:
        return self._open(GAME, Sitting.read)

    def save(self, sitting: Sitting, date: int) -> None:
        # The game goes first: if the rest is cut off, the next visit finds it and counts it.
        self.shelf.put(GAME, write_json(sitting.record()))
        self.count(sitting, date)

    def count(self, sitting: Sitting, date: int) -> None:
        """Enter a finished game in the statistics and the history, unless it is there already."""
        result = sitting.result(date)
        if result and not self.ledger.has_counted(result.id):
            self._unsaved_results.append(result)
            self._keep_ledger(self.ledger.adding([result]))
        if sitting.game.over and not sitting.practice:
            self._unsaved_games.append(Entry.of(sitting, date))
            self._keep_history(self.history.adding(self._unsaved_games))

    def reset_statistics(self, on_the_table: Sitting) -> None:
        self._unsaved_results.clear()
        self._keep_ledger(self.ledger.reset(on_the_table.id))

    def choose(self, key: str, value: str) -> None:
        self.keep_choices(self.choices.choosing(key, value))

    def keep_choices(self, choices: Choices) -> None:
        self.choices = choices
        self.shelf.put(SETTINGS, write_json(choices.document()))

    def keep_code(self, code: str) -> None:
        self.code = code
        self.shelf.put(WORKSHOP, write_json({**_BOT_FORMAT, "code": code}))

    def keep_screen(self, screen: Json | None) -> None:
        """Keep a picture of the saved table, which the next visit paints while Python starts."""
        self.shelf.put(SCREEN, None if screen is None else write_json(screen))

    def belongings(self, sitting: Sitting) -> Belongings:
        game = sitting.record() if sitting.under_way else None
        aside = {
            key.removeprefix(ASIDE): self.shelf.get(key) or "" for key in self.shelf.keys(ASIDE)
        }
        return Belongings(game, self.ledger, self.history, self.choices, self.code, aside)

    def restore(self, belongings: Belongings) -> None:
        """All or nothing: the page undoes this batch of writes if any of it is refused."""
        self.shelf.put(IMPORT, write_json(belongings.document()), first=True)
        self.shelf.whole = IMPORT
        self._keep_all(belongings)

    def _keep_all(self, belongings: Belongings) -> None:
        self._keep_ledger(belongings.ledger)
        self._keep_history(belongings.history)
        self.keep_choices(belongings.choices)
        if belongings.code is not None:
            self.keep_code(belongings.code)
        for name, text in belongings.aside.items():
            self.shelf.put(ASIDE + name, text)
        if belongings.game:
            self.shelf.put(GAME, write_json(belongings.game))
            self.keep_screen(None)

    def _reread(self, keys: set[str]) -> None:
        if SETTINGS in keys:
            self.choices = self._open(SETTINGS, Choices.read) or Choices()
        if WORKSHOP in keys:
            self.code = self._open(WORKSHOP, _read_code)
            self.code_arrivals += 1
        if STATISTICS in keys:
            self.ledger = self._open(STATISTICS, Ledger.read) or Ledger()
            self._keep_ledger(self.ledger.adding(self._unsaved_results))
        if HISTORY in keys:
            self.history = self._open(HISTORY, History.read) or History()
            self._keep_history(self.history.adding(self._unsaved_games))

    def _keep_ledger(self, ledger: Ledger) -> None:
        if ledger != self.ledger:
            self.ledger = ledger
            self.shelf.put(STATISTICS, write_json(ledger.document()))

    def _keep_history(self, history: History) -> None:
        if history != self.history:
            self.history = history
            self.shelf.put(HISTORY, write_json(history.document()))

    def _open(self, key: str, read: Callable[[str], T]) -> T | None:
        """Read a key. What cannot be read is set aside whole, before anything replaces it."""
        text = self.shelf.get(key)
        if text is None:
            return None
        try:
            return read(text)
        except GoFishError as error:
            if self.running and isinstance(error, NewerFormat):
                self.shelf.locked = True
                why = "A newer version is open elsewhere, so this one has stopped saving."
                self._notices.add(OUTDATED, why, again=True)
                return None
            checksum = crc32(text.encode(errors="replace"))
            aside = f"{ASIDE}{key.removeprefix(PREFIX)}-{checksum:08x}"
            self.shelf.put(aside, text)
            self.shelf.put(key, None)
            why = f"Your {TITLES[key]} could not be opened: {error}."
            self._notices.add(aside, f"{why} A copy has been set aside.")
            return None


def _read_code(text: str) -> str:
    return check_code(read_document(text, "gofish-workshop", 1, 3 * 10**6).get("code"))
