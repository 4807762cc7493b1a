"""Who sits at the table, as a record's `seats` key tells it."""

from collections.abc import Mapping
from dataclasses import dataclass

from gofish.chance import MAX_SEED
from gofish.errors import GoFishError, quoted, short_text, whole_number

# Land animals, so that no player looks like a card.
AVATARS = ("frog", "robot", "fox", "owl", "panda", "rabbit", "cat", "lion", "unicorn", "monkey")
MAX_NAME = 40


@dataclass(frozen=True)
class Seat:
    name: str
    avatar: str
    bot: str | None = None
    """The name of the computer player here, or None for a person."""
    seed: int = 0


def read_seats(entries: object, players: int) -> tuple[Seat, ...]:
    if not isinstance(entries, list) or len(entries) != players:
        raise GoFishError(f'"seats" must list {players} seats, not be {quoted(entries)}')
    seats = []
    for number, fields in enumerate(entries):
        try:
            seats.append(_read_seat(fields))
        except GoFishError as error:
            raise GoFishError(f"seat {number}: {error}") from None
    return tuple(seats)


def _read_seat(fields: object) -> Seat:
    if not isinstance(fields, Mapping):
        raise GoFishError(f"{quoted(fields)} is not a seat")
    if fields.get("avatar") not in AVATARS:
        raise GoFishError(f"unknown avatar {quoted(fields.get('avatar'))}")
    bot = fields.get("bot")
    return Seat(
        short_text(fields.get("name"), "name", MAX_NAME),
        fields["avatar"],
        None if bot is None else short_text(bot, "bot"),
        whole_number(fields.get("seed", 0), "seed", 0, MAX_SEED),
    )
