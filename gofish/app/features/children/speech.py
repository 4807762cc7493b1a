"""What a child is told aloud, since they cannot read what to do."""

from gofish.app.features.children import wording as children
from gofish.app.state import State
from gofish.app.table import wording
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.text.phrases import paragraph


def told_to_a_child(table: Table, deck: Deck) -> str | None:
    """What there is to do now, in full, for a child who has missed it."""
    if table.phase == "ask":
        return paragraph(children.whose_turn(table.viewer), children.tap_a_card())
    if table.waits_for == "answer" and table.asked:
        question = table.open_story(table.asked.seat).exchanges[-1][0]
        return wording.said_aloud(question, table.view, table.names(deck))
    return children.tap_the_pond() if table.waits_for == "draw" else None


def call_to_a_child(
    state: State, call: str | None, follows_on: bool
) -> tuple[str | None, str | None]:
    """`follows_on` from a request that is being spoken, rather than after a deal or a pause."""
    table = state.table
    in_full = told_to_a_child(table, state.deck)
    if table.phase == "over":
        kind = children.kind_ending(table.view, table.open_hands)
        return kind, kind
    if table.phase == "ask":
        turn = children.whose_turn(table.viewer)
        return turn, turn if table.own_requests else in_full
    return call, None if follows_on and table.waits_for == "answer" else in_full
