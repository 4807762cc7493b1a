"""Joins the public clues to a seat's own cards: what is sure, and how likely the rest is."""

from functools import cached_property

from gofish.bots.knowledge.clues import ClueCache, Clues
from gofish.engine.cards import RANKS
from gofish.engine.view import Request, View

# Rounds of proportional fitting; more move no estimate by a point.
FITTING_ROUNDS = 6
# An estimate never claims what only a proof may.
DOUBT = 0.01


class Belief:
    """What one seat believes about the other hands. Lists are indexed by `Rank.order`."""

    def __init__(self, view: View, clues: Clues | None = None) -> None:
        self.view = view
        self.clues = clues = clues or ClueCache().clues(view)
        self.others = [seat for seat in range(view.players) if seat != view.seat]
        self.held = [0] * len(RANKS)
        for card in view.hand:
            self.held[card.rank.order] += 1
        self.unseen = [0] * len(RANKS)
        """Copies that are in the pond or among the hidden cards of other hands."""
        for rank in range(view.rules.ranks):
            proven = sum([clues.hands[seat].proven[rank] for seat in self.others])
            self.unseen[rank] = view.rules.copies - clues.booked[rank] - self.held[rank] - proven

    def sure_hit(self, request: Request) -> bool:
        """Whether the seat is proven to hold the rank, or nothing else has room for it."""
        target, rank = request.target, request.rank.order
        if self.clues.hands[target].proven[rank]:
            return True
        elsewhere = sum([self.most_hidden(seat, rank) for seat in self.others if seat != target])
        return self.unseen[rank] > self.view.pond_size + elsewhere

    def sure_miss(self, request: Request) -> bool:
        target, rank = request.target, request.rank.order
        return not (self.clues.hands[target].proven[rank] or self.most_hidden(target, rank))

    def open_requests(self) -> list[Request]:
        """The legal requests not known to fail, or all of them if every one is."""
        legal = self.view.legal
        return [request for request in legal if not self.sure_miss(request)] or list(legal)

    def chance(self, request: Request) -> float:
        """The chance of a hit. It is exactly 1 or 0 only when that is proven."""
        if self.sure_hit(request):
            return 1.0
        if self.sure_miss(request):
            return 0.0
        rank = request.rank.order
        expected, copies = self.expected[request.target][rank], self.unseen[rank]
        if self.view.rules.book_size == 2:
            estimate = expected  # No hand keeps two of a rank.
        else:
            estimate = 1 - (1 - expected / copies) ** copies
        return min(max(estimate, DOUBT), 1 - DOUBT)

    @cached_property
    def expected(self) -> dict[int, list[float]]:
        """For each other seat, the expected copies of each rank among its hidden cards."""
        return dict(zip(self.others, self._shares, strict=False))

    @property
    def in_pond(self) -> list[float]:
        """The expected copies of each rank in the pond."""
        return self._shares[-1]

    @cached_property
    def _shares(self) -> list[list[float]]:
        """The unseen copies, shared out among the other hands and then the pond.

        Shares start from the room each hand has for a rank. They are then scaled
        in turn to the unseen copies of each rank and to the true size of each hand.
        """
        hands, ranks = self.clues.hands, range(len(RANKS))
        rows = [
            [hands[seat].room[rank] if self.most_hidden(seat, rank) else 0.0 for rank in ranks]
            for seat in self.others
        ]
        rows.append([float(self.view.pond_size)] * len(RANKS))
        sizes = [hands[seat].hidden for seat in self.others] + [self.view.pond_size]
        rows = self._fit_ranks(rows)
        for _ in range(FITTING_ROUNDS):
            scales = [size / (sum(row) or 1.0) for row, size in zip(rows, sizes, strict=True)]
            rows = [[share * by for share in row] for row, by in zip(rows, scales, strict=True)]
            rows = self._fit_ranks(rows)
        return rows

    def _fit_ranks(self, rows: list[list[float]]) -> list[list[float]]:
        sums = map(sum, zip(*rows, strict=True))
        scales = [copies / (total or 1.0) for copies, total in zip(self.unseen, sums, strict=True)]
        return [[share * by for share, by in zip(row, scales, strict=True)] for row in rows]

    def most_hidden(self, seat: int, rank: int) -> int:
        """How many of the seat's hidden cards could be the rank."""
        hand = self.clues.hands[seat]
        short_of_a_book = self.view.rules.book_size - 1 - hand.proven[rank]
        return min(hand.possible[rank], self.unseen[rank], short_of_a_book)
