"""Hands out the pairings as jobs and gathers what was played, in whatever order it comes."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import NamedTuple

from gofish.arena.entrants import Entrant
from gofish.arena.guests import Fault, Steps
from gofish.arena.match import MatchTerms, Pair, guests_of, play_game

MOST_STOPS = 10
"""A bot that has to be stopped so often is withdrawn, or one that hangs could take hours."""
KEPT_FAULTS = 3
GROUP = 8
"""So many bots meet all the others before the next do, so that few need to be loaded at once."""

When = tuple[int, ...]
"""Orders games by deal, and then by nothing that a name or the order of entry could change."""


class Job(NamedTuple):
    pair: Pair
    terms: MatchTerms
    deals: range
    stops: Counter[str]
    """Those of its two bots so far."""


@dataclass
class Conduct:
    """All that went wrong with one bot."""

    forfeits: int = 0
    stops: int = 0
    printed: str = ""
    load_fault: Fault | None = None
    earliest: dict[str, tuple[When, Fault]] = field(default_factory=dict)
    """For each of its first few problems."""

    @property
    def withdrawn(self) -> bool:
        return self.stops >= MOST_STOPS

    @property
    def faults(self) -> list[Fault]:
        return (
            [self.load_fault] if self.load_fault else [each for _, each in self.earliest.values()]
        )

    def note(self, faults: Iterable[tuple[When, Fault]]) -> None:
        known, self.earliest = [*self.earliest.values(), *faults], {}
        for when, fault in sorted(known, key=lambda each: each[0]):
            if len(self.earliest) < KEPT_FAULTS:
                self.earliest.setdefault(fault.problem, (when, fault))

    def add(self, other: "Conduct") -> None:
        self.forfeits += other.forfeits
        self.stops += other.stops
        self.printed = self.printed or other.printed
        self.load_fault = self.load_fault or other.load_fault
        self.note(other.earliest.values())


class Played(NamedTuple):
    shares: dict[int, float]
    """The challenger's mean share, by deal."""
    conduct: dict[str, Conduct]


def play_job(job: Job) -> Steps[Played]:
    guests, seats = guests_of(job.pair), job.terms.players
    shares: dict[int, float] = defaultdict(float)
    conduct = {each.name: Conduct() for each in job.pair}
    for deal, seat in product(job.deals, range(seats)):
        try:
            outcome = yield from play_game(job.pair, guests, job.terms, deal, seat)
        except Fault as fault:
            conduct[fault.bot].load_fault = fault
            break
        shares[deal] += outcome.share / seats
        if outcome.fault:
            when = (deal, *(job.pair[each != seat].stream for each in range(seats)))
            conduct[outcome.fault.bot].forfeits += 1
            conduct[outcome.fault.bot].note([(when, outcome.fault)])
        if any(job.stops[name] + guest.stops >= MOST_STOPS for name, guest in guests.items()):
            break
    for name, guest in guests.items():
        conduct[name].stops, conduct[name].printed = guest.stops, guest.printed
    return Played(shares, conduct)


def every_pairing(entrants: Sequence[Entrant], players: int) -> list[Pair]:
    places = sorted(combinations(range(len(entrants)), 2), key=lambda p: (p[0] // GROUP, p[1]))
    pairs = [(entrants[one], entrants[other]) for one, other in places]
    if players == 2:  # One match gives both bots' scores.
        return pairs
    return [each for pair in pairs for each in (pair, (pair[1], pair[0]))]


class Tournament:
    def __init__(
        self, pairs: Sequence[Pair], terms: MatchTerms, deals: int, deals_a_job: int
    ) -> None:
        self.terms, self.deals = terms, deals
        self.shares: dict[Pair, dict[int, float]] = {pair: {} for pair in pairs}
        self.conduct = {each.name: Conduct() for pair in pairs for each in pair}
        self._deals_a_job = deals_a_job
        self._next_deal = dict.fromkeys(pairs, 0)

    @property
    def progress(self) -> float:
        left = [self.deals - len(self.shares[pair]) for pair in self.shares if self._is_on(pair)]
        return 1 - sum(left) / (self.deals * len(self.shares))

    def next_job(self, busy: Collection[str] = ()) -> Job | None:
        """None if every game is handed out, or needs one of the busy bots."""
        for pair, first in self._next_deal.items():
            if first < self.deals and self._is_on(pair) and not any(e.name in busy for e in pair):
                self._next_deal[pair] = end = min(first + self._deals_a_job, self.deals)
                stops = Counter({each.name: self.conduct[each.name].stops for each in pair})
                return Job(pair, self.terms, range(first, end), stops)
        return None

    def note(self, job: Job, played: Played) -> None:
        self.shares[job.pair].update(played.shares)
        for name, conduct in played.conduct.items():
            self.conduct[name].add(conduct)

    def _is_on(self, pair: Pair) -> bool:
        both = [self.conduct[each.name] for each in pair]
        return not any(each.load_fault or each.withdrawn for each in both)
