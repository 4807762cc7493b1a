"""The messages that the page may send: the one place where their shape is checked."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass

from gofish.controller.settings import check_choice
from gofish.documents import Json
from gofish.errors import GoFishError, quoted

Check = Callable[[object], bool]


def _text(value: object) -> bool:
    return isinstance(value, str)


def _count(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**53


def _time(value: object) -> bool:
    return _count(value) or (type(value) is float and math.isfinite(value) and 0 <= value < 2**53)


def _stored(value: object) -> bool:
    return isinstance(value, dict) and all(each is None or _text(each) for each in value.values())


def _pairs(value: object) -> bool:
    return isinstance(value, list) and all(
        isinstance(pair, list) and len(pair) == 2 and all(map(_text, pair)) for pair in value
    )


def _day(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", value))


def _entropy(value: object) -> bool:
    return isinstance(value, list) and len(value) > 0 and all(map(_count, value))


_ENVELOPE: dict[str, Check] = {"now": _time, "date": _count, "revision": _count, "stored": _stored}
_FILE: dict[str, Check] = {"size": _count, "data": _text}
FIELDS: dict[str, dict[str, Check]] = {
    "start": {
        "entropy": _entropy,
        "parameters": _pairs,
        "release": _text,
        "address": _text,
        "rescued": _text,
    },
    "sync": {},
    "refused": {"key": _text},
    "timer": {},
    "ask": {"rank": _text},
    "aim": {"target": _count},
    "step": {},
    "uncover": {},
    "hint": {},
    "last": {},
    "state": {},
    "children": {},
    "usual": {},
    "pause": {},
    "resume": {},
    "hidden": {},
    "dialog": {"sheet": _text},
    "new": {},
    "restart": {},
    "reset": {},
    "confirm": {},
    "cancel": {},
    "choose": {"key": _text, "value": _text},
    "daily": {"day": _day},
    "review": {},
    "recall": {"game": _text},
    "record": _FILE,
    "seek": {"step": _count},
    "autoplay": {},
    "fairness": {},
    "export": {},
    "practise": {},
    "backup": {},
    "restore": _FILE,
    "discard": {"key": _text},
    "code": {"text": _text},
    "study": {"record": _text},
    "challenge": {},
    "rejoin": {},
    "proposed": {"target": lambda target: type(target) in (int, float), "rank": _text},
    "faulted": {"problem": _text},
    "embed": {"key": _text, "value": _text},
    "outdated": {},
    "dismiss": {"notice": _text},
}
# These answer one particular screen, and mean nothing once the table has moved on.
ANSWERS = frozenset({"timer", "ask", "step", "uncover", "confirm", "proposed", "faulted"})


@dataclass(frozen=True)
class Message:
    type: str
    now: float
    """Milliseconds on a clock that never jumps."""
    date: int
    """Milliseconds since 1970."""
    revision: int
    stored: dict[str, str | None]
    """The storage keys that have changed since the last message."""
    details: Json

    @classmethod
    def read(cls, data: object) -> "Message":
        kind = data.get("type") if isinstance(data, dict) else None
        if not isinstance(data, dict) or not isinstance(kind, str) or kind not in FIELDS:
            raise GoFishError(f"unknown message {quoted(kind or data)}")
        for name, check in (_ENVELOPE | FIELDS[kind]).items():
            if not check(data.get(name)):
                raise GoFishError(f"message {kind}: {name} cannot be {quoted(data.get(name))}")
        details = {name: data[name] for name in FIELDS[kind]}
        if kind in ("choose", "embed"):
            details["value"] = check_choice(**details)
        return cls(kind, data["now"], data["date"], data["revision"], data["stored"], details)
