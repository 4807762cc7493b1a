"""Views in brief, for a guest: what has changed, with a number for each card, request and event."""

import io
import marshal
import pickle
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, get_args

from gofish.engine.events import Event
from gofish.engine.rules import Rules
from gofish.engine.view import Request, View

_WITHOUT_REFERENCES = 2  # The last version of marshal that does not look for repeats.

Turn = tuple[int, int | None, View]
"""A number for one seat of one game, which a later game may have again; a seed, if this is that
seat's first turn; and its view."""


def _by_its_fields(value: Any) -> tuple[type, tuple[object, ...]]:
    return type(value), tuple([getattr(value, name) for name in value.__slots__])


class ViewWriter:
    def __init__(self) -> None:
        # By identity, which is quickest: the engine uses the same objects in every game.
        self._numbers: dict[int, int] = {}
        self._values: list[object] = []
        self._rules: dict[Rules, Rules] = {}  # But each deal has rules of its own.
        self._last: dict[int, View] = {}
        self._outbox = io.BytesIO()
        self._pickler = pickle.Pickler(self._outbox)
        # Left to itself, a frozen dataclass takes several times as long to pickle.
        self._pickler.dispatch_table = dict.fromkeys((Request, *get_args(Event)), _by_its_fields)

    def write(self, turns: Iterable[Turn]) -> bytes:
        known = len(self._values)
        brief = [self._in_brief(*turn) for turn in turns]
        self._outbox.seek(0)
        self._outbox.truncate()
        if new_values := self._values[known:]:
            self._pickler.dump(new_values)
        return marshal.dumps((self._outbox.getvalue(), brief), _WITHOUT_REFERENCES)

    def _in_brief(self, chair: int, seed: int | None, view: View) -> tuple[object, ...]:
        seat, rules, hand, sizes, pond, books, events, legal, _, drawn = view
        start = new_books = None
        if seed is None:
            last = self._last[chair]
            events, drawn = events[len(last.events) :], drawn[len(last.drawn) :]
        else:
            start = seed, seat, *self._numbered([self._rules.setdefault(rules, rules)])
        if start or books != last.books:
            new_books = [*map(self._numbered, books)]
        self._last[chair] = view
        numbers = self._numbered(hand + legal + events + drawn)
        return chair, start, sizes, pond, new_books, numbers, len(hand), len(legal), len(events)

    def _numbered(self, values: Sequence[object]) -> list[int]:
        numbers = self._numbers
        try:
            return [numbers[id(each)] for each in values]
        except KeyError:
            for each in values:
                if numbers.setdefault(id(each), len(numbers)) == len(self._values):
                    self._values.append(each)
            return self._numbered(values)


class ViewReader:
    def __init__(self) -> None:
        self._values: list[Any] = []
        self._last: dict[int, View] = {}
        self._inbox = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._inbox)

    def read(self, message: bytes) -> Iterator[Turn]:
        new_values, brief = marshal.loads(message)
        if new_values:
            self._inbox.seek(0)
            self._inbox.write(new_values)
            self._inbox.seek(0)
            self._values += self._unpickler.load()
        known = self._values
        for chair, start, sizes, pond, new_books, numbers, held, choices, news in brief:
            if start:
                seed, seat, rules = start
                self._last[chair] = View(seat, known[rules], (), (), 0, (), (), (), seat, ())
            seat, rules, _, _, _, books, events, _, _, drawn = self._last[chair]
            if new_books:
                books = tuple([tuple([known[each] for each in ranks]) for ranks in new_books])
            values = tuple([known[each] for each in numbers])
            hand, legal, rest = (
                values[:held],
                values[held : held + choices],
                values[held + choices :],
            )
            events, drawn = events + rest[:news], drawn + rest[news:]
            view = View._make((seat, rules, hand, sizes, pond, books, events, legal, seat, drawn))
            self._last[chair] = view
            yield chair, seed if start else None, view
