"""The standings after the rounds that a tournament has finished."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations
from statistics import fmean

from gofish.arena.arena_game import MatchTerms
from gofish.arena.conduct import Conduct
from gofish.arena.jobs import Shares
from gofish.arena.scores import Score, compare
from gofish.arena.tournament import Tournament

PODIUM = 3
TIE_DIGITS = 9  # Scores this close differ only by rounding.
_COURSE_SITE = re.compile(r"_\d+_assignsubmission_\w*")  # Moodle adds it to a student's folder.
_NOT_CALLED_OUT = re.compile(r"(/my_bot)?\.py(?= #|$)")


@dataclass(frozen=True)
class Standing:
    name: str
    conduct: Conduct
    score: Score | None = None
    """Its mean against every other bot; None if it did not play."""
    rank: int | None = None
    """By score alone. Equal scores share one."""
    places: tuple[int, int] | None = None
    """The best and the worst that it may deserve."""
    level_with: list[str] = field(default_factory=list)
    same_code_as: list[str] = field(default_factory=list)
    title: str = ""
    """Its name as a class would call it out."""
    forfeits: int = 0

    @property
    def place(self) -> str:
        return "\N{EN DASH}".join(map(str, dict.fromkeys(self.places or ())))

    @property
    def label(self) -> str:
        return _COURSE_SITE.sub("", self.name)


@dataclass(frozen=True)
class Results:
    terms: MatchTerms
    deals: int
    standings: list[Standing]
    """Highest score first."""
    scores: dict[tuple[str, str], Score]
    rounds_played: int
    rounds: int

    @classmethod
    def of(cls, tournament: Tournament) -> "Results":
        shares, conduct, entrants = _shares(tournament), tournament.conduct, tournament.entrants
        ranked = rank(shares, conduct)
        absent = sorted(conduct.keys() - {each.name for each in ranked})
        standings, titles = [], _titles(entrants)
        for each in ranked + [Standing(name, conduct[name]) for name in absent]:
            entrant = entrants[each.name]
            copies = [name for name, it in entrants.items() if it.is_copy_of(entrant)]
            title, lost = titles[each.name], _forfeits(each.name, tournament, shares)
            standings.append(replace(each, same_code_as=sorted(copies), title=title, forfeits=lost))
        scores = {pair: Score.of(deals) for pair, deals in shares.items()}
        rounds = tournament.rounds_played, tournament.rounds
        return cls(tournament.terms, tournament.played, standings, scores, *rounds)

    @property
    def played(self) -> list[Standing]:
        return [each for each in self.standings if each.score]

    @property
    def podium(self) -> list[Standing]:
        return self.played[:PODIUM]

    @property
    def copies(self) -> list[list[str]]:
        """Each group of identical entrants."""
        labels = {each.name: each.label for each in self.standings}
        groups = {(*sorted([it.name, *it.same_code_as]),) for it in self.standings}
        return [[labels[name] for name in group] for group in sorted(groups) if len(group) > 1]

    def next_after(self, standing: Standing) -> Standing | None:
        following = self.played[self.played.index(standing) + 1 :]
        return following[0] if following else None


def rank(shares: Shares, conduct: Mapping[str, Conduct]) -> list[Standing]:
    rows: dict[str, list[Sequence[float]]] = {}
    for (bot, _), deals in shares.items():
        rows.setdefault(bot, []).append(deals)
    means = {bot: [fmean(deal) for deal in zip(*row, strict=True)] for bot, row in rows.items()}
    scores = {bot: Score.of(means[bot], len(row)) for bot, row in rows.items()}
    percents = {bot: round(score.percent, TIE_DIGITS) for bot, score in scores.items()}
    names = sorted(scores, key=lambda bot: (-percents[bot], bot))
    pairs = list(combinations(names, 2))
    ahead = {(a, b) for a, b in pairs if compare(means[a], means[b], len(pairs), len(names) - 1)}
    standings = []
    for bot in names:
        by_score = 1 + sum(percent > percents[bot] for percent in percents.values())
        best = 1 + sum((other, bot) in ahead for other in names)
        level = [b for b in names if b != bot and (b, bot) not in ahead and (bot, b) not in ahead]
        places = best, best + len(level)
        standings.append(Standing(bot, conduct[bot], scores[bot], by_score, places, level))
    return standings


def _titles(names: Iterable[str]) -> dict[str, str]:
    """Two that would be alike keep their whole names."""
    short = {name: _NOT_CALLED_OUT.sub("", _COURSE_SITE.sub("", name)) or name for name in names}
    count = Counter(short.values())
    return {name: title if count[title] == 1 else name for name, title in short.items()}


def _forfeits(bot: str, tournament: Tournament, counted: Shares) -> int:
    """As the scores have them. What was played before a withdrawal depends on the workers' pace."""
    conduct = tournament.conduct
    if conduct[bot].withdrawn:
        matches = sum(bot in pair and pair in counted for pair in tournament.shares)
        return matches * tournament.played * tournament.terms.players
    return sum(
        games
        for rival, games in conduct[bot].forfeited_to.items()
        if (bot, rival) in counted and not conduct[rival].withdrawn
    )


def _shares(tournament: Tournament) -> Shares:
    """A withdrawn bot loses the games that it had played too, so that every rival gains alike."""
    shares, conduct, deals = {}, tournament.conduct, tournament.played
    for (one, other), ours in tournament.shares.items():
        if conduct[one].load_fault or conduct[other].load_fault or not deals:
            continue
        theirs = [1 - share for share in ours]
        if conduct[one].withdrawn or conduct[other].withdrawn:
            ours, theirs = ([float(not conduct[bot].withdrawn)] * deals for bot in (one, other))
        shares[one, other] = ours
        if tournament.terms.players == 2:
            shares[other, one] = theirs
    return shares
