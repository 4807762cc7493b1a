"""Spreads a request over time, one beat an event, so that the eye can follow it."""

from collections.abc import Sequence
from dataclasses import dataclass

from gofish.cards import Card
from gofish.documents import Json
from gofish.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.story import Moment, Story

# Milliseconds at normal speed.
THINKING = 700
FLIGHT = 480
OWN_REQUEST = 350  # You know what you asked, so it needs less reading than the computer's.
_DURATIONS: dict[type[Event], int] = {
    Asked: 950,
    Denied: 600,
    Gave: 650,
    Drew: 650,
    Showed: 900,
    Refilled: 800,
    Booked: 800,
}
# What each speed multiplies those by.
PACES = {"step": 1.0, "slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}


@dataclass(frozen=True)
class Beat:
    moments: Sequence[Moment]
    """The request up to this beat."""
    duration: int
    flights: list[Json]


def request_beats(story: Story) -> list[Beat]:
    """The beats of the latest request."""
    moments = story.exchanges[-1]
    beats = []
    for count, moment in enumerate(moments, 1):
        event = moment.event
        own_request = isinstance(event, Asked) and event.seat == story.view.seat
        duration = OWN_REQUEST if own_request else _DURATIONS[type(event)]
        beats.append(Beat(moments[:count], duration, _flights(moment)))
    return beats


def deal_flights(story: Story) -> list[Json]:
    view = story.view
    return [
        _flight("pond", f"hand-{seat}", card if seat == view.seat else None)
        for card in story.deal.hand
        for seat in range(view.players)
    ]


def _flights(moment: Moment) -> list[Json]:
    hand = f"hand-{moment.event.seat}"
    match moment.event:
        case Gave(to=asker, cards=cards):
            return [_flight(hand, f"hand-{asker}", card) for card in cards]
        case Booked(seat=seat, cards=cards):
            return [_flight(hand, f"books-{seat}", card) for card in cards]
        case Showed(card=card):
            return [_flight("pond", hand, card)]
        case Drew() | Refilled() as draw:
            count = draw.count if isinstance(draw, Refilled) else 1
            return [_flight("pond", hand, card) for card in moment.drawn or [None] * count]
    return []


def _flight(start: str, end: str, card: Card | None) -> Json:
    """One card's journey; face down if there is no card to name."""
    return {"from": start, "to": end, "card": card and str(card)}
