"""Sums up a player's results. Each is kept with its game's identity, so it counts once."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from gofish.documents import MEGABYTE, Json, read_document
from gofish.errors import GoFishError, quoted, read_each, short_text, whole_number

FORMAT = "gofish-statistics"
VERSION = 1
MAX_BYTES = 10 * MEGABYTE
OUTCOMES = ("won", "tied", "lost")
MAX_MILLISECONDS = 2**53
MAX_DATE = 8_640_000_000_000_000  # The last that JavaScript can show.


@dataclass(frozen=True)
class Result:
    id: str
    date: int
    """When the game ended, in milliseconds since 1970."""
    outcome: str
    time: int | None
    """Milliseconds of play, or None if the player had seen the deal before."""
    rules: str
    opponents: tuple[str, ...]

    @classmethod
    def read(cls, fields: object) -> "Result":
        if not isinstance(fields, Mapping) or not isinstance(fields.get("opponents"), list):
            raise GoFishError(f"{quoted(fields)} is not a result")
        if fields.get("outcome") not in OUTCOMES:
            raise GoFishError(f"{quoted(fields.get('outcome'))} is not an outcome")
        time = fields.get("time")
        return cls(
            short_text(fields.get("id"), "id"),
            whole_number(fields.get("date"), "date", 0, MAX_DATE),
            fields["outcome"],
            None if time is None else whole_number(time, "time", 0, MAX_MILLISECONDS),
            short_text(fields.get("rules"), "rules"),
            tuple(short_text(name, "an opponent") for name in fields["opponents"]),
        )


@dataclass(frozen=True)
class Summary:
    played: int
    won: int
    streak: int
    best_streak: int
    best_time: int | None

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Summary":
        played = won = streak = best_streak = 0
        times = []
        for result in results:
            played += 1
            if result.outcome != "won":
                streak = 0
                continue
            won += 1
            streak += 1
            best_streak = max(best_streak, streak)
            if result.time is not None:
                times.append(result.time)
        return cls(played, won, streak, best_streak, min(times, default=None))

    @property
    def win_rate(self) -> float | None:
        return self.won / self.played if self.played else None


@dataclass(frozen=True)
class Ledger:
    """Every result, oldest first."""

    results: tuple[Result, ...] = ()
    cleared: frozenset[str] = frozenset()
    """Games that counted before a reset and could still be finished again."""

    @classmethod
    def read(cls, source: object) -> "Ledger":
        fields = read_document(source, FORMAT, VERSION, MAX_BYTES)
        entries, cleared = fields.get("results"), fields.get("cleared")
        if not isinstance(entries, list) or not isinstance(cleared, list):
            raise GoFishError('"results" and "cleared" must be lists')
        results = read_each(entries, Result.read, "result")
        return cls((), frozenset(short_text(each, "id") for each in cleared)).adding(results)

    def document(self) -> Json:
        results = [vars(each) | {"opponents": list(each.opponents)} for each in self.results]
        cleared = sorted(self.cleared)
        return {"format": FORMAT, "version": VERSION, "results": results, "cleared": cleared}

    @cached_property
    def summary(self) -> Summary:
        return Summary.of(self.results)

    def has_counted(self, identity: str) -> bool:
        return identity in self.cleared or any(each.id == identity for each in self.results)

    def adding(self, results: Iterable[Result]) -> "Ledger":
        """This ledger with those of the results that it has not counted yet."""
        by_id = {each.id: each for each in self.results}
        for result in results:
            if result.id not in self.cleared:
                by_id.setdefault(result.id, result)
        return Ledger(tuple(sorted(by_id.values(), key=lambda each: each.date)), self.cleared)

    def reset(self, on_the_table: str) -> "Ledger":
        """An empty ledger that will not count the game on the table a second time."""
        return Ledger((), frozenset([on_the_table] if self.has_counted(on_the_table) else []))
