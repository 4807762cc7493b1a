"""Spreads a request over time, one beat an event, so that the eye and the ear can follow it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gofish.cards import Card
from gofish.documents import Json
from gofish.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.names import Names
from gofish.story import Moment, Story
from gofish.view import View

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
_SOUNDS: dict[type[Event], str] = {
    Asked: "ask",
    Denied: "splash",
    Gave: "give",
    Drew: "draw",
    Showed: "give",
    Refilled: "draw",
    Booked: "book",
}
# What each speed multiplies the durations by.
PACES = {"step": 1.0, "slow": 1.8, "normal": 1.0, "fast": 0.4, "instant": 0.0}


@dataclass
class Cues:
    """What has happened since the last screen, for the page to animate, announce and play."""

    flights: list[Json] = field(default_factory=list)
    announcements: list[str] = field(default_factory=list)
    sounds: list[str] = field(default_factory=list)
    speech: list[str] = field(default_factory=list)
    cheers: list[str] = field(default_factory=list)
    """The places to celebrate at."""
    for_guest: View | None = None

    def say(self, sentence: str) -> None:
        self.announcements.append(sentence)
        self.speech.append(sentence)

    def show(self, moment: Moment, story: Story, names: Names) -> None:
        event = moment.event
        self.flights += _flights(moment)
        self.sounds.append(_SOUNDS[type(event)])
        self.speech += filter(None, [_spoken(moment, story, names)])
        if isinstance(event, Booked) and event.seat == story.view.seat:
            self.cheers.append(f"books-{event.seat}")


@dataclass(frozen=True)
class Beat:
    moments: Sequence[Moment]
    """The request up to this beat."""
    duration: int


def request_beats(story: Story, spoken: bool) -> list[Beat]:
    """The beats of the latest request."""
    moments = story.exchanges[-1]
    beats = []
    for count, moment in enumerate(moments, 1):
        event = moment.event
        brief = isinstance(event, Asked) and event.seat == story.view.seat and not spoken
        beats.append(Beat(moments[:count], OWN_REQUEST if brief else _DURATIONS[type(event)]))
    return beats


def deal_flights(story: Story) -> list[Json]:
    view = story.view
    return [
        _flight("pond", f"hand-{seat}", view.drawn[place] if seat == view.seat else None)
        for place in range(view.rules.hand_size(view.players))
        for seat in range(view.players)
    ]


def _spoken(moment: Moment, story: Story, names: Names) -> str | None:
    """What a player would say aloud, and so nothing private."""
    view = story.view
    match moment.event:
        case Asked(target=target, rank=rank):
            what = names.one(rank) if view.rules.book_size == 2 else f"any {names.plural(rank)}"
            by_name = view.players > 2 and target != names.you
            return f"{f'{names.seat(target)}, do' if by_name else 'Do'} you have {what}?"
        case Gave():
            return "Yes, I do!"
        case Denied():
            return "Go fish!" if moment.after.pond_size else "No, I don't."
        case Showed():
            return "A lucky catch!"
        case Booked(rank=rank):
            return f"A {view.rules.book_word} of {names.plural(rank)}!"
    return None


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
