"""A view as plain data and back, for a bot that runs in another interpreter."""

from dataclasses import fields
from typing import Any, get_args

from gofish.engine.cards import Rank, parse_card
from gofish.engine.documents import Document, Unchecked
from gofish.engine.events import Event
from gofish.engine.rules import make_rules
from gofish.engine.view import Request, View

_KINDS = {kind.__name__: kind for kind in get_args(Event)}


def write_view(view: View) -> Document:
    def event(each: Event) -> list[object]:
        return [type(each).__name__, {f.name: getattr(each, f.name) for f in fields(each)}]

    return view._asdict() | {
        "rules": [view.rules.name, view.rules.house],
        "events": [event(each) for each in view.events],
        "legal": [[each.target, each.rank] for each in view.legal],
    }


def read_view(data: Unchecked) -> View:
    parts = {name: _read(name, value) for name, value in data.items()}
    name, house = data["rules"]
    parts["rules"] = make_rules(name, house, len(data["hand_sizes"]))
    return View(**parts)


def _read(name: str, value: Any) -> Any:
    match name:
        case "rank":
            return Rank(value)
        case "card":
            return parse_card("".join(value))
        case "hand" | "drawn" | "cards":
            return tuple(_read("card", each) for each in value)
        case "books":
            return tuple(tuple(map(Rank, ranks)) for ranks in value)
        case "hand_sizes":
            return tuple(value)
        case "legal":
            return tuple(Request(*each) for each in value)
        case "events":
            return tuple(
                _KINDS[kind](**{key: _read(key, each) for key, each in parts.items()})
                for kind, parts in value
            )
    return value
