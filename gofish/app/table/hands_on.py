"""Hands-on play: the events that a person acts out.

The engine resolves the whole request as ever. The table then withholds its events from the first
one that is the person's to make, so the rules and the record are the same either way.
"""

from collections.abc import Container, Sequence
from typing import Literal

from gofish.engine.events import Denied, Drew, Event, Gave, Refilled, Showed

Move = Literal["draw", "answer"]

MOVES: dict[type[Event], Move] = {
    Gave: "answer",
    Denied: "answer",
    Drew: "draw",
    Showed: "draw",
    Refilled: "draw",
}


def to_withhold(unshown: Sequence[Event], seats: Container[int]) -> int:
    """How many of these events wait for the next move of one of these seats."""
    for place, event in enumerate(unshown):
        if event.seat in seats and type(event) in MOVES:
            return len(unshown) - place
    return 0
