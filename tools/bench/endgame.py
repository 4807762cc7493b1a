"""What the expert would gain in two-seat Classic by solving the last five cards of the pond."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from math import comb, prod
from statistics import fmean

from gofish import Game, Request, View, make_bot
from gofish.bots.base import TIE_DIGITS
from gofish.bots.expert import ExpertBot
from gofish.bots.knowledge import Belief
from gofish.bots.knowledge.belief import DOUBT
from gofish.bots.knowledge.judgement import merits
from gofish.engine.cards import COPIES
from tools.bench import Figures
from tools.bench.person import FIRST_DEAL
from tools.bench.playing_on import in_points, share_of_win

LAST_CARDS = 5  # Fewer than a hand, so that a refill takes the whole pond.
DEALS = 1500
RIVALS = ("sharp", "memory")

Split = tuple[int, int, int]
"""The copies of one rank that the seat on turn, its rival and the pond hold."""


def chance_to_win(splits: Iterable[Split], lead: int) -> float:
    """For the seat on turn, so many books ahead, if both see both hands and play perfectly."""
    left = []
    for mine, theirs, pond in splits:
        lead += (mine == COPIES) - (theirs == COPIES)
        if mine + theirs + pond and COPIES not in (mine, theirs):
            left.append((mine, theirs, pond))
    return _solve(tuple(sorted(left)), lead)


@cache
def _solve(splits: tuple[Split, ...], lead: int) -> float:
    if not any(pond for _, _, pond in splits):
        return float(lead + len(splits) > 0)  # Every request hits, and 13 books cannot tie.
    if not any(mine for mine, _, _ in splits):
        return chance_to_win([(pond, theirs, 0) for _, theirs, pond in splits], lead)
    if not any(theirs for _, theirs, _ in splits):
        return chance_to_win([(mine, pond, 0) for mine, _, pond in splits], lead)
    return max(_after_asking(splits, each, lead) for each in set(splits) if each[0])


@cache
def _after_asking(splits: tuple[Split, ...], split: Split, lead: int) -> float:
    asked = splits.index(split)
    mine, theirs, pond = split
    if theirs:
        return chance_to_win(_with(splits, asked, (mine + theirs, 0, pond)), lead)
    outcomes = []
    for drawn, (mine, theirs, pond) in enumerate(splits):
        if not pond:
            continue
        after = _with(splits, drawn, (mine + 1, theirs, pond - 1))
        if drawn == asked:
            outcomes += pond * [chance_to_win(after, lead)]
        else:
            turned = [(theirs, mine, pond) for mine, theirs, pond in after]
            outcomes += pond * [1 - chance_to_win(turned, -lead)]
    return fmean(outcomes)


def _with(splits: tuple[Split, ...], index: int, split: Split) -> list[Split]:
    return [*splits[:index], split, *splits[index + 1 :]]


def possible_tables(belief: Belief) -> Iterator[tuple[list[Split], float]]:
    """Each way in which the unseen cards can lie, rank by rank, with its weight."""
    (rival,) = belief.others
    choices = []
    for rank, unseen in enumerate(belief.unseen):
        proven = belief.clues.hands[rival].proven[rank]
        share = min(max(belief.in_pond[rank] / (unseen or 1), DOUBT), 1 - DOUBT)
        choices.append(
            {
                (belief.held[rank], proven + hidden, unseen - hidden): comb(unseen, hidden)
                * share ** (unseen - hidden)
                * (1 - share) ** hidden
                for hidden in range(belief.most_hidden(rival, rank) + 1)
            }
        )
    for splits in product(*choices):
        if sum(pond for _, _, pond in splits) == belief.view.pond_size:
            yield [*splits], prod(map(dict.__getitem__, choices, splits))


class Solver(ExpertBot):
    """The expert, which near the end only breaks the ties among the requests that solve best."""

    def _choose(self, view: View) -> Request:
        if not 0 < view.pond_size <= LAST_CARDS:
            return super()._choose(view)
        belief = self._belief(view)
        lead = len(view.books[view.seat]) - len(view.books[1 - view.seat])
        chances = dict.fromkeys(view.legal, 0.0)
        tables = [*possible_tables(belief)]
        total = sum(weight for _, weight in tables)
        for splits, weight in tables:
            unbooked = tuple(sorted(filter(any, splits)))
            for request in view.legal:
                asked = splits[request.rank.order]
                chances[request] += weight / total * _after_asking(unbooked, asked, lead)
        best = max(chances.values())
        tied = [each for each in view.legal if not round(best - chances[each], TIE_DIGITS)]
        return self._best(view, tied, merits(belief).__getitem__)


def gain(rival: str, deal: int) -> float:
    """The solver's share of the win less the expert's, with the deal played from both seats."""

    def share(bot: ExpertBot, seat: int) -> float:
        players = [bot if each == seat else make_bot(rival, deal) for each in (0, 1)]
        return share_of_win(Game(seed=deal), players, seat)

    return fmean(share(Solver(deal), seat) - share(ExpertBot(deal), seat) for seat in (0, 1))


def report() -> Figures:
    deals = range(FIRST_DEAL, FIRST_DEAL + DEALS)
    with ProcessPoolExecutor() as pool:
        for rival in RIVALS:
            gains = list(pool.map(gain, [rival] * DEALS, deals, chunksize=50))
            points = "{:+.1f} ±{:.1f}".format(*in_points(gains))
            yield f"classic, {DEALS:,} deals against {rival}: the gain from solving", points
