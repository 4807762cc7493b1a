"""The notebook: for each rank, what you know of the others and what you have given away."""

from gofish.cards import COPIES, RANKS, Rank
from gofish.controller.table import Table
from gofish.documents import Json
from gofish.knowledge import Belief
from gofish.knowledge.judgement import hit_chances
from gofish.names import capital, percent
from gofish.view import Request


def notebook_sheet(table: Table) -> Json:
    if table.covered:
        return {"grid": None, "note": "The notebook opens once you have uncovered your cards."}
    view, names = table.view, table.names
    belief = Belief(view)
    chances = hit_chances(belief) if view.legal else {}
    rows = [
        [
            capital(names.plural(rank)),
            belief.held[rank.order] or "\N{EN DASH}",
            _given_away(belief, rank),
            *(_known(belief, Request(seat, rank), chances) for seat in belief.others),
        ]
        for rank in RANKS[: view.rules.ranks]
        if belief.clues.booked[rank.order] < COPIES
    ]
    head = [capital(names.kind), "You hold", "Given away", *map(names.subject, belief.others)]
    return {
        "grid": {"caption": "What is known", "head": head, "rows": rows},
        "note": "Everything here comes from your own cards and from what the whole table has"
        " seen. A percentage is the chance of a hit if you ask now.",
    }


def _given_away(belief: Belief, rank: Rank) -> str:
    mine = belief.clues.hands[belief.view.seat]
    if shown := mine.proven[rank.order]:
        return f"That you have {shown}"
    return "Nothing" if mine.possible[rank.order] else "That you have none"


def _known(belief: Belief, request: Request, chances: dict[Request, float]) -> str:
    if belief.sure_hit(request):
        return f"At least {max(1, belief.clues.hands[request.target].proven[request.rank.order])}"
    if belief.sure_miss(request):
        return "None"
    return percent(chances[request]) if request in chances else "Maybe"
