"""The review: the table at one step with all hands face up, and the findings so far."""

from gofish.controller.reviewing import Reviewing
from gofish.documents import Json
from gofish.names import counted, listed, percent
from gofish.review import Review, Verdict
from gofish.review.summary import luck_table, skill
from gofish.seats import GUEST
from gofish.story import tell_ending, tell_result

LABELS = {
    Verdict.BEST: "Best",
    Verdict.FINE: "Good",
    Verdict.DOUBTFUL: "Doubtful",
    Verdict.ERROR: "Error",
    Verdict.COMPUTER: "Why",
}
MOST_POINTS = 200  # On a chart; a longer game is sampled.


def review_sheet(reviewing: Reviewing) -> Json:
    review, step = reviewing.review, reviewing.step
    flagged = [(at, each) for at, each in enumerate(review.findings) if each.flagged]
    checked = (
        review.fairness.report() if review.fairness.done else ["Checking\N{HORIZONTAL ELLIPSIS}"]
    )
    return {
        "step": step,
        "lastStep": review.last_step,
        "playing": reviewing.next_step_at is not None,
        "working": reviewing.working,
        "fromWorkshop": any(seat.bot == GUEST for seat in review.seats),
        "seats": [_seat(review, step, seat) for seat in range(len(review.seats))],
        "pond": review.layout(step).pond_size,
        **_caption(review, step),
        "flags": [
            {"step": at, "verdict": each.verdict, "label": f"{at + 1}: {LABELS[each.verdict]}"}
            for at, each in flagged[:MOST_POINTS]
        ],
        "skill": skill(review),
        "luck": luck_table(review),
        "charts": [_books_chart(review, step), *_winning_chart(review, step)],
        "fairness": checked[:MOST_POINTS] if reviewing.checking else [],
    }


def _seat(review: Review, step: int, number: int) -> Json:
    seat, names, hand = review.seats[number], review.names, review.hand(step, number)
    books = review.layout(step).books[number]
    ranks = [card.rank for card in hand]
    held = listed([names.several(ranks.count(rank), rank) for rank in dict.fromkeys(ranks)])
    return {
        "name": seat.name,
        "avatar": seat.avatar,
        "cards": [str(card) for card in hand],
        "label": held or "No cards",
        "score": counted(len(books), review.game.rules.book_word),
        "onTurn": step < review.last_step and review.asker(step) == number,
    }


def _caption(review: Review, step: int) -> Json:
    view, names = review.game.onlooker_view(), review.names
    if step == review.last_step:
        ending = "The record stops here."
        if review.game.over:
            ending = f"{tell_ending(view, names)} {tell_result(view, names)}"
        return {"title": "The end", "sentence": ending, "finding": None}
    finding = None
    for each in review.findings[step : step + 1]:
        label = LABELS[each.verdict]
        finding = {
            "verdict": each.verdict,
            "label": label,
            "comment": each.comment,
            "knew": each.knew,
        }
    title = f"Request {step + 1} of {review.last_step}"
    return {"title": title, "sentence": review.sentence(step), "finding": finding}


def _steps(count: int) -> list[int]:
    return sorted({*range(0, count, count // MOST_POINTS + 1), count - 1})


def _books_chart(review: Review, step: int) -> Json:
    word, steps = review.game.rules.book_word, _steps(review.last_step + 1)
    top, width = max(*review.game.scores, 1), max(review.last_step, 1)
    lines = [
        {
            "name": f"{seat.name}: {len(review.layout(step).books[number])}",
            "points": [(at / width, len(review.layout(at).books[number]) / top) for at in steps],
        }
        for number, seat in enumerate(review.seats)
    ]
    title = f"{word.capitalize()}s over time"
    return {"title": title, "top": str(top), "bottom": "0", "lines": lines, "mark": step / width}


def _winning_chart(review: Review, step: int) -> list[Json]:
    if not review.winning:
        return []
    width, who = max(review.last_step, 1), review.names.subject(review.seat)
    now = f": {percent(review.winning[step])}" if step < len(review.winning) else ""
    points = [(at / width, review.winning[at]) for at in _steps(len(review.winning))]
    line = {"name": who + now, "points": points}
    title = "Chance of winning, as it looked then"
    return [{"title": title, "top": "100%", "bottom": "0%", "lines": [line], "mark": step / width}]
