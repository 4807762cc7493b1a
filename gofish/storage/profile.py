"""All that a player keeps from one game to the next."""

from typing import NamedTuple

from gofish.statistics import Statistics
from gofish.storage.bot_code import BotCode
from gofish.storage.history import Entry, History
from gofish.storage.preferences import Preferences
from gofish.storage.saved_game import SavedGame
from gofish.storage.seen import Seen


class Profile(NamedTuple):
    history: History = History()
    statistics: Statistics = Statistics()
    seen: Seen = Seen()
    preferences: Preferences = Preferences({}, {})
    code: BotCode | None = None

    def having_played(self, saved: SavedGame, date: int) -> "Profile":
        """With a game's deal marked as seen, and its result entered if it has ended."""
        profile = self.having_seen(saved)
        if result := saved.result(date):
            profile = profile._replace(statistics=self.statistics.adding([result]))
        if saved.game.over and saved.origin.in_history:
            profile = profile._replace(history=self.history.adding([Entry.of(saved, date)]))
        return profile

    def having_seen(self, saved: SavedGame) -> "Profile":
        number = saved.game.seed
        if number is None or not saved.started or saved.origin.owner != "usual":
            return self
        return self._replace(seen=self.seen.with_deals([number]))

    def has_seen(self, number: int | None) -> bool:
        in_history = any(each.record.get("seed") == number for each in self.history.games)
        return number in self.seen.deals or in_history
