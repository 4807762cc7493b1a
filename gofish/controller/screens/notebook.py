"""The notebook: for each rank, what you know of the others and what you have given away."""

from gofish.cards import COPIES, RANKS, Rank
from gofish.controller.table import Table
from gofish.documents import Json
from gofish.knowledge import Belief
from gofish.knowledge.judgement import hit_chances
from gofish.names import Names, capital, listed, percent
from gofish.view import Request

NOTE = (
    "All of this comes from your own cards and from what the whole table has seen."
    " A percentage is the chance of a hit if you ask now."
)


def notebook_sheet(table: Table) -> Json:
    if table.sitting.game.over:
        return {"grid": None, "note": "The game is over. Its review shows what everyone knew."}
    if table.covered:
        return {"grid": None, "note": "The notebook opens once you have uncovered your cards."}
    view, names = table.view, table.names
    belief = Belief(view)
    chances = hit_chances(belief) if view.legal else {}
    rows = [
        [
            capital(names.plural(rank)),
            belief.held[rank.order],
            _given_away(belief, rank),
            _of_others(belief, rank, chances, names),
        ]
        for rank in RANKS[: view.rules.ranks]
        if belief.clues.booked[rank.order] < COPIES
    ]
    others = f"{names.subject(belief.others[0])} has" if view.players == 2 else "The others have"
    head = [capital(names.kind), "You hold", "They know you hold", others]
    return {"grid": {"caption": "What is known", "head": head, "rows": rows}, "note": NOTE}


def _given_away(belief: Belief, rank: Rank) -> str:
    mine = belief.clues.hands[belief.view.seat]
    if shown := mine.proven[rank.order]:
        return f"At least {shown}"
    return "Not known" if mine.possible[rank.order] else "None"


def _of_others(belief: Belief, rank: Rank, chances: dict[Request, float], names: Names) -> str:
    """Seats of which the same is known are named together, and those of which nothing is, not."""
    groups: dict[str, list[str]] = {}
    for seat in belief.others:
        groups.setdefault(_known(belief, Request(seat, rank), chances), []).append(names.seat(seat))
    if len(groups) == 1:
        return capital(next(iter(groups)))
    groups.pop("not known", None)
    return " ".join(f"{listed(seats)}: {known}." for known, seats in groups.items())


def _known(belief: Belief, request: Request, chances: dict[Request, float]) -> str:
    if belief.sure_hit(request):
        return f"at least {max(1, belief.clues.hands[request.target].proven[request.rank.order])}"
    if belief.sure_miss(request):
        return "none"
    return percent(chances[request]) if request in chances else "not known"
