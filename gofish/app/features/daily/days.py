"""The deal of the day: which day it is, its cards, and the streak of days."""

from collections.abc import Iterable
from datetime import date
from itertools import pairwise
from math import ceil
from typing import NamedTuple
from zlib import crc32

from gofish.app.storage.statistics import MINUTES_A_DAY, Result

_FIRST_DAY = date(1970, 1, 1).toordinal()


class Day(NamedTuple):
    """A date on the player's own calendar."""

    name: str
    """Such as 2030-01-31."""
    zone: int
    """Minutes east of Greenwich."""

    @classmethod
    def at(cls, milliseconds: int, zone: int) -> "Day":
        """The day on which a moment falls, counted from 1970."""
        days = (milliseconds // 60_000 + zone) // MINUTES_A_DAY
        return cls(str(date.fromordinal(min(_FIRST_DAY + days, date.max.toordinal()))), zone)

    @property
    def deal_number(self) -> int:
        return crc32(f"gofish {self.name}".encode())

    def follows(self, earlier: "Day") -> bool:
        """Whether no day was missed between. A clock put forward may have skipped one."""
        gap = (date.fromisoformat(self.name) - date.fromisoformat(earlier.name)).days
        skipped = ceil(max(0, self.zone - earlier.zone) / MINUTES_A_DAY)
        return gap <= 1 + skipped


def first_results(results: Iterable[Result]) -> dict[str, Result]:
    """By day. A game belongs to the day on which it was dealt, whenever it ends."""
    found: dict[str, Result] = {}
    for result in results:
        if result.day:
            found.setdefault(result.day, result)
    return found


def days_in_a_row(results: Iterable[Result], today: Day) -> int:
    """Days whose deal was finished, won or not. Today's can wait until midnight."""
    days = [Day(day, result.zone) for day, result in first_results(results).items()]
    done = sorted(day for day in days if day.follows(today))  # A wrong clock may have run ahead.
    streak = 0
    for later, earlier in pairwise([today, *reversed(done)]):
        if not later.follows(earlier):
            break
        streak += 1
    return streak
