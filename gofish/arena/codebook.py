"""Views in brief, for a guest: what has changed, with a number for each card, request and event.

The numbers are pickle's own. It remembers the objects that it has sent, by identity, and the engine
uses the same ones in every game. In its `fast` mode it uses those, and remembers nothing more.
"""

import io
import pickle
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, get_args

from gofish.engine.cards import DECK
from gofish.engine.events import Event
from gofish.engine.rules import Rules
from gofish.engine.view import Request, View

Turn = tuple[int, int | None, View]
"""A number for one seat of one game, which a later game may have again; a seed, if this is that
seat's first turn; and its view."""


def _spell(to_remember: list[object], value: Any) -> tuple[type, tuple[object, ...]]:
    """One that has no number yet. It gets one with the next message."""
    to_remember.append(value)
    return type(value), tuple([getattr(value, name) for name in value.__slots__])


class ViewWriter:
    def __init__(self) -> None:
        self._to_remember: list[object] = [*DECK]
        self._rules: Rules | None = None
        self._sent: dict[int, tuple[int, int]] = {}
        """By chair, how many events and drawn cards."""
        self._outbox = io.BytesIO()
        self._pickler = pickle.Pickler(self._outbox)
        spell = partial(_spell, self._to_remember)
        self._pickler.dispatch_table = dict.fromkeys((Request, *get_args(Event)), spell)

    def write(self, turns: Iterable[Turn]) -> bytes:
        brief = [self._in_brief(*turn) for turn in turns]
        self._outbox.seek(0)
        self._outbox.truncate()
        self._pickler.fast = False
        self._pickler.dump(tuple(self._to_remember))
        self._to_remember.clear()
        self._pickler.fast = True
        self._pickler.dump(brief)
        return self._outbox.getvalue()

    def _in_brief(self, chair: int, seed: int | None, view: View) -> tuple[object, ...]:
        seat, rules, hand, sizes, pond, books, events, legal, _, drawn = view
        if seed is not None and rules != self._rules:  # Each deal has an equal one of its own.
            self._rules = rules
            self._to_remember.append(rules)
        heard, seen = self._sent[chair] if seed is None else (0, 0)
        self._sent[chair] = len(events), len(drawn)
        news = events[heard:], drawn[seen:]
        return chair, seed, seat, self._rules, hand, sizes, pond, books, legal, news


class ViewReader:
    def __init__(self) -> None:
        self._last: dict[int, View] = {}
        self._inbox = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._inbox)

    def read(self, message: bytes) -> Iterator[Turn]:
        self._inbox.seek(0)
        self._inbox.truncate(self._inbox.write(message))
        self._inbox.seek(0)
        _, brief = self._unpickler.load(), self._unpickler.load()
        for chair, seed, seat, rules, hand, sizes, pond, books, legal, (events, drawn) in brief:
            if seed is None:
                last = self._last[chair]
                rules, events, drawn = last.rules, last.events + events, last.drawn + drawn
            view = View._make((seat, rules, hand, sizes, pond, books, events, legal, seat, drawn))
            self._last[chair] = view
            yield chair, seed, view
