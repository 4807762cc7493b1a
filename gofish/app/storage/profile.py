"""All that a player keeps."""

from collections.abc import Mapping
from typing import NamedTuple

from gofish.app.dealing.origins import Origin
from gofish.app.dealing.preferences import Preferences
from gofish.app.storage.bot_code import BotCode
from gofish.app.storage.chosen import Chosen
from gofish.app.storage.history import Entry, History
from gofish.app.storage.keys import Slot
from gofish.app.storage.last import Last
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.seen import Seen
from gofish.app.storage.shelf import Shelf
from gofish.app.storage.statistics import Statistics


class Profile(NamedTuple):
    history: History = History()
    statistics: Statistics = Statistics()
    seen: Seen = Seen()
    chosen: Chosen = Chosen()
    code: BotCode | None = None
    last: Last = Last()
    games: Mapping[Slot, SavedGame] = {}
    shelf: Shelf = Shelf()

    def preferences(self, origin: Origin) -> Preferences:
        """Those that apply in its games."""
        return self.chosen.children if origin.for_children else self.chosen.usual

    def preferring(self, origin: Origin, preferences: Preferences) -> "Profile":
        change = self.chosen.with_children if origin.for_children else self.chosen.with_usual
        return self._replace(chosen=change(preferences))

    def saving(self, slot: Slot, saved: SavedGame | None) -> "Profile":
        others = {each: game for each, game in self.games.items() if each != slot}
        return self._replace(games=others | {slot: saved} if saved else others)

    def showing(self, slot: Slot) -> "Profile":
        return self._replace(last=self.last.showing(slot))

    def having_played(self, saved: SavedGame, date: int) -> "Profile":
        """With a game's deal marked as seen, and its result entered if it has ended."""
        profile = self
        if saved.game.seed is not None and not saved.origin.for_children:
            profile = profile._replace(seen=self.seen.with_deals([saved.game.seed]))
        if (result := saved.result(date)) and not self.has_counted(saved):
            profile = profile._replace(statistics=self.statistics.adding([result]))
        if saved.game.over and saved.origin.in_history:
            profile = profile._replace(history=self.history.adding([Entry.of(saved, date)]))
        return profile

    def caught_up(self, date: int) -> "Profile":
        """With the result of any finished save that the statistics lack."""
        profile = self
        for saved in self.games.values():
            if saved.result(date) and not (saved.counted_before or self.has_counted(saved)):
                profile = profile.having_played(saved, date)
        return profile

    def has_counted(self, saved: SavedGame) -> bool:
        """A deal of the day counts once against each level, however it is come by."""
        statistics = self.statistics
        return statistics.has_counted(saved.id) or statistics.has_day(saved.day, saved.opponents)

    def has_seen(self, number: int | None) -> bool:
        in_history = any(each.record.get("seed") == number for each in self.history.games)
        return number in self.seen.deals or in_history
