"""Who sits at the table, as a record's `seats` key tells it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from gofish.engine.errors import GoFishError, quoted, short_text, whole_number
from gofish.engine.shuffle import MAX_SEED

# Land animals, so that no player looks like a card.
AVATARS = ("frog", "robot", "fox", "owl", "panda", "rabbit", "cat", "lion", "unicorn", "monkey")
CHARACTERS = {
    "easy": "hamster",
    "casual": "koala",
    "friendly": "bear",
    "memory": "elephant",
    "sharp": "raccoon",
    "expert": "tiger",
}
"""The avatar that each level has in a duel. Nobody else is offered these."""
ALL_AVATARS = (*AVATARS, *CHARACTERS.values())
GUEST = "guest"
"""In place of a built-in bot's name: someone's own code."""
STAND_IN = "memory"
"""Finishes a game for a guest that cannot."""
MAX_NAME = 40

# Control characters, halves of an emoji, and the marks that would turn a whole sentence round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class Seat:
    name: str
    """Empty where a record names no seats."""
    avatar: str
    bot: str | None = None
    """The name of the computer player here, or None for a person."""
    seed: int = 0
    edition: int = 0
    """Which version of that bot played; 0 if that is not known."""


def with_stand_in(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(
        replace(seat, name=STAND_IN.title(), bot=STAND_IN) if seat.bot == GUEST else seat
        for seat in seats
    )


def check_name(name: object) -> str:
    """A player's name: any text that can be shown on one line."""
    return printable(short_text(name, "a name", MAX_NAME))


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def seats_of(record: Mapping[str, object], players: int) -> tuple[Seat, ...]:
    """A record that names no seats has a person of no name in each."""
    if "seats" not in record:
        return tuple(Seat("", AVATARS[number]) for number in range(players))
    entries = record["seats"]
    if not isinstance(entries, list) or len(entries) != players:
        raise GoFishError(f'"seats" must list {players} seats, not be {quoted(entries)}')
    seats = []
    for number, fields in enumerate(entries):
        try:
            seats.append(_read_seat(fields, AVATARS[number]))
        except GoFishError as error:
            raise GoFishError(f"seat {number}: {error}") from None
    return tuple(seats)


def _read_seat(fields: object, usual_avatar: str) -> Seat:
    if not isinstance(fields, Mapping):
        raise GoFishError(f"{quoted(fields)} is not a seat")
    if (avatar := fields.get("avatar", usual_avatar)) not in ALL_AVATARS:
        raise GoFishError(f"unknown avatar {quoted(avatar)}; choose from {', '.join(ALL_AVATARS)}")
    bot = fields.get("bot")
    return Seat(
        check_name(fields.get("name")),
        avatar,
        None if bot is None else check_name(bot),
        whole_number(fields.get("seed", 0), "seed", 0, MAX_SEED),
        whole_number(fields.get("edition", 0), "edition", 0, MAX_SEED),
    )
