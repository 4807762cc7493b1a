"""The rack: a fixed place for each rank, which shows who has made its books."""

from typing import TypedDict

from gofish.app.table import wording
from gofish.engine.cards import RANKS
from gofish.engine.rules import Rules
from gofish.engine.story import Layout


class RackSlot(TypedDict):
    rank: str
    owners: list[int]
    """A seat for each book made."""


class Rack(TypedDict):
    slots: list[RackSlot]
    books_each: int
    """How many books one rank makes."""
    label: str


def rack(layout: Layout, rules: Rules) -> Rack:
    made = [(rank, seat) for seat, ranks in enumerate(layout.books) for rank in ranks]
    return {
        "slots": [
            {"rank": rank, "owners": [seat for each, seat in made if each is rank]}
            for rank in RANKS[: rules.ranks]
        ],
        "books_each": rules.total_books // rules.ranks,
        "label": wording.progress(len(made), rules),
    }
