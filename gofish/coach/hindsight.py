"""All that a review's summary says of a game, as data that can be checked against its record.

Each claim is about one step. `gofish.coach.review.summary_wording` puts it into words.
"""

from typing import Literal, NamedTuple

from gofish.engine.cards import Rank

Idea = Literal[
    "listen",
    "ask_again",
    "hold_most",
    "count_pond",
    "keep_secrets",
    "check_odds",
    "wait",
    "move_up",
    "keep_on",
]
"""Something to try next time."""


class Swing(NamedTuple):
    """No step moved the seat's charted chance of winning further in this direction."""

    seat: int
    before: float
    after: float


class LeadForGood(NamedTuple):
    """From this step to the end, the seat had the top score: alone, unless it `shared` the win."""

    seat: int
    shared: bool


class LedFromTheDeal(NamedTuple):
    seat: int


class Flagged(NamedTuple):
    """The seat's request here was flagged."""

    seat: int


class LeftASureHit(NamedTuple):
    """The seat lost cards here that it could have asked for, sure of a hit, on its last turn."""

    seat: int
    rank: Rank


class JustDrew(NamedTuple):
    """The seat's request was a sure hit, made with its one copy, the last card that it drew."""

    seat: int
    rank: Rank


class Knew(NamedTuple):
    """The seat chose a sure hit, where it could have guessed."""

    seat: int


class Forced(NamedTuple):
    """Every request open to the seat was a sure hit."""

    seat: int


class Backfired(NamedTuple):
    """The seat chose a request that hit, and its chance of winning fell."""

    seat: int


class Guessed(NamedTuple):
    """The seat's request had this chance, which was less than certain."""

    seat: int
    chance: float
    hit: bool


class LuckyCard(NamedTuple):
    """The seat missed and drew. Either that was likely, or the card was lucky or made a book."""

    seat: int


class Remembered(NamedTuple):
    """The request was a sure hit: the seat asked had itself asked, so many turns before."""

    seat: int
    rank: Rank
    turns: int


class Counted(NamedTuple):
    """The request was a sure hit, though the seat asked had not shown the rank."""


class AsAdvised(NamedTuple):
    """The request was the hint's or the expert's, and had this chance."""

    chance: float


class Flags(NamedTuple):
    """So many of the seat's requests were flagged. If any were, the example is among them."""

    seat: int
    requests: int


Turn = Swing | LeadForGood | LedFromTheDeal
Explanation = Flagged | LeftASureHit | JustDrew | Knew | Forced | Backfired | Guessed | LuckyCard
Praise = Remembered | Counted | AsAdvised
Remark = Turn | Explanation | Praise | Flags
