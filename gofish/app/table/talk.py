"""A request on the table: speech bubbles while it is made, and then a small card."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from gofish.app.table import wording
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.engine.events import Asked, Denied, Event, Gave, Showed
from gofish.engine.story import Moment

BubbleKind = Literal["ask", "give", "deny"]
RequestOutcome = Literal["hit", "miss", "lucky"]
KINDS: dict[type[Event], BubbleKind] = {Asked: "ask", Gave: "give", Denied: "deny"}


class Bubble(TypedDict):
    kind: BubbleKind
    rank: str
    side: int
    """1 where it is the rank's second face that is spoken of."""
    text: str


class SmallCard(TypedDict):
    rank: str
    outcome: RequestOutcome
    got: int
    """How many cards were handed over."""
    of_you: bool
    side: NotRequired[int]


def bubbles(table: Table, deck: Deck) -> dict[int, Bubble]:
    """By the seat that speaks."""
    asked = table.asked
    if asked is None or not table.is_talking:
        return {}
    said = table.open_story(asked.seat).exchanges[-1][: min(2, table.beat)]
    return {
        moment.event.seat: {
            "kind": KINDS[type(moment.event)],
            "rank": asked.rank,
            "side": deck.side(moment.spoken_of),
            "text": wording.bubble(moment, table.view.rules, table.names(deck)),
        }
        for moment in said
    }


def small_card(moments: Sequence[Moment], viewer: int, deck: Deck) -> SmallCard:
    asked, answer, *rest = (moment.event for moment in moments)
    assert isinstance(asked, Asked)
    outcome: RequestOutcome = "miss"
    if isinstance(answer, Gave):
        outcome = "hit"
    elif any(isinstance(each, Showed) for each in rest):
        outcome = "lucky"
    got = len(answer.cards) if isinstance(answer, Gave) else 0
    card = SmallCard(rank=asked.rank, outcome=outcome, got=got, of_you=asked.target == viewer)
    if side := deck.side(moments[0].spoken_of):
        card["side"] = side
    return card
