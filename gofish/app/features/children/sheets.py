"""The gate on the children's screen, and what lies behind it."""

from typing import Literal, TypedDict

from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.origins import CHILDREN
from gofish.app.dealing.preferences import SOUND, SPEED, VOICE
from gofish.app.dealing.setup import GROUP, RANK_COUNT
from gofish.app.features.children import wording
from gofish.app.forms.fields import Field, deck_field, field, language_field
from gofish.app.forms.wording import from_next_deal_or_restart
from gofish.app.games.waiting import WaitingGame, waiting_game
from gofish.app.games.wording import game_name, whose_table
from gofish.app.state import State


class Gate(TypedDict):
    name: Literal["gate"]
    question: str


class GrownUps(TypedDict):
    name: Literal["grown_ups"]
    choices: list[Field]
    switches: list[Field]
    pending: str | None
    can_leave: bool
    whose: str
    waiting: list[WaitingGame]
    """The child's other game."""


def gate(state: State) -> Gate:
    return {"name": "gate", "question": wording.gate_question(state.gate_code)}


def grown_ups(state: State) -> GrownUps:
    saved, settings, can_leave = state.saved, state.settings, not state.visit.home.for_children
    coming = Lineup.of(state.next_setup)
    ranks = field(RANK_COUNT, state.next_setup) | {
        "note": None,
        "later": coming.rules.ranks != saved.game.rules.ranks,
    }
    people = sum(seat.bot is None for seat in coming.seats)
    other = field(GROUP, state.next_setup, value=str(people)) | {
        "later": people != len(saved.people)
    }
    return {
        "name": "grown_ups",
        "choices": [
            other,
            deck_field(state),
            *([] if saved.setup.words else [ranks]),
            field(SPEED, settings, ("slow", "normal", "fast")),
            language_field(settings.lang, state.languages),
        ],
        "switches": [field(SOUND, settings), field(VOICE, settings)],
        "pending": from_next_deal_or_restart() if other["later"] or ranks["later"] else None,
        "can_leave": can_leave,
        "whose": whose_table(saved.origin.name),
        "waiting": _other_games(state) if can_leave else [],
    }


def _other_games(state: State) -> list[WaitingGame]:
    """From a link there is always a way to the child's own game, even if it has yet to begin."""
    theirs = [each for each in state.games if each.origin.for_children and each is not state.saved]
    waiting = [waiting_game(each, state) for each in theirs if each.under_way]
    if waiting or state.saved.origin.is_own_table:
        return waiting
    return [{"origin": CHILDREN.name, "label": game_name(CHILDREN.name), "note": ""}]
