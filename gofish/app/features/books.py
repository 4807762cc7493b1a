"""The rack in words: who has made which books, and which ranks are still in play."""

from typing import Literal, TypedDict

from gofish.app.state import State
from gofish.app.table.rack import rack
from gofish.app.table.wording import books_label
from gofish.engine.cards import Rank
from gofish.text.catalogue import _
from gofish.text.phrases import listed


class BookOwner(TypedDict):
    name: str
    avatar: str
    books: str


class BooksSheet(TypedDict):
    name: Literal["books"]
    title: str
    owners: list[BookOwner]
    in_play: str


def books_sheet(state: State) -> BooksSheet:
    table, deck = state.table, state.deck
    rules, made, names = (
        table.view.rules,
        rack(table.story.layout, table.view.rules),
        table.names(deck),
    )
    left = [each["rank"] for each in made["slots"] if len(each["owners"]) < made["books_each"]]
    in_play = _("Still in play: {cards}.").format(
        cards=listed([deck.plural(Rank(each)) for each in left])
    )
    return {
        "name": "books",
        "title": made["label"],
        "owners": [
            {
                "name": name,
                "avatar": seat.avatar,
                "books": books_label(ranks, rules, deck),
            }
            for name, seat, ranks in zip(names.seats, table.seats, table.view.books, strict=True)
        ],
        "in_play": in_play if left else "",
    }
