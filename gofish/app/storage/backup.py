"""Everything the browser keeps, in one file, and what importing such a file would change."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from gofish.app.storage import keys
from gofish.app.storage.bot_code import BotCode
from gofish.app.storage.chosen import Chosen
from gofish.app.storage.history import History
from gofish.app.storage.keys import Slot
from gofish.app.storage.last import Last
from gofish.app.storage.migrations import migrate_backup, with_list_on_shelf, without_list
from gofish.app.storage.profile import Profile
from gofish.app.storage.save_format import read_save, write_save
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.seen import Seen
from gofish.app.storage.shelf import MAX_DECKS, Shelf
from gofish.app.storage.statistics import Statistics
from gofish.engine.documents import MEGABYTE, Document, read_document
from gofish.engine.errors import GoFishError, quoted, read_each, short_text
from gofish.engine.record import replay

T = TypeVar("T")

FORMAT = "gofish-backup"
VERSION = 3
MAX_BYTES = 10 * MEGABYTE


class Changes(NamedTuple):
    results_added: int
    games_added: int
    games_dropped: int
    preferences: bool
    brought: int
    """Games under way."""
    replaced: int
    """How many of those take the place of one that is under way here."""
    code: bool
    decks_added: int
    set_aside: bool


class Backup(NamedTuple):
    profile: Profile
    """Of its games, a file holds those that are under way."""
    set_aside: Mapping[str, str]

    @classmethod
    def read(cls, source: object) -> "Backup":
        """Check the whole of a backup, down to every request of every game."""
        fields = read_document(source, FORMAT, VERSION, MAX_BYTES)
        if fields["version"] < VERSION:
            fields = migrate_backup(fields)

        def part(key: str, read: Callable[[object], T]) -> T:
            try:
                return read(fields.get(key))
            except GoFishError as error:
                raise GoFishError(f"{key}: {error}") from None

        profile = Profile(
            games=part("games", _read_games),
            statistics=part("statistics", Statistics.read),
            history=part("history", _read_history),
            chosen=part("settings", Chosen.read),
            seen=part("seen", Seen.read),
            last=part("last", Last.read),
            code=part("workshop", lambda text: _read_bot(text, fields.get("bot_name", ""))),
            shelf=part("decks", _read_shelf) if "decks" in fields else Shelf(),
        )
        return cls(without_list(with_list_on_shelf(profile)), part("aside", _read_set_aside))

    def document(self) -> Document:
        profile = self.profile
        games = [(slot.place, saved) for slot, saved in profile.games.items() if saved.under_way]
        return {
            "format": FORMAT,
            "version": VERSION,
            "games": [{"place": place, "record": write_save(saved)} for place, saved in games],
            "last": profile.last.document(),
            "statistics": profile.statistics.document(),
            "history": profile.history.document(),
            "settings": profile.chosen.document(),
            "seen": profile.seen.document(),
            "decks": profile.shelf.document(),
            "workshop": profile.code.text if profile.code else None,
            "bot_name": profile.code.name if profile.code else "",
            "aside": dict(self.set_aside),
        }

    def copies_by_key(self) -> dict[str, str]:
        return {keys.ASIDE + name: text for name, text in self.set_aside.items()}

    def joined(self, other: "Backup") -> "Backup":
        """Results, history and decks are pooled; its games, settings and bot replace these."""
        mine, theirs = self.profile, other.profile
        brought = {
            slot: saved
            for slot, saved in theirs.games.items()
            if not self._has_played_past(slot, saved, theirs.history)
        }
        # A game that nobody has touched is dealt again, from the new preferences.
        kept = {
            slot: saved
            for slot, saved in mine.games.items()
            if saved.started or not slot.origin.follows_preferences or mine.chosen == theirs.chosen
        }
        last = mine.last
        for slot in brought:
            last = last.showing(slot)
        for place in theirs.last.places:
            for slot in reversed(theirs.last.slots(place)):
                last = last.showing(slot) if slot in brought else last
        seen = mine.seen.with_deals(theirs.seen.deals)
        profile = Profile(
            statistics=mine.statistics.pooled(theirs.statistics),
            history=mine.history.pooled(theirs.history),
            chosen=theirs.chosen,
            seen=seen._replace(guides=seen.guides | theirs.seen.guides),
            code=theirs.code or mine.code,
            last=last,
            games=kept | brought,
            shelf=mine.shelf.pooled(theirs.shelf.decks),
        )
        return Backup(profile, {**other.set_aside, **self.set_aside})

    def changes_to(self, after: "Backup") -> Changes:
        old, new = self.profile, after.profile
        brought = [slot for slot, saved in new.games.items() if saved is not old.games.get(slot)]
        return Changes(
            results_added=len(new.statistics.results) - len(old.statistics.results),
            games_added=len(new.history.missing_from(old.history)),
            games_dropped=len(old.history.missing_from(new.history)),
            preferences=new.chosen != old.chosen,
            brought=len(brought),
            replaced=sum(old.games[slot].under_way for slot in brought if slot in old.games),
            code=new.code != old.code,
            decks_added=len(new.shelf.entries) - len(old.shelf.entries),
            set_aside=after.set_aside != self.set_aside,
        )

    def _has_played_past(self, slot: Slot, saved: SavedGame, its_history: History) -> bool:
        """Whether that game is saved here as far on, or has been finished since its backup."""
        requests, here = saved.game.record()["requests"], self.profile.games.get(slot)
        if here and here.id == saved.id and (here.under_way or not slot.origin.in_history):
            return len(here.game.requests) >= len(requests)
        # An ending that its own history holds came before it: the deal was then restarted.
        ended_since = [each.record for each in self.profile.history.missing_from(its_history)]
        endings = [each["requests"] for each in ended_since if each.get("id") == saved.id]
        return any(ending[: len(requests)] == requests for ending in endings)


def _read_games(entries: object) -> dict[Slot, SavedGame]:
    if not isinstance(entries, list):
        raise GoFishError(f"expected a list, not {quoted(entries)}")
    games = dict(read_each(entries, _read_game, "game"))
    if len(games) < len(entries):
        raise GoFishError("two of them have the same place and origin")
    return games


def _read_game(entry: object) -> tuple[Slot, SavedGame]:
    if not isinstance(entry, Mapping) or not isinstance(entry.get("place"), str):
        raise GoFishError(f"expected a place and a record, not {quoted(entry)}")
    saved = read_save(entry.get("record"))
    if not saved.under_way:
        raise GoFishError("expected a game under way")
    return Slot(entry["place"], saved.origin), saved


def _read_bot(text: object, name: object) -> BotCode | None:
    return None if text is None else BotCode.of(text, name)


def _read_history(source: object) -> History:
    history = History.read(source)
    read_each([each.record for each in history.games], replay, "game")
    return history


def _read_shelf(source: object) -> Shelf:
    shelf = Shelf.read(source)
    if len(shelf.entries) > MAX_DECKS:
        raise GoFishError(f"there are more than the limit of {MAX_DECKS}")
    for entry, error in shelf.damaged:
        raise GoFishError(f"deck {shelf.entries.index(entry) + 1}: {error}")
    return shelf


def _read_set_aside(copies: object) -> Mapping[str, str]:
    if not isinstance(copies, Mapping) or not all(isinstance(t, str) for t in copies.values()):
        raise GoFishError(f"expected names with their texts, not {quoted(copies)}")
    return {short_text(name, "a name"): text for name, text in copies.items()}
