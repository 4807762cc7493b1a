"""Plays in rounds, each with every pairing. It hands out jobs, and gathers them in any order."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations, count

from gofish.arena.arena_game import MatchTerms, Pair
from gofish.arena.conduct import MOST_STOPS, Conduct
from gofish.arena.entrants import Entrant
from gofish.arena.jobs import Job, Played, Shares

FIRST_ROUND = 10  # Games for each pairing, at least.
LONGEST_JOB = 200  # Games for each pairing.
JOBS_A_WORKER = 4
"""Long jobs need fewer messages, but with fewer than this the work would not share out evenly."""


def every_pairing(entrants: Sequence[Entrant], players: int) -> list[Pair]:
    pairs = list(combinations(entrants, 2))
    if players == 2:  # One match gives both bots' scores.
        return pairs
    return [each for pair in pairs for each in (pair, (pair[1], pair[0]))]


def round_ends(deals: int, pairings: int, players: int) -> Iterator[int]:
    """The deals played after each. Rounds grow, since it takes ever more deals to move a score."""
    with_few_pairings = min(LONGEST_JOB // (pairings * players), deals // 10)
    step, played = max(FIRST_ROUND // players, with_few_pairings, 1), 0
    for size in count(step, step):
        played += size
        yield min(played, deals)
        if played >= deals:
            return


@dataclass
class _Round:
    deals: range
    waiting: list[tuple[list[Pair], range]]
    under_way: int = 0
    played: list[tuple[Job, Played]] = field(default_factory=list)


class Tournament:
    """Its `shares` and `conduct` are those of the finished rounds, which have `played` deals."""

    def __init__(
        self, pairs: Sequence[Pair], terms: MatchTerms, deals: int, hosts: int = 1, workers: int = 1
    ) -> None:
        """A job has one bot meet so many `hosts`, who stay for the next job. Few need loading."""
        self.terms, self.deals, self.played = terms, deals, 0
        self.entrants = {each.name: each for pair in pairs for each in pair}
        self.shares: Shares = {(one.name, other.name): [] for one, other in pairs}
        self.conduct = {name: Conduct() for name in self.entrants}
        self._ends = list(round_ends(deals, len(pairs), terms.players))
        self._slates = _slates(pairs, list(self.entrants), hosts)
        fair_share = deals * len(self._slates) // (workers * JOBS_A_WORKER)
        self._deals_a_job = max(min(LONGEST_JOB // terms.players, fair_share), 1)
        self._open: list[_Round] = []
        self._stops = Counter[str]()
        """In the open rounds."""

    @property
    def rounds(self) -> int:
        return len(self._ends)

    @property
    def rounds_played(self) -> int:
        return sum(end <= self.played for end in self._ends)

    @property
    def progress(self) -> float:
        """The share of all its games."""
        deals = sum(len(job.deals) * len(played.shares) for job, played in self._lately())
        return (self.played + deals / len(self.shares)) / self.deals

    def stops_of(self, bot: str) -> int:
        return self.conduct[bot].stops + self._stops[bot]

    def next_job(self, busy: Collection[str] = ()) -> Job | None:
        """None if every game is handed out, or the next ones all need a busy bot."""
        # No sooner, or its jobs would take the bots that the last of this round are waiting for.
        if not (self._open and self._open[-1].waiting):
            self._open_round()
        return self._hand_out(busy) if self._open else None

    def note(self, job: Job, played: Played) -> None:
        its_round = next(each for each in self._open if job.deals.start in each.deals)
        its_round.under_way -= 1
        its_round.played.append((job, played))
        for name, conduct in played.conduct.items():  # A bot that is out is so at once.
            self._stops[name] += conduct.stops
            known = self.conduct[name]
            known.load_fault = known.load_fault or conduct.load_fault
            known.withdrawn = self.stops_of(name) >= MOST_STOPS or known.withdrawn
            if known.withdrawn:
                known.note(conduct.earliest)
        while self._open and not (self._open[0].waiting or self._open[0].under_way):
            self._finish(self._open.pop(0))

    def _lately(self) -> list[tuple[Job, Played]]:
        return [done for each in self._open for done in each.played]

    def _open_round(self) -> None:
        start = self._open[-1].deals.stop if self._open else self.played
        if end := next((end for end in self._ends if end > start), None):
            deals, size = range(start, end), self._deals_a_job
            parts = [deals[at : at + size] for at in range(0, len(deals), size)]
            waiting = [(slate, part) for slate in self._slates for part in parts]
            self._open.append(_Round(deals, waiting))

    def _hand_out(self, busy: Collection[str]) -> Job | None:
        latest = self._open[-1]
        for place, (slate, deals) in enumerate(latest.waiting):
            pairs = tuple(filter(self._is_on, slate))
            if not any(one.name in busy or other.name in busy for one, other in pairs):
                del latest.waiting[place]
                latest.under_way += 1
                stops = {bot.name: self.stops_of(bot.name) for pair in pairs for bot in pair}
                return Job(pairs, self.terms, deals, Counter(stops))
        return None

    def _is_on(self, pair: Pair) -> bool:
        return not (self.conduct[pair[0].name].is_out or self.conduct[pair[1].name].is_out)

    def _finish(self, finished: _Round) -> None:
        for _, played in sorted(finished.played, key=lambda done: _order(*done)):
            for pair, shares in played.shares.items():
                self.shares[pair] += shares
            for name, conduct in played.conduct.items():
                self.conduct[name].add(conduct)
                self._stops[name] -= conduct.stops
        self.played = finished.deals.stop


def _order(job: Job, played: Played) -> tuple[int, list[tuple[str, str]]]:
    return job.deals.start, list(played.shares)


def _slates(pairs: Sequence[Pair], names: list[str], hosts: int) -> list[list[Pair]]:
    slates: dict[tuple[int, int], list[Pair]] = defaultdict(list)
    for pair in pairs:
        host, visitor = sorted(names.index(each.name) for each in pair)
        slates[host // hosts, visitor].append(pair)
    return [slates[key] for key in sorted(slates)]
