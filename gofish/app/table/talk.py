"""What the seats say: the last request as speech bubbles, and the earlier ones as a recap."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from gofish.app.table import wording
from gofish.app.table.recap import Recap
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.engine.events import Asked, Booked, Denied, Event, Gave, Showed
from gofish.engine.story import Moment
from gofish.narration.exchanges import tell_request
from gofish.narration.names import Names

BubbleKind = Literal["ask", "give", "deny"]
RequestOutcome = Literal["hit", "miss", "lucky"]
_KINDS: dict[type[Event], BubbleKind] = {Asked: "ask", Gave: "give", Denied: "deny"}


class Bubble(TypedDict):
    kind: BubbleKind
    seat: int
    to: int
    rank: str
    card: str | None
    """The speaker's own, if it can be seen, whose face may not be the rank's first."""
    text: str


class RecapLine(TypedDict):
    seat: int
    target: int
    rank: str
    outcome: RequestOutcome
    got: int
    outcome_text: str
    books: list[str]
    """The ranks that the asker then laid down."""
    sentence: str


def bubbles(table: Table, deck: Deck) -> list[Bubble]:
    asked = table.asked
    if asked is None:
        return []
    said = table.open_story(asked.seat).exchanges[-1][: min(2, len(table.moments))]
    return [
        {
            "kind": _KINDS[type(moment.event)],
            "seat": moment.event.seat,
            "to": asked.target if moment.event.seat == asked.seat else asked.seat,
            "rank": asked.rank,
            "card": str(min(moment.spoken_of)) if moment.spoken_of else None,
            "text": wording.bubble(moment, table.view.rules, deck),
        }
        for moment in said
    ]


def recap_lines(table: Table, recap: Recap, deck: Deck) -> list[RecapLine]:
    """While requests are being acted out, the bubbles have its place."""
    acting = (table.beat or table.phase == "wait") and not table.hurried
    if acting or table.covered:
        return []
    return [_line(moments, table.names(deck)) for moments in recap.requests]


def _line(moments: Sequence[Moment], names: Names) -> RecapLine:
    asked, answer, *rest = (moment.event for moment in moments)
    assert isinstance(asked, Asked)
    books = [each for each in rest if isinstance(each, Booked) and each.seat == asked.seat]
    outcome: RequestOutcome = "miss"
    got, text = 0, wording.got_none()
    if isinstance(answer, Gave):
        outcome, got, text = "hit", len(answer.cards), wording.got(len(answer.cards))
    elif any(isinstance(each, Showed) for each in rest):
        outcome, got, text = "lucky", 1, wording.lucky_draw()
    return {
        "seat": asked.seat,
        "target": asked.target,
        "rank": asked.rank,
        "outcome": outcome,
        "got": got,
        "outcome_text": wording.and_a_book(text, books[0]) if books else text,
        "books": [book.rank for book in books],
        "sentence": tell_request(moments, names),
    }
