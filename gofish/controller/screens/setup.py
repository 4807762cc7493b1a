"""The set-up, which shows the table that New deal would give."""

from typing import Literal, TypedDict

from gofish.controller.screens.parts import Field, field
from gofish.controller.state import State
from gofish.dealing.levels import LEVELS, level_of
from gofish.dealing.options import (
    AUTO,
    AVATAR_KEYS,
    HOUSE_KEYS,
    NAME_KEYS,
    PERSON,
    PLAYER_KEYS,
    Settings,
)
from gofish.dealing.origins import WORKSHOP
from gofish.dealing.setup import Setup, overlay
from gofish.rules import MAX_PLAYERS, Refill
from gofish.seats import AVATARS
from gofish.words import options as words
from gofish.words.names import seat_name
from gofish.words.phrases import paragraph

SMALL_POND = 11  # With fewer cards than this after the deal, a game is over in a few turns.


class NameBox(TypedDict):
    key: str
    value: str
    usual: str


class SeatRow(TypedDict):
    label: str
    name: NameBox
    avatar: Field
    player: Field
    later: bool


class SetupSheet(TypedDict):
    name: Literal["setup"]
    game: list[Field]
    seats: list[SeatRow]
    first: Field
    house: list[Field]
    pending: str | None


def setup_sheet(state: State) -> SetupSheet:
    saved = state.saved
    origin, settings = state.dealer.next_table(saved)
    setup, coming = Setup.of(settings), Setup.of(overlay(settings, origin.fixed))
    now, later = saved.setup.settings(), coming.settings()

    def dated(choice: Field) -> Field:
        return choice | {"later": now[choice["key"]] != later[choice["key"]]}

    opponent = opponent_field(saved.settings if saved.origin.seats_own_opponent else settings)
    seats = [_seat(settings, setup, number) for number in range(len(setup.seats))]
    for number, seat in enumerate(coming.seats[: len(seats)]):
        seats[number]["later"] = seat not in saved.setup.seats[number : number + 1]
    return {
        "name": "setup",
        "game": [
            dated(field(settings, "players")),
            opponent if saved.origin.seats_own_opponent else dated(opponent),
            dated(field({**settings, "ranks": later["ranks"]}, "rules")),
        ],
        "seats": seats,
        "first": dated(_first_field(settings, coming)),
        "house": [dated(_house_field(settings, key, later[key])) for key in HOUSE_KEYS],
        "pending": _pending(state, coming),
    }


def opponent_field(settings: Settings) -> Field:
    setup = Setup.of(settings)
    levels = {seat.bot for seat in setup.seats if seat.bot} or {level_of(settings)}
    if len(levels) > 1:
        return field(settings, "opponent", LEVELS, value="") | {"note": words.levels_differ()}
    choice = field(settings, "opponent", LEVELS, levels.pop())
    top_two_are_level = setup.rules.in_pairs or len(setup.seats) == MAX_PLAYERS
    if top_two_are_level and choice["value"] in ("sharp", "expert"):
        return choice | {"note": words.top_two_are_level()}
    return choice


def _house_field(settings: Settings, key: str, in_force: str) -> Field:
    if key == "ranks" and settings["words"]:
        return field(settings, key, (), in_force) | {"note": words.words_are_the_deck()}
    # A hand that was chosen stays so, even at a table where it is the usual one.
    return field(settings, key, value=settings[key] if in_force == AUTO else in_force)


def _first_field(settings: Settings, setup: Setup) -> Field:
    first = field(settings, "first", map(str, range(len(setup.seats))), str(setup.first))
    for choice, seat in zip(first["choices"], setup.seats, strict=True):
        choice["label"] = seat_name(seat.name)
    return first


def _seat(settings: Settings, setup: Setup, number: int) -> SeatRow:
    seat, name_key = setup.seats[number], NAME_KEYS[number]
    free = set(AVATARS) - {each.avatar for each in setup.seats}
    return {
        "label": words.seat_label(number),
        "name": {"key": name_key, "value": settings[name_key], "usual": seat_name(seat.name)},
        "avatar": field(settings, AVATAR_KEYS[number], free, seat.avatar),
        "player": field(settings, PLAYER_KEYS[number], [PERSON, *LEVELS], seat.bot or PERSON),
        "later": False,
    }


def _pending(state: State, coming: Setup) -> str | None:
    saved = state.saved
    when = None
    if coming != saved.setup:
        by_restart = coming == Setup.of(saved.settings)
        when = words.from_next_deal_or_restart() if by_restart else words.from_next_deal()
    your_bot = words.playing_your_bot() if saved.origin is WORKSHOP else None
    return paragraph(your_bot, _warning(coming), when) or None


def _warning(setup: Setup) -> str | None:
    """Some legal games are no fun."""
    rules, players = setup.rules, len(setup.seats)
    if len(rules.cards) - players * rules.hand_size(players) < SMALL_POND:
        return words.small_pond()
    if rules.refill is Refill.NONE and players > 3:
        return words.ends_early()
    return None
