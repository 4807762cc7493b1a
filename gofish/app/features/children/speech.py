"""What a child is told aloud, since they cannot read what to do."""

from gofish.app.features.children import wording as children
from gofish.app.state import State
from gofish.app.table import prompts, wording
from gofish.app.table.modes import Saying
from gofish.app.table.table import Table
from gofish.decks.deck import Deck, Utterance
from gofish.text.phrases import paragraph


def told_to_a_child(table: Table, deck: Deck) -> list[Utterance]:
    """What there is to do now, in full, for a child who has missed it."""
    if table.wish:
        return deck.voiced(prompts.prompt(table, deck))
    if table.phase == "ask":
        return [Utterance(paragraph(_whose_turn(table, deck), children.tap_a_card()))]
    if table.asked and _hangs_on_a_question(table):
        question = table.open_story(table.asked.seat).exchanges[-1][0]
        return wording.said_aloud(question, table.view, table.names(deck))
    return [Utterance(children.tap_the_pond())] if table.waits_for == "draw" else []


def call_to_a_child(
    state: State, call: str | None, follows_on: bool
) -> tuple[str | None, list[Utterance]]:
    """`follows_on` from a request that is being spoken, rather than after a deal or a pause."""
    table = state.table
    in_full = told_to_a_child(table, state.deck)
    if table.phase == "over":
        kind = children.kind_ending(table.view, table.open_hands)
        return kind, [Utterance(kind)]
    if table.phase == "ask":
        turn = _whose_turn(table, state.deck)
        return turn, [Utterance(turn)] if table.own_requests else in_full
    return call, [] if follows_on and _hangs_on_a_question(table) else in_full


def _whose_turn(table: Table, deck: Deck) -> str:
    return wording.whose_turn_sentence(table.viewer, table.names(deck))


def _hangs_on_a_question(table: Table) -> bool:
    return table.waits_for == "answer" or isinstance(table.mode, Saying)
