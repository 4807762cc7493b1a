"""The last hundred finished games, the one that was played last first."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from heapq import merge
from typing import NamedTuple
from zlib import crc32

from gofish.app.storage.save_format import write_save
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.statistics import MAX_DATE
from gofish.engine.cards import DECK
from gofish.engine.documents import MEGABYTE, Document, Unchecked, read_document, write_json
from gofish.engine.errors import GoFishError, quoted, read_each, short_text, whole_number
from gofish.engine.game import Game
from gofish.engine.record import read_record, replay
from gofish.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish.engine.seats import Seat, check_name, seats_of

FORMAT = "gofish-history"
VERSION = 2
MAX_BYTES = 10 * MEGABYTE
KEPT = 100


class Player(NamedTuple):
    name: str
    bot: str | None
    score: int

    @classmethod
    def read(cls, fields: object) -> "Player":
        if not isinstance(fields, Mapping):
            raise GoFishError(f"{quoted(fields)} is not a player")
        name, bot = fields.get("name"), fields.get("bot")
        return cls(
            "" if name == "" else check_name(name),
            None if bot is None else check_name(bot),
            whole_number(fields.get("score"), "score", 0, len(DECK)),
        )


class Entry(NamedTuple):
    """A record is replayed only when it is opened, so that a long history costs no time."""

    id: str
    date: int
    rules: str
    players: tuple[Player, ...]
    record: Unchecked

    @classmethod
    def of(cls, saved: SavedGame, date: int) -> "Entry":
        record = write_save(replace(saved, withheld=0))
        # A restarted deal keeps its identity, but it is another game to look back on.
        identity = f"{crc32(write_json([saved.id, record['requests']]).encode()):08x}"
        players = _players(saved.game, saved.seated)
        return cls(identity, date, saved.game.rules.name, players, record)

    @classmethod
    def read(cls, fields: object, version: int) -> "Entry":
        if not isinstance(fields, Mapping) or not isinstance(fields.get("record"), Mapping):
            raise GoFishError(f"{quoted(fields)} is not a game")
        identity = short_text(fields.get("id"), "id")
        date = whole_number(fields.get("date"), "date", 0, MAX_DATE)
        record = read_record(fields["record"])
        if version == 1:  # It held two English sentences, which said no more than its record.
            game = replay(record)
            seats = seats_of(record, game.players)
            return cls(identity, date, game.rules.name, _players(game, seats), record)
        players = fields.get("players")
        if not isinstance(players, list) or not MIN_PLAYERS <= len(players) <= MAX_PLAYERS:
            raise GoFishError(f'"players" must list the seats, not be {quoted(players)}')
        rules = short_text(fields.get("rules"), "rules")
        return cls(identity, date, rules, tuple(read_each(players, Player.read, "player")), record)

    def document(self) -> Document:
        return self._asdict() | {"players": [each._asdict() for each in self.players]}


class History(NamedTuple):
    games: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "History":
        return cls(tuple({each.id: each for each in entries}.values())[:KEPT])

    @classmethod
    def read(cls, source: object) -> "History":
        fields = read_document(source, FORMAT, VERSION, MAX_BYTES)
        games = fields.get("games")
        if not isinstance(games, list) or len(games) > KEPT:
            raise GoFishError(f'"games" must be a list of at most {KEPT}')
        entries = read_each(games, lambda each: Entry.read(each, fields["version"]), "game")
        return cls.of(entries)

    def document(self) -> Document:
        games = [each.document() for each in self.games]
        return {"format": FORMAT, "version": VERSION, "games": games}

    def adding(self, entries: Iterable[Entry]) -> "History":
        """With those that it lacks as the latest."""
        return History.of([*History(tuple(entries)).missing_from(self), *self.games])

    def pooled(self, other: "History") -> "History":
        """Dates decide only between the two, and each keeps its own order."""
        if not other.missing_from(self):
            return self
        both = merge(reversed(self.games), reversed(other.games), key=lambda each: each.date)
        return History.of(reversed({each.id: each for each in both}.values()))

    def keeping(self, earlier: "History") -> "History":
        """With the games of an earlier state of it, but for the oldest, which it has let go."""
        known = {each.id for each in self.games}
        shared = [place for place, each in enumerate(earlier.games) if each.id in known]
        return self.adding(earlier.games[: max(shared, default=KEPT)]) if known else self

    def missing_from(self, other: "History") -> list[Entry]:
        known = {each.id for each in other.games}
        return [each for each in self.games if each.id not in known]


def _players(game: Game, seats: Sequence[Seat]) -> tuple[Player, ...]:
    scored = zip(seats, game.scores, strict=True)
    return tuple(Player(seat.name, seat.bot, score) for seat, score in scored)
