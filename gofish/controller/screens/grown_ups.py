"""The gate on the children's screen, and what lies behind it."""

from typing import Literal, TypedDict

from gofish.controller.screens.parts import Field, choice, deck_field, field, language_field
from gofish.controller.state import State
from gofish.dealing.options import AUTO, PERSON, PLAYER_KEYS
from gofish.dealing.setup import Setup
from gofish.words import children as words
from gofish.words.options import from_next_deal_or_restart


class Gate(TypedDict):
    name: Literal["gate"]
    question: str


class GrownUps(TypedDict):
    name: Literal["grown_ups"]
    choices: list[Field]
    switches: list[Field]
    pending: str | None
    can_leave: bool


def gate(state: State) -> Gate:
    return {"name": "gate", "question": words.gate_question(state.gate_code)}


def grown_ups(state: State) -> GrownUps:
    saved, address = state.saved, state.address
    _, settings = state.dealer.next_table(saved)
    coming = Setup.of(settings)
    ranks = field(settings, "ranks") | {
        "note": None,
        "later": coming.rules.ranks != saved.game.rules.ranks,
    }
    with_grown_up = coming.seats[1].bot is None
    other = _other_player(with_grown_up) | {"later": with_grown_up != state.table.open_hands}
    return {
        "name": "grown_ups",
        "choices": [
            other,
            deck_field(state, others_too=not address.embed),
            *([] if saved.words else [ranks]),
            field(state.settings, "speed", ("slow", "normal", "fast")),
            language_field(state.settings, state.languages),
        ],
        "switches": [field(state.settings, key) for key in ("sound", "voice")],
        "pending": from_next_deal_or_restart() if other["later"] or ranks["later"] else None,
        "can_leave": not (address.embed and address.children),
    }


def _other_player(with_grown_up: bool) -> Field:
    label, *values = words.other_player()
    return {
        "key": PLAYER_KEYS[1],
        "label": label,
        "value": PERSON if with_grown_up else AUTO,
        "note": words.open_hands_note(),
        "choices": [choice(*pair) for pair in zip((AUTO, PERSON), values, strict=True)],
        "later": False,
    }
