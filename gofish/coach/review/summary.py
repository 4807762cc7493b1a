"""What a review opens on: the turning point, each player's best request, and a thing to try."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gofish.coach import claims, hindsight
from gofish.coach import wording as coach
from gofish.coach.hindsight import Idea
from gofish.coach.review import summary_wording as wording
from gofish.coach.review.analysis import Review
from gofish.coach.review.findings import Finding
from gofish.coach.review.turning_point import cause, turning_point
from gofish.coach.review.verdicts import Verdict
from gofish.engine.events import Booked, Gave, Refilled
from gofish.narration.exchanges import tell_request

_IDEAS: dict[type, Idea] = {
    claims.AskedFor: "listen",
    claims.PondTooSmall: "count_pond",
    claims.MustHave: "count_pond",
    claims.HadNone: "ask_again",
    claims.DrewSince: "ask_again",
    claims.Holds: "hold_most",
    claims.AlreadyShown: "keep_secrets",
}


class Point(NamedTuple):
    topic: Literal["turning_point", "best_request", "next_time"]
    seat: int | None
    step: int
    said: tuple[hindsight.Remark, ...]
    idea: Idea | None = None


def summary(review: Review) -> list[Point]:
    points = [_turning_point(review)]
    for seat in review.judged:
        if steps := review.own_steps(seat):
            best = _best_request(review, seat, steps)
            points += [best, _next_time(review, seat, steps, best.step if best else steps[-1])]
    return [each for each in points if each]


def title(review: Review, point: Point) -> str:
    return wording.title(point.topic, point.seat, review.names.at(point.step + 1))


def lines(review: Review, point: Point) -> list[str]:
    """A thought on each."""
    names = review.names.at(point.step + 1)
    said = [wording.tell([each], names) for each in point.said]
    if point.idea:
        return list(filter(None, [*said, wording.idea(point.idea), _example(review, point)]))
    if isinstance(point.said[0], hindsight.LedFromTheDeal):
        return said
    moments = review.moments(point.step, review.asker(point.step))
    that_matter = [each for each in moments if not isinstance(each.event, Refilled)]
    return [tell_request(that_matter, names), *said]


def _example(review: Review, point: Point) -> str | None:
    comments = review.findings()[point.step].comments
    better = [each for each in comments if isinstance(each, claims.Prefers)]
    if point.idea in ("move_up", "keep_on") or not better:
        return None
    return wording.for_example(point.step, coach.tell(better[:1], review.names.at(point.step + 1)))


def _turning_point(review: Review) -> Point | None:
    if found := turning_point(review):
        step, turn = found
        why = cause(review, step, turn)
        return Point("turning_point", None, step, (turn,) if why is None else (turn, why))
    return None


def _best_request(review: Review, seat: int, steps: Sequence[int]) -> Point | None:
    """Of those that were well played, the one that won most and took the longest memory."""
    findings = review.findings()

    def worth(step: int) -> tuple[float, ...]:
        finding, events = findings[step], [each.event for each in review.moments(step)]
        return (
            finding.had_a_choice,
            isinstance(events[1], Gave),
            any(isinstance(event, Booked) and event.seat == seat for event in events),
            finding.clue_age,
            finding.chance,
        )

    well_played = [step for step in steps if findings[step].verdict is Verdict.BEST]
    if not well_played:
        return None
    best = max(well_played, key=worth)
    return Point("best_request", seat, best, (_praise(findings[best]),))


def _praise(finding: Finding) -> hindsight.Praise:
    if finding.chance < 1:
        return hindsight.AsAdvised(finding.chance)
    if finding.clue_age:
        return hindsight.Remembered(finding.request.target, finding.request.rank, finding.clue_age)
    return hindsight.Counted()


def _next_time(review: Review, seat: int, steps: Sequence[int], best: int) -> Point:
    """The idea that the worst request lacked. With none to better, the expert's way."""
    findings = review.findings()
    flags = (hindsight.Flags(seat, sum(findings[step].flagged for step in steps)),)

    def steps_with(kind: type) -> list[int]:
        return [step for step in steps if kind in map(type, findings[step].comments)]

    if departures := [step for step in steps_with(claims.Prefers) if findings[step].kind]:
        worst = max(departures, key=lambda step: _seriousness(findings[step]))
        return Point("next_time", seat, worst, flags, _idea_lacked(findings[worst]))
    if could_wait := [step for step in steps_with(claims.WouldShow) if findings[step].chance == 1]:
        return Point("next_time", seat, could_wait[0], flags, "wait")
    idea: Idea = "move_up" if seat in review.game.winners else "keep_on"
    return Point("next_time", seat, best, flags, idea)


def _idea_lacked(finding: Finding) -> Idea:
    """The comments end with the hint's reason, which matters most if that was a sure hit."""
    comments = finding.comments[::-1] if finding.sure_hits else finding.comments
    return next((_IDEAS[type(each)] for each in comments if type(each) in _IDEAS), "check_odds")


def _seriousness(finding: Finding) -> tuple[bool, bool, bool, float]:
    is_error = finding.verdict is Verdict.ERROR
    return is_error, finding.flagged, bool(finding.sure_hits), finding.shortfall
