"""The cards that travel as a request is shown, and what is celebrated."""

from collections.abc import Sequence

from gofish.app.effects import Effect, Flight
from gofish.app.table.table import Table
from gofish.engine.cards import Card
from gofish.engine.events import Booked, Drew, Gave, Refilled, Showed
from gofish.engine.story import Moment

POND = "pond"


def motion(table: Table, shown: Sequence[Moment], dealt: bool, won: bool) -> list[Effect]:
    duration = round(table.pace.tempo(len(table.seats)).flight * table.pace.factor)
    flights = _deal(table) if dealt else _joined([each for m in shown for each in _flights(m)])
    effects: list[Effect] = []
    if flights:
        effects.append({"type": "fly", "flights": flights, "duration": duration})
    for moment in shown:
        if isinstance(moment.event, Booked):
            effects.append({"type": "celebrate", "place": _slot(moment.event), "delay": duration})
    if won:
        effects.append({"type": "celebrate", "place": "table", "delay": 0})
    return effects


def _deal(table: Table) -> list[Flight]:
    view = table.view
    return [
        _flight(POND, _hand(seat), view.drawn[place] if seat == view.seat else None)
        for place in range(view.rules.hand_size(view.players))
        for seat in range(view.players)
    ]


def _flights(moment: Moment) -> list[Flight]:
    hand = _hand(moment.event.seat)
    match moment.event:
        case Gave(to=asker, cards=cards):
            return [_flight(hand, _hand(asker), card) for card in cards]
        case Booked(cards=cards) as book:
            return [_flight(hand, _slot(book), card) for card in cards]
        case Showed(card=card):
            return [_flight(POND, hand, card)]
        case Drew() | Refilled() if moment.drawn:
            return [_flight(POND, hand, card) for card in moment.drawn]
        case Drew():
            return [_flight(POND, hand, None)]
        case Refilled(count=count):
            return [_flight(POND, hand, None)] * count
    return []


def _joined(flights: Sequence[Flight]) -> list[Flight]:
    """A card that moves twice at once, as in a forced finish, goes straight to its last place."""
    journeys: dict[str | int, Flight] = {}
    for number, flight in enumerate(flights):
        key = flight["card"] or number
        journeys[key] = journeys.get(key, flight) | {"end": flight["end"]}
    return list(journeys.values())


def _hand(seat: int) -> str:
    return f"hand-{seat}"


def _slot(book: Booked) -> str:
    return f"rack-{book.rank}"


def _flight(start: str, end: str, card: Card | None) -> Flight:
    return {"start": start, "end": end, "card": str(card) if card else None}
