"""All that the coach says of a position, as data that can be checked against the real cards.

A claim holds just before the request that it is about. `gofish.coach.wording` puts it into words.
A seat has "shown" a rank if it has asked for it, and has not been seen to part with it since.
"""

from typing import Literal, NamedTuple

from gofish.bots.base import MotiveName
from gofish.engine.cards import Rank
from gofish.engine.view import Request

Adviser = Literal["hint", "expert"]


class Has(NamedTuple):
    """The seat's copies of the rank lie between these two."""

    seat: int
    rank: Rank
    least: int
    most: int


class AskedFor(NamedTuple):
    """The seat last asked for the rank so many of its turns ago, and has at least `copies`."""

    seat: int
    rank: Rank
    turns: int
    copies: int


class PondTooSmall(NamedTuple):
    """Of two players, the asker lacks more copies than the pond has cards, so the seat has one."""

    seat: int
    rank: Rank
    missing: int
    pond: int


class MustHave(NamedTuple):
    """Counting in some other way proves that the seat has the rank."""

    seat: int
    rank: Rank


class HadNone(NamedTuple):
    """The seat was left with none when last asked for the rank, and has had none since."""

    seat: int
    rank: Rank


class CannotHave(NamedTuple):
    """Counting proves that the seat lacks the rank."""

    seat: int
    rank: Rank


class DrewSince(NamedTuple):
    """The seat was left with none when last asked for the rank, and has drawn so many since."""

    seat: int
    rank: Rank
    cards: int


class Holds(NamedTuple):
    """The asker has two or three of the four that make a book."""

    seat: int
    rank: Rank
    copies: int


class AlreadyShown(NamedTuple):
    """The asker has shown this rank, and holds another that it has not shown."""

    seat: int
    rank: Rank


class InPond(NamedTuple):
    """The pond has a copy, and to draw it after asking for the rank would keep the turn."""

    rank: Rank


class Likeliest(NamedTuple):
    """No request has a better chance than this one, and some have a worse."""

    request: Request


class NoneLikely(NamedTuple):
    """Some request can hit, but none has a chance of one in three."""


class NoneCanHit(NamedTuple):
    """Every request would miss."""


class WouldShow(NamedTuple):
    """The asker has not shown this rank, and its sure hit may fall short of a book."""

    seat: int
    rank: Rank


class BookCanWait(NamedTuple):
    """The asker has not shown this rank, and its sure hit would make a book."""

    seat: int
    rank: Rank


class MissDraws(NamedTuple):
    """There is a sure hit to come back to, and a pond to draw from meanwhile."""


class MissesOnPurpose(NamedTuple):
    """The request must miss, is for a rank already shown, and will draw a card."""

    request: Request


class Odds(NamedTuple):
    """The request's chance of a hit, which is 0 or 1 only where that is certain."""

    request: Request
    chance: float


class OnlyRequest(NamedTuple):
    """There is no other legal request."""


class Prefers(NamedTuple):
    """The hint or the expert would make this request, and not the one in question."""

    adviser: Adviser
    request: Request
    chance: float


class Agrees(NamedTuple):
    """The hint or the expert would make the request in question."""

    adviser: Adviser


class Motive(NamedTuple):
    """Why a built-in bot made the request in question."""

    name: MotiveName


class SureInstead(NamedTuple):
    """The request made was a guess, and the clue proved that the other would hit."""

    made: Request
    instead: Request
    clue: "Evidence"


class TooSoon(NamedTuple):
    """The seat asked had been left with none, and had drawn only so many cards since.

    The other request was likelier, and had not met with a no as lately.
    """

    made: Request
    instead: Request
    draws: int


class HeldMore(NamedTuple):
    """The other request could hit, and was for a rank that the asker held most of."""

    made: Request
    instead: Request
    seat: int
    fewer: int
    more: int


class Likelier(NamedTuple):
    """The other request had a clearly better chance."""

    made: Request
    instead: Request


class GaveAway(NamedTuple):
    """The asker had shown the rank of the other request, and not that of the one made."""

    made: Request
    instead: Request
    seat: int


class CouldWait(NamedTuple):
    """The request made was a sure hit that gave a secret away, and the other kept it."""

    made: Request
    instead: Request
    seat: int


Evidence = AskedFor | PondTooSmall | MustHave | HadNone | CannotHave
"""Why a request is sure to hit, or to miss."""
Reason = Evidence | DrewSince | Holds | AlreadyShown | InPond | Likeliest
ExpertsReason = WouldShow | BookCanWait | MissDraws | MissesOnPurpose
Comment = NoneLikely | NoneCanHit | Odds | OnlyRequest | Prefers | Agrees | Motive
Contrast = SureInstead | TooSoon | HeldMore | Likelier | GaveAway | CouldWait
"""The one thing in which another request was better than the one made."""
Claim = Reason | ExpertsReason | Comment | Contrast
