"""What the trained networks make of a belief."""

from collections.abc import Sequence
from math import exp

from gofish.bots.knowledge.belief import DOUBT, Belief
from gofish.bots.knowledge.bounds import Bounds
from gofish.bots.knowledge.features import request_features, table_features
from gofish.bots.knowledge.network import trained
from gofish.engine.cards import RANKS
from gofish.engine.rules import Refill, Rules
from gofish.engine.view import Request

PER_RANK = 8  # The outlook sums a score for each rank; this keeps its weights from being tiny.
# A miss on purpose draws a card and gives no new rank away. In a duel that can pay, though it
# looks foolish and so must pay clearly. At other tables it is ruled out.
SURE_MISS_COST = {"duel": 1, "table": 1000}


def is_duel(rules: Rules, players: int) -> bool:
    """Two players and four-card books: the game that has networks of its own."""
    return players == 2 and rules.book_size == 4


def merits(belief: Belief) -> dict[Request, float]:
    """How much the expert likes each legal request. Only the differences mean anything."""
    view = belief.view
    name = "duel" if is_duel(view.rules, view.players) else "table"
    scored = zip(view.legal, _scores(name, belief, view.legal), strict=True)
    return {each: score - SURE_MISS_COST[name] * belief.sure_miss(each) for each, score in scored}


def hit_chances(belief: Belief, bounds: Bounds) -> dict[Request, float]:
    """The chance of each legal request, allowing for how the others have been playing."""
    legal, chances = belief.view.legal, {}
    for request, score in zip(legal, _scores("odds", belief, legal), strict=True):
        if bounds.sure_hit(request):
            chances[request] = 1.0
        else:
            chances[request] = 0.0 if bounds.sure_miss(request) else _estimate(score)
    return chances


def winning_chance(belief: Belief) -> float:
    """For a duel between players as good as `sharp`. A tie counts as half a win."""
    view, scores = belief.view, [len(books) for books in belief.view.books]
    total, cut_short = view.rules.total_books, view.rules.refill is Refill.NONE
    ended = cut_short and 0 in (view.pond_size, *view.hand_sizes)
    if not (view.pond_size or cut_short):
        scores[view.turn] += total - sum(scores)  # Every request now hits.
    if ended or not view.pond_size or 2 * max(scores) > total:
        lead = scores[view.seat] - scores[1 - view.seat]
        return 0.5 if lead == 0 else float(lead > 0)
    open_ranks = [rank for rank in RANKS[: view.rules.ranks] if not belief.clues.booked[rank.order]]
    requests = [Request(1 - view.seat, rank) for rank in open_ranks]
    return _estimate(sum(_scores("outlook", belief, requests)) / PER_RANK)


def _estimate(score: float) -> float:
    return min(max(1 / (1 + exp(-max(score, -50))), DOUBT), 1 - DOUBT)


def _scores(name: str, belief: Belief, requests: Sequence[Request]) -> list[float]:
    rows = [request_features(belief, each) for each in requests]
    return trained(name).scores(table_features(belief), rows, len(belief.others))
