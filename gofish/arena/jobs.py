"""A share of a round, as one referee plays it."""

import gc
from collections import Counter
from typing import NamedTuple

from gofish.arena.arena_game import ArenaGame, MatchTerms, Pair
from gofish.arena.conduct import MOST_STOPS, Conduct
from gofish.arena.entrants import Entrant
from gofish.arena.faults import Fault
from gofish.arena.guests import Guest, Steps
from gofish.arena.match import Match

Shares = dict[tuple[str, str], list[float]]
"""For a challenger and a rival, the challenger's mean share of each deal."""


class Job(NamedTuple):
    pairs: tuple[Pair, ...]
    terms: MatchTerms
    deals: range
    stops: Counter[str]
    """How often each bot has been stopped so far."""

    @property
    def guests(self) -> dict[str, Entrant]:
        return {each.name: each for pair in self.pairs for each in pair if not each.is_built_in}


class Played(NamedTuple):
    shares: Shares
    conduct: dict[str, Conduct]


def collect_seldom() -> None:
    """For a referee. Its many games outlive the collector's looks, which then find nothing."""
    gc.set_threshold(50_000)


def play_job(job: Job, loaded: dict[str, Guest]) -> Steps[Played]:
    """`loaded` holds the guests whose interpreters are still there from earlier jobs."""
    guests = {name: loaded.setdefault(name, Guest(each)) for name, each in job.guests.items()}
    for name, guest in guests.items():
        guest.stops = 0
        guest.side_by_side &= not job.stops[name]
    played = Played({}, {each.name: Conduct() for pair in job.pairs for each in pair})

    def is_out(entrant: Entrant) -> bool:
        name = entrant.name
        stops = job.stops[name] + guests[name].stops if name in guests else 0
        return stops >= MOST_STOPS or bool(played.conduct[name].load_fault)

    for pair in job.pairs:
        match = Match(pair, guests, job.terms, job.deals)
        by_seat = [[0.0] * job.terms.players for _ in job.deals]
        try:
            while not (match.is_over or any(map(is_out, pair))):
                for game in (yield from match.play_on()):
                    by_seat[game.deal - job.deals.start][game.own] = game.share
                    _note_fault(game, played.conduct)
        except Fault as fault:
            played.conduct[fault.bot].load_fault = fault
        played.shares[pair[0].name, pair[1].name] = [sum(deal) / len(deal) for deal in by_seat]
    for name, guest in guests.items():
        played.conduct[name].stops, played.conduct[name].printed = guest.stops, guest.take_printed()
    return played


def _note_fault(game: ArenaGame, conduct: dict[str, Conduct]) -> None:
    if fault := game.fault:
        when = [game.deal, *(each.stream for each in game.entrants)]
        (rival,) = {each.name for each in game.pair} - {fault.bot}
        conduct[fault.bot].forfeit(rival)
        conduct[fault.bot].note([(when, fault)])
