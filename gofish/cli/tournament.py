"""Every pairing of some bots, with the same result however many workers share the work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, permutations

from gofish.arena.match import Fault, Score, Terms
from gofish.cli.workers import Job, run_jobs
from gofish.errors import GoFishError

DEALS_PER_JOB = 20

Pair = tuple[str, str]


@dataclass
class Standings:
    scores: dict[Pair, Score] = field(default_factory=dict)
    """The first of each pair against the second. A match with a fault has no score."""
    faults: dict[str, Fault] = field(default_factory=dict)
    """Each faulty bot's first."""


def pairings(bots: Sequence[str], players: int) -> list[Pair]:
    # With two seats, one match gives both bots' scores.
    return list(combinations(bots, 2) if players == 2 else permutations(bots, 2))


def tournament(
    pairs: Sequence[Pair],
    terms: Terms,
    deals: int,
    workers: int,
    limit: float,
    advance: Callable[[int], None] = lambda _: None,
) -> Standings:
    shares: dict[Pair, list[float]] = {pair: [] for pair in pairs}
    faults: dict[Pair, dict[int, Fault]] = {pair: {} for pair in pairs}
    # Every match starts early, so that a bot that will not load is reported at once.
    jobs = (
        Job(*pair, range(first, min(first + DEALS_PER_JOB, deals)))
        for first in range(0, deals, DEALS_PER_JOB)
        for pair in pairs
        if not faults[pair]
    )
    for job, answer in run_jobs(jobs, terms, workers, limit):
        pair = job.challenger, job.rival
        if isinstance(answer, GoFishError):
            raise answer
        if isinstance(answer, Fault):
            faults[pair][job.deals.start] = answer
        else:
            shares[pair] += answer
        advance(len(job.deals))

    standings = Standings()
    for pair in pairs:
        if faults[pair]:
            earliest = faults[pair][min(faults[pair])]
            standings.faults.setdefault(earliest.bot, earliest)
            continue
        standings.scores[pair] = score = Score.of(sorted(shares[pair]))
        if terms.players == 2:
            standings.scores[pair[1], pair[0]] = Score(100 - score.percent, score.margin)
    return standings
