"""A review in words and tables, the same on the page and in the terminal."""

from gofish.documents import Json
from gofish.names import counted
from gofish.review.findings import Verdict
from gofish.review.whole import Review


def skill(review: Review) -> list[str]:
    """One line for each seat whose requests are judged."""
    lines = []
    for seat in range(len(review.seats)):
        verdicts = [each.verdict for each in review.findings if each.seat == seat]
        if verdicts and Verdict.COMPUTER not in verdicts:
            errors, doubts = verdicts.count(Verdict.ERROR), verdicts.count(Verdict.DOUBTFUL)
            lines.append(
                f"{review.names.subject(seat)} made {counted(len(verdicts), 'request')}:"
                f" {len(verdicts) - errors - doubts} sound, {doubts} doubtful"
                f" and {counted(errors, 'error')}."
            )
    return lines


def luck_table(review: Review) -> Json:
    rows = [
        [
            seat.name,
            _against(luck.hits, luck.expected_hits),
            _against(luck.lucky_draws, luck.expected_lucky_draws),
        ]
        for seat, luck in zip(review.seats, review.luck(), strict=True)
    ]
    columns = 3 if review.game.rules.lucky_draw else 2
    return {
        "caption": "Luck",
        "head": ["Player", "Hits", "Lucky draws"][:columns],
        "rows": [row[:columns] for row in rows],
    }


def _against(count: int, expected: float) -> str:
    return f"{count} (expected\N{NO-BREAK SPACE}{expected:.1f})"
