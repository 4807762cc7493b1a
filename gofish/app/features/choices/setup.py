"""The set-up: the choices that the game on the table leaves open, and whose table they change."""

from dataclasses import replace
from typing import Literal, TypedDict

from gofish.app.dealing.levels import LEVELS
from gofish.app.dealing.lineup import Lineup, own_seat
from gofish.app.dealing.options import AUTO
from gofish.app.dealing.setup import (
    AVATAR,
    COPIES_EACH,
    FIRST,
    HOUSE,
    NAME,
    OPPONENT,
    PERSON,
    PLAYED_BY,
    PLAYERS,
    RANK_COUNT,
    RULES,
    SETUP,
    Setup,
    SetupOption,
)
from gofish.app.forms import wording
from gofish.app.forms.fields import Field, field
from gofish.app.games.wording import name_follows_you, whose_table
from gofish.app.state import State
from gofish.engine.rules import MAX_PLAYERS, Refill
from gofish.engine.seats import AVATARS, CHARACTERS
from gofish.narration.names import seat_name
from gofish.text.phrases import paragraph

SMALL_POND = 11  # With fewer cards than this after the deal, a game is over in a few turns.


class NameBox(TypedDict):
    key: str
    value: str
    usual: str


class SeatRow(TypedDict):
    label: str
    name: NameBox
    avatar: Field
    player: Field | None
    later: bool


class SetupSheet(TypedDict):
    name: Literal["setup"]
    whose: str
    game: list[Field]
    seats: list[SeatRow]
    first: Field | None
    house: list[Field]
    pending: str | None
    deals_by: Literal["new", "restart"] | None
    """The message that gives a game at this table."""


def setup_sheet(state: State) -> SetupSheet:
    saved, setup, origin = state.saved, state.next_setup, state.saved.origin
    coming = saved.lineup if origin.is_practice else Lineup.of(setup, state.preferences.player)
    now, later = saved.lineup.as_setup(), coming.as_setup()

    def on_offer(*fields: Field) -> list[Field]:
        options = [SETUP[each["key"]] for each in fields]
        return [
            each | {"later": option.get(now) != option.get(later)}
            for each, option in zip(fields, options, strict=True)
            if origin.offers(option)
        ]

    rules = field(RULES, replace(setup, ranks=later.ranks))
    house = [each for each in HOUSE if each is not COPIES_EACH or coming.rules.in_pairs]
    own = own_seat(setup, setup.bots)
    seats = [seat for seat in range(len(coming.seats)) if seat == own or origin.offers(NAME[seat])]
    deals_again = origin.is_own_table or origin.new_deal == "same_table"
    when = None if coming == saved.lineup else _when(state, deals_again)
    return {
        "name": "setup",
        "whose": paragraph(
            whose_table(origin.name), None if origin.is_own_table else name_follows_you()
        ),
        "game": on_offer(field(PLAYERS, setup), opponent_field(setup), rules),
        "seats": [_seat(state, coming, seat, is_own=seat == own) for seat in seats],
        "first": next(iter(on_offer(_first_field(setup, coming))), None),
        "house": on_offer(*(_house_field(setup, each, each.spelled(later)) for each in house)),
        "pending": paragraph(None if origin.is_practice else _warning(coming), when) or None,
        "deals_by": "new" if deals_again else "restart" if when else None,
    }


def opponent_field(setup: Setup) -> Field:
    if len({bot for bot in setup.bots if bot}) > 1:
        return field(OPPONENT, setup, LEVELS, value="") | {"note": wording.levels_differ()}
    choice = field(OPPONENT, setup, LEVELS, setup.level)
    for each in choice["choices"]:
        if setup.players == 2 and (level := each["value"]) in CHARACTERS:
            each["avatar"] = CHARACTERS[level]
            each["label"] = wording.character_and_level(level)
    top_two_are_level = setup.wanted_rules.in_pairs or setup.players == MAX_PLAYERS
    if top_two_are_level and choice["value"] in ("sharp", "expert"):
        return choice | {"note": wording.top_two_are_level()}
    return choice


def _house_field(setup: Setup, option: SetupOption, in_force: str) -> Field:
    if option is RANK_COUNT and setup.words:
        return field(option, setup, (), in_force) | {"note": wording.words_are_the_deck()}
    # A hand that was chosen stays so, even at a table where it is the usual one.
    return field(option, setup, value=None if in_force == AUTO else in_force)


def _first_field(setup: Setup, lineup: Lineup) -> Field:
    first = field(FIRST, setup, map(str, range(len(lineup.seats))), str(lineup.first))
    for choice, seat in zip(first["choices"], lineup.seats, strict=True):
        choice["label"] = seat_name(seat.name)
    return first


def _seat(state: State, coming: Lineup, number: int, is_own: bool) -> SeatRow:
    setup, seat = state.next_setup, coming.seats[number]
    identity = state.preferences.player if is_own else setup.identities[number]
    free = set(AVATARS) - {each.avatar for each in coming.seats}
    if identity.avatar:
        free.add(AUTO)  # The way back to a level's own character.
    player = None
    if state.saved.origin.offers(PLAYED_BY[number]):
        player = field(PLAYED_BY[number], setup, [PERSON, *LEVELS], seat.bot or PERSON)
    return {
        "label": wording.seat_label(number),
        "name": {"key": NAME[number].key, "value": identity.name, "usual": seat_name(seat.name)},
        "avatar": field(AVATAR[number], setup, free, seat.avatar),
        "player": player,
        "later": seat not in state.saved.lineup.seats[number : number + 1],
    }


def _when(state: State, deals_again: bool) -> str:
    if not deals_again:
        return wording.from_restart()
    by_restart = state.next_setup == state.saved.setup
    return wording.from_next_deal_or_restart() if by_restart else wording.from_next_deal()


def _warning(lineup: Lineup) -> str | None:
    """Some legal games are no fun."""
    rules, players = lineup.rules, len(lineup.seats)
    if len(rules.cards) - players * rules.hand_size(players) < SMALL_POND:
        return wording.small_pond()
    if rules.refill is Refill.NONE and players > 3:
        return wording.ends_early()
    return None
