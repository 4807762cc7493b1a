"""How long each part of a request is on show, so that the eye and the ear can follow it."""

from typing import NamedTuple

from gofish.app.dealing.preferences import Speed
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed

# Milliseconds, whatever the speed. Each outlasts a double tap, whose second half would otherwise
# land on whatever comes next.
LAST_LOOK = 1100  # At the card just drawn, before the hand is covered.
HURRYING = 700  # From the last tap of a hurry until a person may go on.
LONGEST_HURRY = 3000  # However long the tapping lasts.

_FACTORS = {"step": 1.0, "slow": 2.4, "normal": 1.0, "fast": 0.5, "instant": 0.0}


class Tempo(NamedTuple):
    """Milliseconds at normal speed."""

    gap: int
    """Between one request and the next."""
    flight: int
    beats: dict[type[Event], int]


SPOKEN = Tempo(
    gap=400,
    flight=480,
    beats={Asked: 950, Denied: 600, Gave: 650, Drew: 650, Showed: 900, Refilled: 800, Booked: 800},
)
TAUGHT = Tempo(
    gap=300,
    flight=480,
    beats={
        Asked: 1700,
        Denied: 1200,
        Gave: 1200,
        Drew: 500,
        Showed: 900,
        Refilled: 600,
        Booked: 1200,
    },
)
DUEL = Tempo(
    gap=0,
    flight=440,
    beats={Asked: 780, Denied: 550, Gave: 550, Drew: 320, Showed: 550, Refilled: 450, Booked: 450},
)
# Several computers play between a person's turns, and the small cards keep what went by too fast.
BRISK = Tempo(
    gap=0,
    flight=380,
    beats={Asked: 440, Denied: 340, Gave: 320, Drew: 0, Showed: 320, Refilled: 200, Booked: 240},
)
LONG_RUN, QUICKENED = 2, 0.75  # After so many requests, the computers take this share of the time.
THINKING = 700  # Before a computer's request that follows no other, as after the deal.
OWN_REQUEST = 250  # You know what you asked, so it needs no time unless it is spoken.
SWEEP, LAST_OF_SWEEP = 200, 800  # For each book of a forced finish.


class Pace(NamedTuple):
    speed: Speed
    spoken: bool
    hands_on: bool
    held: bool
    """A dialog covers the table, so the computer and the clock wait."""
    taught: bool = False
    """There are sentences to read, or faces to match."""

    @property
    def factor(self) -> float:
        """What the speed multiplies every duration by."""
        if self.speed == "slow" and (self.taught or self.spoken):  # Their tempo is slow already.
            return 1.3 if self.taught else 1.8
        return _FACTORS[self.speed]

    def tempo(self, players: int) -> Tempo:
        if self.taught:
            return TAUGHT
        if self.spoken or self.speed == "step":
            return SPOKEN
        return DUEL if players == 2 else BRISK

    def duration(self, event: Event, viewer: int, players: int, in_a_row: int) -> int:
        """At normal speed. `in_a_row` counts the computers' requests since a person's."""
        if isinstance(event, Asked) and event.seat == viewer and not (self.spoken or self.taught):
            return OWN_REQUEST
        tempo = self.tempo(players)
        drags = tempo in (DUEL, BRISK) and self.speed != "slow" and in_a_row > LONG_RUN
        return round(tempo.beats[type(event)] * (QUICKENED if drags else 1))
