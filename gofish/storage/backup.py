"""Everything the browser keeps, in one file, and what importing such a file would change."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from gofish.documents import MEGABYTE, Document, read_document
from gofish.errors import GoFishError, quoted, read_each, short_text
from gofish.record import replay
from gofish.statistics import Statistics
from gofish.storage import keys, migrations
from gofish.storage.bot_code import BotCode
from gofish.storage.history import History
from gofish.storage.preferences import Preferences
from gofish.storage.profile import Profile
from gofish.storage.saved_game import SavedGame
from gofish.storage.seen import Seen

T = TypeVar("T")

FORMAT = "gofish-backup"
VERSION = 2
MAX_BYTES = 10 * MEGABYTE


class Changes(NamedTuple):
    results_added: int
    games_added: int
    games_dropped: int
    preferences: bool
    game: bool
    code: bool
    set_aside: bool


class Backup(NamedTuple):
    profile: Profile
    game: SavedGame | None
    """Only if it is under way."""
    set_aside: Mapping[str, str]
    for_children: bool = False
    """A version-1 backup was made with the children's game on."""

    @classmethod
    def read(cls, source: object) -> "Backup":
        """Check the whole of a backup, down to every request of every game."""
        fields = read_document(source, FORMAT, VERSION, MAX_BYTES)
        for_children = migrations.childrens_game_was_on(fields.get("settings"))

        def part(key: str, read: Callable[[object], T]) -> T:
            try:
                return read(fields.get(key))
            except GoFishError as error:
                raise GoFishError(f"{key}: {error}") from None

        game = part("game", lambda record: _read_game(record, for_children))
        profile = Profile(
            statistics=part("statistics", Statistics.read),
            history=part("history", _read_history),
            preferences=part("settings", Preferences.read),
            seen=Seen() if fields["version"] == 1 else part("seen", Seen.read),
            code=None if fields.get("workshop") is None else part("workshop", BotCode.of),
        )
        return cls(profile, game, part("aside", _read_set_aside), for_children)

    def document(self) -> Document:
        profile = self.profile
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": self.game.document() if self.game else None,
            "statistics": profile.statistics.document(),
            "history": profile.history.document(),
            "settings": profile.preferences.document(),
            "seen": profile.seen.document(),
            "workshop": profile.code.text if profile.code else None,
            "aside": dict(self.set_aside),
        }

    def copies_by_key(self) -> dict[str, str]:
        return {keys.ASIDE + name: text for name, text in self.set_aside.items()}

    def joined(self, other: "Backup") -> "Backup":
        """Results and history are pooled; the other's game, settings and bot replace these."""
        mine, theirs = self.profile, other.profile
        seen = mine.seen.with_deals(theirs.seen.deals)
        profile = Profile(
            statistics=mine.statistics.pooled(theirs.statistics),
            history=mine.history.adding(theirs.history.games),
            preferences=theirs.preferences,
            seen=seen._replace(guides=seen.guides | theirs.seen.guides),
            code=theirs.code or mine.code,
        )
        game = self.game
        if other.game and not self._has_played_past(other.game, theirs.history):
            game = other.game
        return Backup(profile, game, {**other.set_aside, **self.set_aside}, other.for_children)

    def changes_to(self, after: "Backup") -> Changes:
        old, new = self.profile, after.profile
        return Changes(
            results_added=len(new.statistics.results) - len(old.statistics.results),
            games_added=len(new.history.missing_from(old.history)),
            games_dropped=len(old.history.missing_from(new.history)),
            preferences=new.preferences != old.preferences,
            game=after.game is not self.game,
            code=new.code != old.code,
            set_aside=after.set_aside != self.set_aside,
        )

    def _has_played_past(self, saved: SavedGame, its_history: History) -> bool:
        """Whether that game is on the table as far on, or has been finished since its backup."""
        requests = saved.game.record()["requests"]
        if self.game and self.game.id == saved.id:
            return len(self.game.game.requests) >= len(requests)
        # An ending that its own history holds came before it: the deal was then restarted.
        ended_since = [each.record for each in self.profile.history.missing_from(its_history)]
        endings = [each["requests"] for each in ended_since if each.get("id") == saved.id]
        return any(ending[: len(requests)] == requests for ending in endings)


def _read_game(record: object, for_children: bool) -> SavedGame | None:
    if record is None:
        return None
    saved = SavedGame.read(migrations.as_childrens_game(record) if for_children else record)
    if not saved.under_way:
        raise GoFishError("expected a game under way, or null")
    return saved


def _read_history(source: object) -> History:
    history = History.read(source)
    read_each([each.record for each in history.games], replay, "game")
    return history


def _read_set_aside(copies: object) -> Mapping[str, str]:
    if not isinstance(copies, Mapping) or not all(isinstance(t, str) for t in copies.values()):
        raise GoFishError(f"expected names with their texts, not {quoted(copies)}")
    return {short_text(name, "a name"): text for name, text in copies.items()}
