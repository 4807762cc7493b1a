"""The deal of the day: which day it is, its cards, and the streak of days."""

from datetime import date
from itertools import pairwise
from math import ceil
from typing import NamedTuple
from zlib import crc32

from gofish.app.storage.statistics import MINUTES_A_DAY, Result, Statistics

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


def last_seven(statistics: Statistics, today: Day) -> dict[str, Result | None]:
    """By day, with today last."""
    last = date.fromisoformat(today.name).toordinal()
    days = (str(date.fromordinal(number)) for number in range(last - 6, last + 1))
    return {day: statistics.by_day.get(day) for day in days}


def days_in_a_row(statistics: Statistics, today: Day) -> int:
    """Days whose deal was finished, won or not. Today's can wait until midnight."""
    days = [Day(day, result.zone) for day, result in statistics.by_day.items()]
    done = sorted(day for day in days if day.follows(today))  # A wrong clock may have run ahead.
    streak = 0
    for later, earlier in pairwise([today, *reversed(done)]):
        if not later.follows(earlier):
            break
        streak += 1
    return streak
