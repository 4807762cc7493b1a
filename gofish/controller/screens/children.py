"""The children's screen: what it adds to the board, its gate, and what lies behind that."""

from typing import Literal, TypedDict

from gofish.controller.screens.hand import Group, groups
from gofish.controller.screens.parts import Field, choice, deck_field, field
from gofish.controller.state import State
from gofish.controller.table import Table
from gofish.dealing.options import AUTO, PERSON, PLAYER_KEYS
from gofish.dealing.setup import Setup
from gofish.events import Asked
from gofish.words import children as words
from gofish.words.decks import Deck
from gofish.words.options import from_next_deal_or_restart


class ChildrensTable(TypedDict):
    other_hand: list[Group] | None
    """With open hands, that of the person who is not to act."""
    next_card: str | None
    """The rank to touch next, if a card is what there is to touch."""
    helps_now: bool
    """After a wrong touch, the right thing moves without the usual wait."""


class Gate(TypedDict):
    name: Literal["gate"]
    question: str


class GrownUps(TypedDict):
    name: Literal["grown_ups"]
    choices: list[Field]
    switches: list[Field]
    pending: str | None
    can_leave: bool


def childrens_table(table: Table, deck: Deck) -> ChildrensTable:
    other_hand = None
    if table.open_hands:
        story = table.open_story(1 - table.viewer)
        layout = story.exchanges[-1][table.beat - 1].after if table.beat else story.layout
        other_hand = groups(layout, deck, is_asked=False)
    return {
        "other_hand": other_hand,
        "next_card": _next_card(table),
        "helps_now": table.mistake is not None,
    }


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
        ],
        "switches": [field(state.settings, key) for key in ("sound", "voice")],
        "pending": from_next_deal_or_restart() if other["later"] or ranks["later"] else None,
        "can_leave": not (address.embed and address.children),
    }


def _next_card(table: Table) -> str | None:
    """The card that is wanted, or the one longest not asked for. It is no hint: it uses no clue."""
    view = table.view
    if table.waits_for == "answer" and table.asked:
        return table.asked.rank if view.copies(table.asked.rank) else None
    if table.phase != "ask":
        return None
    own = [each for each in view.events if isinstance(each, Asked) and each.seat == view.seat]
    last_asked = {each.rank: place for place, each in enumerate(own)}
    return min((card.rank for card in view.hand), key=lambda rank: last_asked.get(rank, -1))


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
