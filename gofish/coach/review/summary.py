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
from gofish.narration.names import Names
from gofish.text.phrases import paragraph

_IDEAS: dict[type, Idea] = {
    claims.TooSoon: "ask_again",
    claims.HeldMore: "hold_most",
    claims.Likelier: "check_odds",
    claims.GaveAway: "keep_secrets",
    claims.CouldWait: "wait",
}


class Point(NamedTuple):
    topic: Literal["turning_point", "best_request", "next_time"]
    seat: int | None
    step: int | None
    """None for advice that no request of this game bears out."""
    said: tuple[hindsight.Remark, ...]
    idea: Idea | None = None


def summary(review: Review) -> list[Point]:
    points = [_turning_point(review)]
    for seat in review.judged:
        if steps := review.own_steps(seat):
            best = _best_request(review, seat, steps)
            others = [step for step in steps if not best or step != best.step]
            points += [best, _next_time(review, seat, others)]
    return [each for each in points if each]


def title(review: Review, point: Point) -> str:
    names = review.names.at((point.step or 0) + 1)
    return wording.title(point.topic, point.seat, names, is_for_a_bot(review, point))


def lines(review: Review, point: Point) -> list[str]:
    """A thought on each."""
    step, names = point.step, review.names.at((point.step or 0) + 1)
    said = [wording.tell([each], names) for each in point.said]
    if point.idea:
        tell = wording.idea_for_a_bot if is_for_a_bot(review, point) else wording.idea
        said.append(tell(point.idea))
    if step is None or isinstance(point.said[0], hindsight.LedFromTheDeal):
        return said
    if point.idea:
        return [*said, _example(review.findings()[step], names)]
    moments = review.moments(step, review.asker(step))
    that_matter = [each for each in moments if not isinstance(each.event, Refilled)]
    return [tell_request(that_matter, names), *said]


def is_for_a_bot(review: Review, point: Point) -> bool:
    return point.seat is not None and review.seats[point.seat].bot is not None


def _example(finding: Finding, names: Names) -> str:
    kinds = claims.Odds | claims.Prefers | claims.Contrast
    advice = coach.tell([each for each in finding.comments if isinstance(each, kinds)], names)
    return paragraph(wording.asked_at(finding.step, finding.seat, finding.request, names), advice)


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
            finding.contrast is None,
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


def _next_time(review: Review, seat: int, steps: Sequence[int]) -> Point:
    """The idea that the worst request lacked, if any was bettered in a way that can be told."""
    findings = [review.findings()[step] for step in steps]
    flags = (hindsight.Flags(seat, sum(each.flagged for each in findings)),)
    worst = max((each for each in findings if each.contrast), key=_seriousness, default=None)
    if worst and worst.contrast:
        return Point("next_time", seat, worst.step, flags, _idea_of(worst.contrast))
    return Point(
        "next_time", seat, None, flags, "move_up" if seat in review.game.winners else "keep_on"
    )


def _idea_of(contrast: claims.Contrast) -> Idea:
    if isinstance(contrast, claims.SureInstead):
        return "listen" if isinstance(contrast.clue, claims.AskedFor) else "count_pond"
    return _IDEAS[type(contrast)]


def _seriousness(finding: Finding) -> tuple[bool, bool, bool, bool, float]:
    """To save a sure hit is the last thing to learn."""
    is_error, is_guess = finding.verdict is Verdict.ERROR, finding.chance < 1
    return is_error, finding.flagged, is_guess, bool(finding.sure_hits), finding.shortfall
