"""Retells a view: the table after each event, and each request in one sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from gofish.cards import Card, Rank
from gofish.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.names import Names, listed, number
from gofish.view import View


@dataclass(frozen=True)
class Layout:
    """The cards on the table at one moment, as one seat sees them."""

    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    pond_size: int
    books: tuple[tuple[Rank, ...], ...]


@dataclass(frozen=True)
class Moment:
    event: Event
    after: Layout
    drawn: tuple[Card, ...]
    """What the viewer took from the pond in this event."""


class Story:
    """A view's events in exchanges: the deal's books first, then one for each request."""

    def __init__(self, view: View) -> None:
        self.view = view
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

    def sentences(self, names: Names) -> list[str]:
        books, *requests = self.exchanges
        return [_tell_deal(self.deal, books, names), *(tell(each, names) for each in requests)]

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
                self.layout = replace(self.layout, pond_size=self.layout.pond_size - count)
            case Booked(seat, rank, cards):
                self._lose(seat, cards)
                books = list(self.layout.books)
                books[seat] += (rank,)
                self.layout = replace(self.layout, books=tuple(books))
        return Moment(event, self.layout, drawn)

    def _gain(self, seat: int, count: int, cards: tuple[Card, ...]) -> None:
        self._resize(seat, count, self.layout.hand + cards)

    def _lose(self, seat: int, cards: tuple[Card, ...]) -> None:
        self._resize(seat, -len(cards), tuple(c for c in self.layout.hand if c not in cards))

    def _resize(self, seat: int, change: int, hand_if_mine: tuple[Card, ...]) -> None:
        sizes = list(self.layout.hand_sizes)
        sizes[seat] += change
        hand = hand_if_mine if seat == self.view.seat else self.layout.hand
        self.layout = Layout(hand, tuple(sizes), self.layout.pond_size, self.layout.books)


def tell(exchange: Sequence[Moment], names: Names) -> str:
    """One sentence for a request, or for as much of it as has happened."""
    asked = exchange[0].event
    assert isinstance(asked, Asked)
    parts = [
        f"{names.subject(asked.seat)} asked {names.seat(asked.target)}"
        f" for {names.plural(asked.rank)}"
    ]
    fished = any(isinstance(moment.event, Drew | Showed) for moment in exchange)
    for moment in exchange[1:]:
        match moment.event:
            case Gave(cards=cards):
                parts.append(f" and got {number(len(cards))}")
            case Denied() if not fished:
                empty = "" if moment.after.pond_size else ", with the pond empty"
                parts.append(f" and got none{empty}")
            case Drew():
                parts.append(f", went fishing and drew {_drawn(moment, 1, names)}")
            case Showed(card=card):
                parts.append(f", went fishing and caught {names.card(card)}, a lucky draw")
            case Refilled(seat, count):
                parts.append(f"; with no cards, {names.seat(seat)} drew")
                parts.append(f" {_drawn(moment, count, names)}")
            case Booked(rank=rank, cards=cards):
                parts.append(f", making {_book(rank, cards, names)}")
    return "".join(parts) + "."


def _drawn(moment: Moment, count: int, names: Names) -> str:
    if count > 1:
        return f"{number(count)} more"
    mine = moment.drawn and (names.face_up or moment.event.seat == names.you)
    return names.card(moment.drawn[0]) if mine else "a card"


def _book(rank: Rank, cards: tuple[Card, ...], names: Names) -> str:
    return f"a {'pair' if len(cards) == 2 else 'book'} of {names.plural(rank)}"


def _tell_deal(deal: Layout, books: Sequence[Moment], names: Names) -> str:
    laid: dict[int, list[str]] = {}
    for moment in books:
        assert isinstance(moment.event, Booked)
        book = _book(moment.event.rank, moment.event.cards, names)
        laid.setdefault(moment.event.seat, []).append(book)
    parts = [f"Each player was dealt {number(deal.hand_sizes[0])} cards"]
    parts += [f"{names.seat(seat)} laid down {listed(its)}" for seat, its in laid.items()]
    return "; ".join(parts) + "."


def tell_ending(view: View, names: Names) -> str:
    """Why a finished game ended."""
    if not any(view.hand_sizes) and not view.pond_size:
        return f"All {view.rules.total_books} {view.rules.book_word}s are made."
    empty = [seat for seat, size in enumerate(view.hand_sizes) if not size]
    if not empty:
        return "The pond ran out."
    first, *others = empty
    return f"{listed([names.subject(first), *map(names.seat, others)])} ran out of cards."


def tell_result(view: View, names: Names) -> str:
    """Who won a finished game."""
    best = max(map(len, view.books))
    first, *others = (seat for seat, books in enumerate(view.books) if len(books) == best)
    if not others:
        return "You win!" if first == names.you else f"{names.subject(first)} wins."
    if len(others) + 1 == view.players:
        return "It's a tie."
    return f"{listed([names.subject(first), *map(names.seat, others)])} tie."
