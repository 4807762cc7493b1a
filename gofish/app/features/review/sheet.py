"""The review: the table at one step with all hands face up, and the findings so far."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, TypedDict

from gofish.app.features.review.open_review import OpenReview
from gofish.app.forms.fields import Grid
from gofish.app.table.faces import FaceLook, faces
from gofish.coach.lessons.positions import lesson_on
from gofish.coach.review import Finding, Review, summary, wording
from gofish.coach.review.summary_wording import see
from gofish.coach.review.tallies import luck_rows, skill
from gofish.engine.seats import GUEST
from gofish.narration.amounts import books
from gofish.narration.exchanges import tell_ending, tell_result
from gofish.text.phrases import listed, paragraph, percent

MOST_POINTS = 200  # On a chart or in a list; a longer game is sampled or cut.


class OpenHand(TypedDict):
    name: str
    avatar: str
    cards: list[str]
    label: str
    score: str
    on_turn: bool


class Caption(TypedDict):
    verdict: str
    label: str
    text: str
    knew: str


class SummaryPoint(TypedDict):
    title: str
    lines: list[str]
    step: int | None
    link: str | None
    lesson: int | None


class Flag(TypedDict):
    step: int
    verdict: str
    label: str
    spoken: str


class Line(TypedDict):
    name: str
    points: list[tuple[float, float]]
    """From 0 to 1 both ways."""


class Chart(TypedDict):
    title: str
    top: str
    bottom: str
    lines: list[Line]
    mark: float
    note: str | None


class ReviewSheet(TypedDict):
    name: Literal["review"]
    step: int
    last_step: int
    playing: bool
    working: bool
    from_history: bool
    from_workshop: bool
    faces: dict[str, FaceLook]
    summary: list[SummaryPoint] | None
    """None until every request has been judged."""
    seats: list[OpenHand]
    title: str
    position: str
    sentence: str
    comment: Caption | None
    flags: list[Flag]
    skill: list[str]
    luck: Grid
    charts: list[Chart]
    fairness: list[str]


def review_sheet(opened: OpenReview) -> ReviewSheet:
    review, step = opened.review, opened.step
    findings, winning = review.findings(opened.analysed), review.winning(opened.analysed)
    head, *rows = luck_rows(review, findings)
    charts = [_books_chart(review, step)]
    if winning:
        charts.append(_winning_chart(review, winning, step))
    title = wording.position(step, review.last_step, review.game.over)
    return {
        "name": "review",
        "step": step,
        "last_step": review.last_step,
        "playing": opened.next_step_at is not None,
        "working": opened.analysing or opened.checking,
        "from_history": opened.from_history,
        "from_workshop": any(seat.bot == GUEST for seat in review.seats),
        "faces": faces(review.names.deck),
        "summary": None if opened.analysing else _summary(review),
        "seats": [_open_hand(review, step, seat) for seat in range(len(review.seats))],
        "title": title,
        "position": wording.position_and_pond(title, review.layout(step).pond_size),
        "sentence": _sentence(review, step),
        "comment": _comment(review, findings[step]) if step < len(findings) else None,
        "flags": _flags(findings)[:MOST_POINTS],
        "skill": skill(review, findings),
        "luck": {"caption": wording.luck_caption(), "head": head, "rows": rows},
        "charts": charts,
        "fairness": _fairness(opened),
    }


def _open_hand(review: Review, step: int, seat: int) -> OpenHand:
    hand, deck = review.hand(step, seat), review.names.deck
    counts = Counter(card.rank for card in hand)
    held = listed([deck.several(count, rank) for rank, count in counts.items()])
    return {
        "name": review.names.at(step + 1).seats[seat],
        "avatar": review.seats[seat].avatar,
        "cards": [str(card) for card in hand],
        "label": wording.holding(held),
        "score": books(len(review.layout(step).books[seat]), review.game.rules),
        "on_turn": step < review.last_step and review.asker(step) == seat,
    }


def _sentence(review: Review, step: int) -> str:
    game, names = review.game, review.names
    if step < review.last_step:
        return review.sentence(step)
    if not game.over:
        return wording.record_stops()
    return paragraph(tell_ending(game.onlooker_view(), names), tell_result(game.scores, names))


_summary_points = lru_cache(maxsize=1)(summary.summary)  # They are the same at every step.


def _summary(review: Review) -> list[SummaryPoint]:
    return [
        {
            "title": summary.title(review, point),
            "lines": summary.lines(review, point),
            "step": point.step,
            "link": None if point.step is None else see(point.step),
            "lesson": None if summary.is_for_a_bot(review, point) else lesson_on(point.idea),
        }
        for point in _summary_points(review)
    ]


def _comment(review: Review, finding: Finding) -> Caption:
    return {
        "verdict": finding.verdict,
        "label": wording.verdict_label(finding.verdict),
        "text": review.comment(finding),
        "knew": review.knew(finding),
    }


def _flags(findings: Sequence[Finding]) -> list[Flag]:
    return [
        {
            "step": step,
            "verdict": finding.verdict,
            "label": wording.flag(step, finding.verdict),
            "spoken": wording.spoken_flag(step, finding.verdict),
        }
        for step, finding in enumerate(findings)
        if finding.flagged
    ]


def _fairness(opened: OpenReview) -> list[str]:
    if opened.checked is None:
        return []
    lines = opened.review.fairness(opened.checked)  # Each screen takes the work a little further.
    return [wording.checking()] if opened.checking else lines[:MOST_POINTS]


def _sampled_steps(count: int) -> list[int]:
    stride = count // MOST_POINTS + 1
    return sorted({*range(0, count, stride), count - 1})


def _books_chart(review: Review, step: int) -> Chart:
    top, width = max(*review.game.scores, 1), max(review.last_step, 1)
    steps = _sampled_steps(review.last_step + 1)
    lines: list[Line] = [
        {
            "name": wording.legend(name, len(review.layout(step).books[seat])),
            "points": [(at / width, len(review.layout(at).books[seat]) / top) for at in steps],
        }
        for seat, name in enumerate(review.names.seats)
    ]
    return {
        "title": wording.books_chart(review.game.rules),
        "top": str(top),
        "bottom": "0",
        "lines": lines,
        "mark": step / width,
        "note": None,
    }


def _winning_chart(review: Review, winning: Sequence[float], step: int) -> Chart:
    width, name = max(review.last_step, 1), review.names.label(review.seat)
    if step < len(winning):
        name = wording.legend(name, percent(winning[step]))
    points = [(at / width, winning[at]) for at in _sampled_steps(len(winning))]
    return {
        "title": wording.winning_chart(),
        "top": percent(1),
        "bottom": percent(0),
        "lines": [{"name": name, "points": points}],
        "mark": step / width,
        "note": wording.winning_assumes(),
    }
