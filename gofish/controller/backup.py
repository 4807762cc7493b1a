"""Everything the browser keeps, in one file, and what importing such a file would change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from gofish.controller.history import History
from gofish.controller.settings import Choices
from gofish.controller.sitting import Sitting
from gofish.documents import MEGABYTE, Json, read_document
from gofish.errors import GoFishError, quoted, read_each, short_text
from gofish.names import counted
from gofish.record import replay
from gofish.statistics import Ledger

T = TypeVar("T")

FORMAT = "gofish-backup"
VERSION = 1
MAX_BYTES = 10 * MEGABYTE
MAX_CODE = 200_000  # Characters of a workshop bot.


@dataclass(frozen=True)
class Belongings:
    game: Json | None
    """The save, if a game is under way."""
    ledger: Ledger
    history: History
    choices: Choices
    code: str | None
    """The workshop's bot. It is only ever text here."""
    aside: Mapping[str, str]

    @classmethod
    def read(cls, source: object) -> "Belongings":
        """Check the whole of a backup, down to every request of every game."""
        fields = read_document(source, FORMAT, VERSION, MAX_BYTES)

        def part(key: str, read: Callable[[object], T]) -> T:
            try:
                return read(fields.get(key))
            except GoFishError as error:
                raise GoFishError(f"{key}: {error}") from None

        return cls(
            part("game", _read_game),
            part("statistics", Ledger.read),
            part("history", _read_history),
            part("settings", Choices.read),
            part("workshop", lambda code: None if code is None else check_code(code)),
            part("aside", _read_aside),
        )

    def document(self) -> Json:
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game,
            "statistics": self.ledger.document(),
            "history": self.history.document(),
            "settings": self.choices.document(),
            "workshop": self.code,
            "aside": dict(self.aside),
        }

    def joined(self, backup: "Belongings") -> "Belongings":
        """Results and history are pooled; the backup's game, settings and bot replace these."""
        ledger = replace(self.ledger, cleared=frozenset()).adding(backup.ledger.results)
        cleared = self.ledger.cleared - {each.id for each in ledger.results}
        return Belongings(
            backup.game if backup.game and self._lacks(backup.game) else self.game,
            replace(ledger, cleared=cleared),
            self.history.adding(backup.history.games),
            backup.choices,
            self.code if backup.code is None else backup.code,
            {**backup.aside, **self.aside},
        )

    def changes_to(self, after: "Belongings") -> list[str]:
        results = len(after.ledger.results) - len(self.ledger.results)
        games = {each.id for each in after.history.games} - {each.id for each in self.history.games}
        dropped = len(self.history.games) + len(games) - len(after.history.games)
        game = (
            "replace your game under way with its own" if self.game else "bring its game under way"
        )
        changes = {
            f"add {counted(results, 'result')} to your statistics": results,
            f"add {counted(len(games), 'game')} to your history": games,
            f"drop the oldest {counted(dropped, 'game')} from your history": dropped,
            "replace your settings": after.choices != self.choices,
            game: after.game != self.game,
            "replace the bot in your workshop, without running it": after.code != self.code,
            "keep the data that it had set aside": after.aside != self.aside,
        }
        return [change for change, happens in changes.items() if happens]

    def _lacks(self, game: Json) -> bool:
        """Whether this is neither the game on the table, maybe further on, nor one since ended."""
        if self.game and self.game["id"] == game["id"]:
            return len(self.game["requests"]) < len(game["requests"])
        return all(each.record.get("id") != game["id"] for each in self.history.games)


def check_code(code: object) -> str:
    return "" if code == "" else short_text(code, "the bot's code", MAX_CODE)


def _read_game(source: object) -> Json | None:
    if source is None:
        return None
    sitting = Sitting.read(source)
    if not sitting.under_way:
        raise GoFishError("expected a game under way, or null")
    return sitting.record()


def _read_history(source: object) -> History:
    history = History.read(source)
    read_each([each.record for each in history.games], replay, "game")
    return history


def _read_aside(aside: object) -> Mapping[str, str]:
    if not isinstance(aside, Mapping) or not all(isinstance(t, str) for t in aside.values()):
        raise GoFishError(f"expected names with their texts, not {quoted(aside)}")
    return {short_text(name, "a name"): text for name, text in aside.items()}
