"""How long each part of a request is on show, so that the eye and the ear can follow it."""

from typing import NamedTuple

from gofish.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed

# Milliseconds at normal speed.
THINKING = 700
FLIGHT = 480
LAST_LOOK = 1300  # At the card just drawn, before the hand is covered for the next person.
OWN_REQUEST = 350  # You know what you asked, so it needs no time unless it is spoken.
_DURATIONS: dict[type[Event], int] = {
    Asked: 950,
    Denied: 600,
    Gave: 650,
    Drew: 650,
    Showed: 900,
    Refilled: 800,
    Booked: 800,
}
_FACTORS = {"step": 1.0, "slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}


class Pace(NamedTuple):
    speed: str
    spoken: bool
    held: bool
    """A dialog covers the table, so the computer and the clock wait."""

    @property
    def factor(self) -> float:
        """What the speed multiplies every duration by."""
        return _FACTORS[self.speed]

    def duration(self, event: Event, viewer: int) -> int:
        """At normal speed."""
        if isinstance(event, Asked) and event.seat == viewer and not self.spoken:
            return OWN_REQUEST
        return _DURATIONS[type(event)]
