"""Goes through a view event by event, with the table as it stood after each."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from gofish.engine.cards import Card, Rank
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.engine.view import View


class Layout(NamedTuple):
    """The cards on the table at one moment, as one seat sees them."""

    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pond_size: int
    books: tuple[tuple[Rank, ...], ...]


class Moment(NamedTuple):
    event: Event
    after: Layout
    drawn: tuple[Card, ...]
    """What the viewer took from the pond in this event."""
    spoken_of: tuple[Card, ...] = ()
    """The cards that a request or its answer is about, as far as the viewer can see them."""


class Story:
    """A view's events in exchanges: the deal's books first, then one for each request."""

    def __init__(self, view: View, named: Mapping[Asked, Card] | None = None) -> None:
        """`named` has the card that a request calls for aloud, where it is just one."""
        self.view, self._named = view, named or {}
        size = view.rules.hand_size(view.players)
        pond = len(view.rules.cards) - size * view.players
        self.deal = Layout(view.drawn[:size], (size,) * view.players, pond, ((),) * view.players)
        self.exchanges: list[list[Moment]] = [[]]
        self.layout = self.deal
        undrawn = iter(view.drawn[size:])
        for event in view.events:
            if isinstance(event, Asked):
                self.exchanges.append([])
            self.exchanges[-1].append(self._apply(event, undrawn))

    def rewound(self, events: int) -> View:
        """The view as it was before the last few events of its last request."""
        view, exchange = self.view, self.exchanges[-1]
        layout = exchange[-events - 1].after
        undrawn = sum(len(moment.drawn) for moment in exchange[-events:])
        return view._replace(
            hand=tuple(sorted(layout.hand, key=lambda card: card.rank.order)),
            hand_sizes=layout.hand_sizes,
            pond_size=layout.pond_size,
            books=layout.books,
            events=view.events[:-events],
            legal=(),
            turn=exchange[0].event.seat,
            drawn=view.drawn[: len(view.drawn) - undrawn],
        )

    def _apply(self, event: Event, undrawn: Iterator[Card]) -> Moment:
        drawn: tuple[Card, ...] = ()
        match event:
            case Gave(seat, to, _, cards):
                self._lose(seat, cards)
                self._gain(to, len(cards), cards)
            case Drew() | Showed() | Refilled():
                count = event.count if isinstance(event, Refilled) else 1
                if event.seat == self.view.seat:
                    drawn = tuple(next(undrawn) for _ in range(count))
                self._gain(event.seat, count, drawn)
                self.layout = self.layout._replace(pond_size=self.layout.pond_size - count)
            case Booked(seat, rank, cards):
                self._lose(seat, cards)
                books = list(self.layout.books)
                books[seat] += (rank,)
                self.layout = self.layout._replace(books=tuple(books))
        return Moment(event, self.layout, drawn, self._spoken_of(event))

    def _spoken_of(self, event: Event) -> tuple[Card, ...]:
        match event:
            case Asked() if event in self._named:
                return (self._named[event],)
            case Asked(seat=self.view.seat, rank=rank):
                return tuple(card for card in self.layout.hand if card.rank is rank)
            case Gave(cards=cards):
                return cards
            case Denied():
                return self.exchanges[-1][0].spoken_of
        return ()

    def _gain(self, seat: int, count: int, cards: tuple[Card, ...]) -> None:
        self._resize(seat, count, self.layout.hand + cards)

    def _lose(self, seat: int, cards: tuple[Card, ...]) -> None:
        self._resize(seat, -len(cards), tuple(c for c in self.layout.hand if c not in cards))

    def _resize(self, seat: int, change: int, hand_if_mine: tuple[Card, ...]) -> None:
        sizes = list(self.layout.hand_sizes)
        sizes[seat] += change
        hand = hand_if_mine if seat == self.view.seat else self.layout.hand
        self.layout = Layout(hand, tuple(sizes), self.layout.pond_size, self.layout.books)
