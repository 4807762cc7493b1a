"""The notebook: for each rank, what you know of the others and what you have given away."""

from typing import Literal, TypedDict

from gofish.app.forms.fields import Grid
from gofish.app.state import State
from gofish.coach import Position
from gofish.coach.claims import Has
from gofish.coach.notebook import wording as words
from gofish.coach.notebook.entries import Entry, entries
from gofish.engine.view import Request
from gofish.narration.names import Names
from gofish.text.phrases import percent


class NotebookSheet(TypedDict):
    name: Literal["notebook"]
    note: str
    grid: Grid | None


def notebook_sheet(state: State) -> NotebookSheet:
    table, deck = state.table, state.deck
    if table.phase == "over":
        return {"name": "notebook", "note": words.after_the_end(), "grid": None}
    if table.covered:
        return {"name": "notebook", "note": words.covered(), "grid": None}
    grid = _grid(Position(table.view), table.names(deck))
    return {"name": "notebook", "note": words.note(table.view), "grid": grid}


def _grid(position: Position, names: Names) -> Grid:
    rows = [
        [
            names.deck.heading(entry.rank),
            str(entry.held),
            words.copies(entry.given_away) or words.no_clue(),
            _of_others(entry, position, names),
        ]
        for entry in entries(position)
    ]
    head = words.headings(position.belief.others, names)
    return {"caption": words.caption(), "head": head, "rows": rows}


def _of_others(entry: Entry, position: Position, names: Names) -> str:
    """Seats of which the same is known are named together, and those of which nothing is, not."""
    groups: dict[str, list[int]] = {}
    for has in entry.others:
        groups.setdefault(_known(has, position), []).append(has.seat)
    if len(groups) == 1:
        return next(iter(groups))
    groups.pop(words.not_known(), None)
    return "\n".join(words.known_of_seats(seats, its, names) for its, seats in groups.items())


def _known(has: Has, position: Position) -> str:
    chance = position.chances.get(Request(has.seat, has.rank))
    return words.copies(has) or (words.not_known() if chance is None else percent(chance))
