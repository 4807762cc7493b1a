"""What the trained networks make of a belief."""

from collections.abc import Sequence

from gofish.cards import RANKS
from gofish.knowledge.belief import DOUBT, Belief
from gofish.knowledge.features import request_features, table_features
from gofish.knowledge.network import probability, trained
from gofish.rules import Rules
from gofish.view import Request

HOPELESS = 1000  # More than any two scores differ by.


def is_duel(rules: Rules, players: int) -> bool:
    """Two players and four-card books: the game that has networks of its own."""
    return players == 2 and rules.book_size == 4


def merits(belief: Belief) -> dict[Request, float]:
    """How much the expert likes each legal request. Only the differences mean anything."""
    view = belief.view
    if is_duel(view.rules, view.players):
        # Here it may miss on purpose, which draws a card and gives no new rank away.
        return dict(zip(view.legal, _scores("duel", belief, view.legal), strict=True))
    scored = zip(view.legal, _scores("table", belief, view.legal), strict=True)
    return {request: score - HOPELESS * belief.sure_miss(request) for request, score in scored}


def hit_chances(belief: Belief) -> dict[Request, float]:
    """The chance of each legal request, allowing for how the others have been playing."""
    legal, chances = belief.view.legal, {}
    for request, score in zip(legal, _scores("odds", belief, legal), strict=True):
        rough = belief.chance(request)
        estimate = min(max(probability(score), DOUBT), 1 - DOUBT)
        chances[request] = rough if rough in (0, 1) else estimate
    return chances


def winning_chance(belief: Belief) -> float:
    """For a duel that is not over. A tie counts as half a win."""
    view = belief.view
    open_ranks = [rank for rank in RANKS[: view.rules.ranks] if not belief.clues.booked[rank.order]]
    requests = [Request(1 - view.seat, rank) for rank in open_ranks]
    return probability(sum(_scores("outlook", belief, requests)))


def _scores(name: str, belief: Belief, requests: Sequence[Request]) -> list[float]:
    rows = request_features(belief, requests)
    return trained(name).scores(table_features(belief), rows, len(belief.others))
