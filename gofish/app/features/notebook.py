"""The notebook: for each rank, what you know of the others and what you have given away."""

from typing import Literal, TypedDict

from gofish.app.forms.fields import Grid
from gofish.app.state import State
from gofish.coach import Position
from gofish.coach.claims import Has
from gofish.coach.notebook import wording
from gofish.coach.notebook.entries import RankNotes, entries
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
        return {"name": "notebook", "note": wording.after_the_end(), "grid": None}
    if table.covered:
        return {"name": "notebook", "note": wording.covered(), "grid": None}
    grid = _grid(Position(table.view), table.names(deck))
    return {"name": "notebook", "note": wording.note(table.view), "grid": grid}


def _grid(position: Position, names: Names) -> Grid:
    rows = [
        [
            names.deck.heading(entry.rank),
            str(entry.held),
            wording.copies(entry.given_away) or wording.no_clue(),
            _of_others(entry, position, names),
        ]
        for entry in entries(position)
    ]
    head = wording.headings(position.belief.others, names)
    return {"caption": wording.caption(), "head": head, "rows": rows}


def _of_others(entry: RankNotes, position: Position, names: Names) -> str:
    """Seats of which the same is known are named together, and those of which nothing is, not."""
    groups: dict[str, list[int]] = {}
    for has in entry.others:
        groups.setdefault(_known(has, position), []).append(has.seat)
    if len(groups) == 1:
        return next(iter(groups))
    groups.pop(wording.not_known(), None)
    return "\n".join(wording.known_of_seats(seats, its, names) for its, seats in groups.items())


def _known(has: Has, position: Position) -> str:
    chance = position.chances.get(Request(has.seat, has.rank))
    return wording.copies(has) or (wording.not_known() if chance is None else percent(chance))
