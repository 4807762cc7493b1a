"""What the table is doing. It is always in one of these modes, and each holds only its own."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from gofish.app.table.hands_on import Move
from gofish.engine.cards import Rank

Mistake = Literal["wrong_cards", "wrong_denial", "draw_first"]
HintLevel = Literal["sound", "expert"]


class Hurry(NamedTuple):
    """The computers play without a break."""

    since: float
    until: float
    """The earliest that a person may go on."""


@dataclass(frozen=True)
class Showing:
    """The last request is being acted out."""

    beat: int
    """How many of its events are on show."""
    due: float
    hurry: Hurry | None = None


@dataclass(frozen=True)
class Saying:
    """A request has been made, and its answer waits for a tap, so that a child can speak first."""


class Wish(NamedTuple):
    """A card that has been tapped, where that is not yet a whole request."""

    rank: Rank
    is_matched: bool
    """Until it is, its other face has to be picked."""
    refused: tuple[Rank, ...] = ()


@dataclass(frozen=True)
class Asking:
    """It is the viewer's turn."""

    hint: HintLevel | None = None
    not_held: Rank | None = None
    """A rank that they have just tried to ask for."""
    wish: Wish | None = None


@dataclass(frozen=True)
class AwaitingMove:
    """The viewer must draw or answer by hand."""

    move: Move
    mistake: Mistake | None = None


@dataclass(frozen=True)
class Thinking:
    """A built-in computer is about to ask."""

    due: float | None
    """None while it waits for a tap, or for a dialog to close."""
    hurry: Hurry | None = None


@dataclass(frozen=True)
class Consulting:
    """The workshop's bot has been sent its view, and has yet to answer."""

    hurry: Hurry | None = None


@dataclass(frozen=True)
class Sweeping:
    """The rest of a duel is forced, and plays itself a book at a time."""

    due: float


@dataclass(frozen=True)
class LastLook:
    """The viewer's turn on a shared device is over, and their hand is about to be covered."""

    due: float | None
    hurry: Hurry | None = None


@dataclass(frozen=True)
class Covered:
    """The next person must uncover their hand."""


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class Over:
    pass


Mode = (
    Showing
    | Saying
    | Asking
    | AwaitingMove
    | Thinking
    | Consulting
    | Sweeping
    | LastLook
    | Covered
    | Paused
    | Over
)
