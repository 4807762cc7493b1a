"""Sums up a player's results. Each is kept with its game's identity, so it counts once."""

import datetime
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import merge
from typing import NamedTuple

from gofish.engine.cards import DECK, RANKS
from gofish.engine.documents import MEGABYTE, Document, read_document
from gofish.engine.errors import GoFishError, quoted, read_each, short_text, whole_number
from gofish.engine.rules import MIN_RANKS

FORMAT = "gofish-statistics"
VERSION = 1
MAX_BYTES = 10 * MEGABYTE
OUTCOMES = ("won", "tied", "lost")
MAX_MILLISECONDS = 2**53
MAX_DATE = 8_640_000_000_000_000  # The last that JavaScript can show.
MINUTES_A_DAY = 24 * 60


def check_day(day: object) -> str:
    if isinstance(day, str) and re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", day):
        with suppress(ValueError):
            return str(datetime.date.fromisoformat(day))
    raise GoFishError(f"a day must be written like 2030-01-31, not {quoted(day)}")


def check_zone(zone: object) -> int:
    """A time zone, as minutes east of Greenwich."""
    return whole_number(zone, "zone", -MINUTES_A_DAY, MINUTES_A_DAY)


class Result(NamedTuple):
    id: str
    date: int
    """When the game ended, in milliseconds since 1970."""
    outcome: str
    time: int | None
    """Milliseconds of play, or None if the player had seen the deal before."""
    rules: str
    opponents: tuple[str, ...]
    ranks: int = len(RANKS)
    day: str | None = None
    """For a deal of the day: its date, the time zone that it was dealt in, and books by seat."""
    zone: int = 0
    scores: tuple[int, ...] = ()

    @classmethod
    def read(cls, fields: object) -> "Result":
        if not isinstance(fields, Mapping) or not isinstance(fields.get("opponents"), list):
            raise GoFishError(f"{quoted(fields)} is not a result")
        if fields.get("outcome") not in OUTCOMES:
            raise GoFishError(f"{quoted(fields.get('outcome'))} is not an outcome")
        time, scores = fields.get("time"), fields.get("scores", [])
        if not isinstance(scores, list):
            raise GoFishError(f"scores must be a list, not {quoted(scores)}")
        return cls(
            short_text(fields.get("id"), "id"),
            whole_number(fields.get("date"), "date", 0, MAX_DATE),
            fields["outcome"],
            None if time is None else whole_number(time, "time", 0, MAX_MILLISECONDS),
            short_text(fields.get("rules"), "rules"),
            tuple(short_text(name, "an opponent") for name in fields["opponents"]),
            whole_number(fields.get("ranks", len(RANKS)), "ranks", MIN_RANKS, len(RANKS)),
            check_day(fields["day"]) if "day" in fields else None,
            check_zone(fields.get("zone", 0)),
            tuple(whole_number(each, "a score", 0, len(DECK)) for each in scores),
        )

    def document(self) -> Document:
        document = self._asdict() | {"opponents": list(self.opponents), "scores": list(self.scores)}
        for key, default in self._field_defaults.items():
            if getattr(self, key) == default:
                del document[key]
        return document


class Summary(NamedTuple):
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
class Statistics:
    """Every result, in the order of play. A date says only what the device's clock said."""

    results: tuple[Result, ...] = ()
    cleared: frozenset[str] = frozenset()
    """Games that counted before a reset, which neither a Restart nor another tab brings back."""

    @classmethod
    def read(cls, source: object) -> "Statistics":
        fields = read_document(source, FORMAT, VERSION, MAX_BYTES)
        entries, cleared = fields.get("results"), fields.get("cleared")
        if not isinstance(entries, list) or not isinstance(cleared, list):
            raise GoFishError('"results" and "cleared" must be lists')
        results = read_each(entries, Result.read, "result")
        return cls((), frozenset(short_text(each, "id") for each in cleared)).adding(results)

    def document(self) -> Document:
        results = [each.document() for each in self.results]
        cleared = sorted(self.cleared)
        return {"format": FORMAT, "version": VERSION, "results": results, "cleared": cleared}

    @cached_property
    def summary(self) -> Summary:
        return Summary.of(self.results)

    @cached_property
    def by_day(self) -> Mapping[str, Result]:
        """The first result of each deal of the day, under the day on which it was dealt."""
        return {each.day: each for each in reversed(self.results) if each.day}

    def has_counted(self, identity: str) -> bool:
        return identity in self.cleared or any(each.id == identity for each in self.results)

    def has_day(self, day: str | None, opponents: tuple[str, ...]) -> bool:
        """Whether that deal of the day has been finished against those opponents."""
        played = ((each.day, each.opponents) for each in self.results)
        return day is not None and (day, opponents) in played

    def adding(self, results: Iterable[Result]) -> "Statistics":
        """With those of the results that have not been counted yet."""
        by_id = {each.id: each for each in self.results}
        for result in results:
            if result.id not in self.cleared:
                by_id.setdefault(result.id, result)
        return Statistics(tuple(by_id.values()), self.cleared)

    def pooled(self, other: "Statistics") -> "Statistics":
        """With all of the other's results, even one that a reset here had cleared."""
        cleared = (self.cleared | other.cleared) - self._ids - other._ids
        if other._ids <= self._ids:
            return replace(self, cleared=cleared)
        both = merge(self.results, other.results, key=lambda each: each.date)
        return Statistics((), cleared).adding(both)

    def reset(self, finished: Iterable[str]) -> "Statistics":
        """`finished` names the saved games that have ended, whether or not they counted."""
        return Statistics((), self.cleared.union(self._ids, finished))

    @property
    def _ids(self) -> set[str]:
        return {each.id for each in self.results}
