"""The menu, and the set-up that it leads to. Both show the table that New deal would give."""

from typing import Literal, TypedDict

from gofish.bots import BOTS
from gofish.controller.screens.parts import Field, field
from gofish.controller.state import State
from gofish.dealing.options import AVATAR_KEYS, NAME_KEYS, PERSON, PLAYER_KEYS, Settings
from gofish.dealing.origins import CHILDREN, WORKSHOP
from gofish.dealing.setup import Setup, overlay
from gofish.rules import Refill
from gofish.seats import AVATARS
from gofish.words import options as words
from gofish.words.names import seat_name
from gofish.words.phrases import paragraph

LEVELS = [name for name in BOTS if name != "random"]
SMALL_POND = 11  # With fewer cards than this after the deal, a game is over in a few turns.


class Menu(TypedDict):
    name: Literal["menu"]
    offers_children: bool
    offers_usual: bool
    game: list[Field]
    pending: str | None
    table: list[Field]
    switches: list[Field]
    spoken: bool


class NameBox(TypedDict):
    key: str
    value: str
    usual: str


class SeatRow(TypedDict):
    label: str
    name: NameBox
    avatar: Field
    player: Field


class SetupSheet(TypedDict):
    name: Literal["setup"]
    players: Field
    seats: list[SeatRow]
    first: Field
    house: list[Field]
    pending: str | None


def menu(state: State) -> Menu:
    saved = state.saved
    next_origin, table = state.dealer.next_table(saved)
    first = _first_field(overlay(table, next_origin.fixed))
    look = {**state.settings, "guide": "on" if guide_is_on(state) else "off"}
    opponent = opponent_field(saved.settings if saved.origin.seats_own_opponent else table)
    return {
        "name": "menu",
        "offers_children": saved.origin is not CHILDREN,
        "offers_usual": saved.origin is not state.dealer.home,
        "game": [field(table, "rules"), opponent, first],
        "pending": _pending(state),
        "table": [field(look, key) for key in ("speed", "cards", "theme")],
        "switches": [field(look, key) for key in ("sound", "voice", "shortcuts", "guide")],
        "spoken": state.table.pace.spoken,
    }


def setup_sheet(state: State) -> SetupSheet:
    _, settings = state.dealer.next_table(state.saved)
    setup = Setup.of(settings)
    return {
        "name": "setup",
        "players": field(settings, "players"),
        "seats": [_seat(settings, setup, number) for number in range(len(setup.seats))],
        "first": _first_field(settings),
        "house": [
            field(settings, "ranks", value=str(setup.rules.ranks)),
            field(settings, "lucky_draw"),
            field(settings, "turn_to_asked"),
        ],
        "pending": _pending(state),
    }


def guide_is_on(state: State) -> bool:
    finished = state.saved.origin.owner in state.profile.seen.guides
    return state.settings["guide"] == "on" and not finished


def opponent_field(settings: Settings) -> Field:
    levels = {seat.bot for seat in Setup.of(settings).seats if seat.bot} or {settings["opponent"]}
    if len(levels) > 1:
        return field(settings, "opponent", LEVELS, value="") | {"note": words.levels_differ()}
    (level,) = levels
    return field(settings, "opponent", LEVELS, level) | {"note": BOTS[level].voice.describe()}


def _first_field(settings: Settings) -> Field:
    setup = Setup.of(settings)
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
    }


def _pending(state: State) -> str | None:
    saved = state.saved
    origin, settings = state.dealer.next_table(saved)
    chosen = Setup.of(overlay(settings, origin.fixed))
    when = None
    if chosen != saved.setup:
        by_restart = chosen == Setup.of(saved.settings)
        when = words.from_next_deal_or_restart() if by_restart else words.from_next_deal()
    your_bot = words.playing_your_bot() if saved.origin is WORKSHOP else None
    return paragraph(your_bot, _warning(chosen), when) or None


def _warning(setup: Setup) -> str | None:
    """Some legal games are no fun."""
    rules, players = setup.rules, len(setup.seats)
    if len(rules.cards) - players * rules.hand_size(players) < SMALL_POND:
        return words.small_pond()
    if rules.refill is Refill.NONE and players > 3:
        return words.ends_early()
    return None
