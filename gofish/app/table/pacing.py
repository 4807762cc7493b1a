"""How long each part of a request is on show, so that the eye and the ear can follow it."""

from typing import NamedTuple

from gofish.app.dealing.preferences import Speed
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed

# Milliseconds, whatever the speed. Each outlasts a double tap, whose second half would otherwise
# land on whatever comes next.
LAST_LOOK = 1100  # At the card just drawn, before the hand is covered.
HURRYING = 700  # From the last tap of a hurry until a person may go on.
LONGEST_HURRY = 3000  # However long the tapping lasts.

_FACTORS = {"step": 1.0, "slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}


class Tempo(NamedTuple):
    """Milliseconds at normal speed."""

    gap: int
    """Between one request and the next."""
    flight: int
    beats: dict[type[Event], int]


LEISURELY = Tempo(
    gap=400,
    flight=480,
    beats={Asked: 950, Denied: 600, Gave: 650, Drew: 650, Showed: 900, Refilled: 800, Booked: 800},
)
# Several computers play between a person's turns, and the recap keeps what went by too fast.
BRISK = Tempo(
    gap=0,
    flight=400,
    beats={Asked: 550, Denied: 250, Gave: 550, Drew: 400, Showed: 600, Refilled: 450, Booked: 450},
)
LONG_RUN, QUICKENED = 3, 0.7  # After so many requests, a brisk table takes this share of the time.
THINKING = 700  # Before a computer's request that follows no other, as after the deal.
OWN_REQUEST = 300  # You know what you asked, so it needs no time unless it is spoken.


class Pace(NamedTuple):
    speed: Speed
    spoken: bool
    hands_on: bool
    held: bool
    """A dialog covers the table, so the computer and the clock wait."""

    @property
    def factor(self) -> float:
        """What the speed multiplies every duration by."""
        return _FACTORS[self.speed]

    def tempo(self, players: int) -> Tempo:
        return LEISURELY if players == 2 or self.spoken or self.speed == "step" else BRISK

    def duration(self, event: Event, viewer: int, players: int, in_a_row: int) -> int:
        """At normal speed. `in_a_row` counts the computers' requests since a person's."""
        if isinstance(event, Asked) and event.seat == viewer and not self.spoken:
            return OWN_REQUEST
        tempo = self.tempo(players)
        drags = tempo is BRISK and in_a_row > LONG_RUN
        return round(tempo.beats[type(event)] * (QUICKENED if drags else 1))
