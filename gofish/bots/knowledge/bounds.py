"""The fewest and the most copies that each hand can hold, by counting all that a seat has seen.

This proves a little more than `Belief`, whose answers the bots' choices depend on.
"""

from gofish.bots.knowledge.belief import Belief
from gofish.engine.cards import RANKS, Rank
from gofish.engine.view import Request


class Bounds:
    """A table of the unseen cards, with a row for each other hand and a last one for the pond.

    A row must add up to its hidden cards, and a column to its rank's unseen copies. Each cell's
    range is narrowed by the others in its row and its column until none changes.
    """

    def __init__(self, belief: Belief) -> None:
        self._belief = belief
        hands, pond = belief.clues.hands, belief.view.pond_size
        ranks = range(len(RANKS))
        self._most = [[belief.most_hidden(seat, rank) for rank in ranks] for seat in belief.others]
        self._most.append([min(copies, pond) for copies in belief.unseen])
        self._least = [[0] * len(RANKS) for _ in self._most]
        sizes = [*(hands[seat].hidden for seat in belief.others), pond]
        rows = range(len(sizes))
        lines = [([(row, rank) for rank in ranks], sizes[row]) for row in rows]
        lines += [([(row, rank) for row in rows], belief.unseen[rank]) for rank in ranks]
        while sum(self._narrow(cells, total) for cells, total in lines):
            pass

    def of(self, seat: int, rank: Rank) -> tuple[int, int]:
        """For another seat's whole hand."""
        row = self._belief.others.index(seat)
        proven = self._belief.clues.hands[seat].proven[rank.order]
        return proven + self._least[row][rank.order], proven + self._most[row][rank.order]

    def least_in_pond(self, rank: Rank) -> int:
        return self._least[-1][rank.order]

    def sure_hit(self, request: Request) -> bool:
        return self.of(request.target, request.rank)[0] > 0

    def sure_miss(self, request: Request) -> bool:
        return self.of(request.target, request.rank)[1] == 0

    def _narrow(self, cells: list[tuple[int, int]], total: int) -> bool:
        """Whether any of these cells, which add up to `total`, got a narrower range."""
        least, most = self._least, self._most
        to_place = total - sum([least[row][rank] for row, rank in cells])
        spare_room = sum([most[row][rank] for row, rank in cells]) - total
        narrowed = False
        for row, rank in cells:
            low, high = least[row][rank], most[row][rank]
            if high - low > min(to_place, spare_room) >= 0:
                least[row][rank] = max(low, high - spare_room)
                most[row][rank] = min(high, low + to_place)
                narrowed = True
        return narrowed
