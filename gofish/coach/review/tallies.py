"""Counts each seat's verdicts and its luck, the same on the page and in the terminal."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.coach.review import wording
from gofish.coach.review.analysis import Review
from gofish.coach.review.findings import Finding
from gofish.coach.review.verdicts import Verdict
from gofish.engine.events import Drew, Gave, Showed


class Luck(NamedTuple):
    requests: int
    hits: int
    expected_hits: float
    draws: int
    lucky_draws: int
    expected_lucky_draws: float


def skill(review: Review, findings: Sequence[Finding]) -> list[str]:
    """One line for each seat whose requests are judged."""
    lines = []
    for seat in review.judged:
        if verdicts := [findings[s].verdict for s in review.own_steps(seat) if s < len(findings)]:
            doubtful, errors = verdicts.count(Verdict.DOUBTFUL), verdicts.count(Verdict.ERROR)
            lines.append(wording.skill(seat, len(verdicts), doubtful, errors, review.names.at(0)))
    return lines


def luck(review: Review, findings: Sequence[Finding], seat: int) -> Luck:
    def steps_with(*kinds: type) -> list[int]:
        return [s for s in own if any(isinstance(m.event, kinds) for m in review.moments(s))]

    own = [finding.step for finding in findings[review.scripted :] if finding.seat == seat]
    draws = steps_with(Drew, Showed)
    return Luck(
        requests=len(own),
        hits=len(steps_with(Gave)),
        expected_hits=sum(findings[step].chance for step in own),
        draws=len(draws),
        lucky_draws=len(steps_with(Showed)),
        expected_lucky_draws=sum(findings[step].lucky_chance for step in draws),
    )


def luck_rows(review: Review, findings: Sequence[Finding]) -> list[list[str]]:
    """A table of each seat's luck, with its headings first."""
    rows = [wording.luck_headings()]
    for seat, name in enumerate(review.names.seats):
        its = luck(review, findings, seat)
        hits = wording.against_expected(its.hits, its.expected_hits)
        name = wording.one_then_another(review.names.at(0).seats[seat], name)
        rows.append(
            [name, hits, wording.against_expected(its.lucky_draws, its.expected_lucky_draws)]
        )
    return rows if review.game.rules.lucky_draw else [row[:-1] for row in rows]
