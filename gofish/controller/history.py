"""The last hundred finished games, newest first."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from zlib import crc32

from gofish.controller.sitting import Sitting
from gofish.documents import MEGABYTE, Json, read_document, write_json
from gofish.errors import GoFishError, quoted, read_each, short_text, whole_number
from gofish.names import Names
from gofish.record import read_record
from gofish.statistics import MAX_DATE
from gofish.story import tell_result

FORMAT = "gofish-history"
VERSION = 1
MAX_BYTES = 10 * MEGABYTE
KEPT = 100


@dataclass(frozen=True)
class Entry:
    """A record is replayed only when it is opened, so that a long history costs no time."""

    id: str
    date: int
    result: str
    table: str
    record: Mapping[str, object]

    @classmethod
    def of(cls, sitting: Sitting, date: int) -> "Entry":
        game, record, people = sitting.game, sitting.record(), sitting.people
        you = people[0] if len(people) == 1 else None
        names = Names(tuple(seat.name for seat in sitting.seats), you)
        scores = "\N{EN DASH}".join(map(str, sorted(game.scores, reverse=True)))
        levels = sorted({seat.bot.capitalize() for seat in sitting.seats if seat.bot})
        table = ", ".join([game.rules.title, f"{game.players} players", *levels])
        # A restarted deal keeps its identity, but it is another game to look back on.
        identity = f"{crc32(write_json([sitting.id, record['requests']]).encode()):08x}"
        return cls(
            identity, date, f"{tell_result(game.onlooker_view(), names)} {scores}", table, record
        )

    @classmethod
    def read(cls, fields: object) -> "Entry":
        if not isinstance(fields, Mapping) or not isinstance(fields.get("record"), Mapping):
            raise GoFishError(f"{quoted(fields)} is not a game")
        return cls(
            short_text(fields.get("id"), "id"),
            whole_number(fields.get("date"), "date", 0, MAX_DATE),
            short_text(fields.get("result"), "result", 400),
            short_text(fields.get("table"), "table", 400),
            read_record(fields["record"]),
        )


@dataclass(frozen=True)
class History:
    games: tuple[Entry, ...] = ()

    @classmethod
    def read(cls, source: object) -> "History":
        entries = read_document(source, FORMAT, VERSION, MAX_BYTES).get("games")
        if not isinstance(entries, list) or len(entries) > KEPT:
            raise GoFishError(f'"games" must be a list of at most {KEPT}')
        return cls().adding(read_each(entries, Entry.read, "game"))

    def document(self) -> Json:
        return {"format": FORMAT, "version": VERSION, "games": [vars(each) for each in self.games]}

    def adding(self, entries: Iterable[Entry]) -> "History":
        by_id = {each.id: each for each in [*entries, *self.games]}
        return History(tuple(sorted(by_id.values(), key=lambda e: (-e.date, e.id))[:KEPT]))
