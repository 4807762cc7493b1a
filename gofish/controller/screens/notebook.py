"""The notebook: for each rank, what you know of the others and what you have given away."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from gofish.cards import COPIES, RANKS, Rank
from gofish.controller.screens.parts import Grid
from gofish.controller.table import Table
from gofish.knowledge import Belief
from gofish.knowledge.judgement import hit_chances
from gofish.view import Request, View
from gofish.words import sheets as words
from gofish.words.decks import Deck
from gofish.words.names import Names
from gofish.words.phrases import paragraph, percent

Chances = Mapping[Request, float]


class Notebook(TypedDict):
    name: Literal["notebook"]
    note: str
    grid: Grid | None


def notebook(table: Table, deck: Deck) -> Notebook:
    if table.phase == "over":
        return {"name": "notebook", "note": words.notebook_after_the_end(), "grid": None}
    if table.covered:
        return {"name": "notebook", "note": words.notebook_covered(), "grid": None}
    grid = _grid(table.view, table.names(deck))
    return {"name": "notebook", "note": words.notebook_note(), "grid": grid}


def _grid(view: View, names: Names) -> Grid:
    belief = Belief(view)
    chances = hit_chances(belief) if view.legal else {}
    rows = [
        [
            names.deck.heading(rank),
            str(belief.held[rank.order]),
            _given_away(belief, rank),
            _of_others(belief, rank, chances, names),
        ]
        for rank in RANKS[: view.rules.ranks]
        if belief.clues.booked[rank.order] < COPIES
    ]
    head = words.notebook_headings(belief.others, names)
    return {"caption": words.notebook_caption(), "head": head, "rows": rows}


def _given_away(belief: Belief, rank: Rank) -> str:
    mine = belief.clues.hands[belief.view.seat]
    if shown := mine.proven[rank.order]:
        return words.at_least(shown)
    return words.not_known() if mine.possible[rank.order] else words.none()


def _of_others(belief: Belief, rank: Rank, chances: Chances, names: Names) -> str:
    """Seats of which the same is known are named together, and those of which nothing is, not."""
    groups: dict[str, list[int]] = {}
    for seat in belief.others:
        groups.setdefault(_known(belief, Request(seat, rank), chances), []).append(seat)
    if len(groups) == 1:
        return next(iter(groups))
    groups.pop(words.not_known(), None)
    return paragraph(*(words.known_of_seats(seats, its, names) for its, seats in groups.items()))


def _known(belief: Belief, request: Request, chances: Chances) -> str:
    if belief.sure_hit(request):
        return words.at_least(max(1, belief.clues.hands[request.target].proven[request.rank.order]))
    if belief.sure_miss(request):
        return words.none()
    return percent(chances[request]) if request in chances else words.not_known()
