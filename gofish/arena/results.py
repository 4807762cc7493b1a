"""The standings of a tournament that has ended, and what is said of them in every report."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from statistics import fmean

from gofish.arena.match import MatchTerms
from gofish.arena.scores import Score, is_ahead
from gofish.arena.tournament import MOST_STOPS, Conduct, Tournament
from gofish.engine.rules import make_rules
from gofish.text.phrases import listed

NAMED = 3  # More bots than this are counted, where they would be listed.
ABOUT_LEVEL = (
    "Bots that these deals cannot tell apart are level, and share a range of places."
    " That allows for the number of comparisons, so level bots' intervals need not overlap."
    " More deals tell more apart."
)
Shares = Mapping[tuple[str, str], Sequence[float]]
"""For each bot and rival, the bot's share of each deal."""


@dataclass(frozen=True)
class Standing:
    name: str
    conduct: Conduct
    score: Score | None = None
    """Its mean against every other bot; None if it did not play."""
    places: tuple[int, int] | None = None
    """The best and the worst that it may deserve."""
    level_with: list[str] = field(default_factory=list)

    @property
    def place(self) -> str:
        return "\N{EN DASH}".join(map(str, dict.fromkeys(self.places or ())))

    @property
    def level(self) -> str:
        others = self.level_with
        return ", ".join(others) if len(others) <= NAMED else f"{len(others)} others"

    @property
    def penalty(self) -> str:
        conduct = self.conduct
        if conduct.load_fault:
            return "It did not play."
        if conduct.withdrawn:
            return f"It was stopped {MOST_STOPS} times, and so loses all its games."
        if conduct.forfeits:
            return f"It lost {_counted(conduct.forfeits, 'game')} by its errors."
        return ""


@dataclass(frozen=True)
class Results:
    terms: MatchTerms
    deals: int
    standings: list[Standing]
    """Highest score first."""
    scores: dict[tuple[str, str], Score]

    @classmethod
    def of(cls, tournament: Tournament) -> "Results":
        shares, conduct = _shares(tournament), tournament.conduct
        ranked = rank(shares, conduct)
        absent = sorted(conduct.keys() - {each.name for each in ranked})
        standings = ranked + [Standing(name, conduct[name]) for name in absent]
        scores = {pair: Score.of(deals) for pair, deals in shares.items()}
        return cls(tournament.terms, tournament.deals, standings, scores)

    @property
    def played(self) -> list[Standing]:
        return [each for each in self.standings if each.score]

    @property
    def headline(self) -> str:
        leaders = [each.name for each in self.standings if each.places and each.places[0] == 1]
        if not leaders:
            return "No games were played."
        if len(leaders) == 1:
            return f"{leaders[0]} wins."
        if len(leaders) == len(self.played):
            return "No bot is clearly ahead."
        who = listed(leaders) if len(leaders) <= NAMED else f"{len(leaders)} bots"
        return f"{who} are level at the top."

    @property
    def trouble(self) -> str:
        absent = len(self.standings) - len(self.played)
        faulty = sum(bool(each.conduct.faults) for each in self.played)
        told = {"did not play": absent, "lost games by errors": faulty}
        return " ".join(
            f"{_counted(count, 'bot')} {what}." for what, count in told.items() if count
        )

    @property
    def table(self) -> str:
        terms = self.terms
        house = "".join(f", {rule} {str(value).lower()}" for rule, value in _house(terms).items())
        return (
            f"{_counted(self.deals, 'deal')} of {terms.rules} for {terms.players}{house},"
            f" seed {terms.seed}, each played from every seat."
        )

    @property
    def about_cross_table(self) -> str:
        others = self.terms.players - 1
        against = "the column" if others == 1 else f"{others} of the column"
        return f"The row's wins against {against}, in percent, with ties shared."


def rank(shares: Shares, conduct: Mapping[str, Conduct]) -> list[Standing]:
    rows: dict[str, list[Sequence[float]]] = {}
    for (bot, _), deals in shares.items():
        rows.setdefault(bot, []).append(deals)
    means = {bot: [fmean(deal) for deal in zip(*row, strict=True)] for bot, row in rows.items()}
    scores = {bot: Score.of(means[bot], len(row)) for bot, row in rows.items()}
    names = sorted(scores, key=lambda bot: (-scores[bot].percent, bot))
    ahead = {(a, b) for a, b in permutations(names, 2) if is_ahead(means[a], means[b], len(names))}
    standings = []
    for bot in names:
        best = 1 + sum((other, bot) in ahead for other in names)
        level = [b for b in names if b != bot and (b, bot) not in ahead and (bot, b) not in ahead]
        standings.append(Standing(bot, conduct[bot], scores[bot], (best, best + len(level)), level))
    return standings


def _shares(tournament: Tournament) -> Shares:
    """A withdrawn bot loses the games that it had played too, so that every rival gains alike."""
    shares, conduct, deals = {}, tournament.conduct, range(tournament.deals)
    for (challenger, rival), played in tournament.shares.items():
        one, other = challenger.name, rival.name
        if conduct[one].load_fault or conduct[other].load_fault:
            continue
        if conduct[one].withdrawn or conduct[other].withdrawn:
            ours, theirs = (
                [float(not conduct[bot].withdrawn)] * len(deals) for bot in (one, other)
            )
        else:
            ours = [played[deal] for deal in deals]
            theirs = [1 - share for share in ours]
        shares[one, other] = ours
        if tournament.terms.players == 2:
            shares[other, one] = theirs
    return shares


def _house(terms: MatchTerms) -> dict[str, int | bool]:
    return make_rules(terms.rules, terms.house, terms.players).house


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
