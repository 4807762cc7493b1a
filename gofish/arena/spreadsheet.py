"""The standings as CSV, a row for each entrant."""

import csv
import io
import re

from gofish.arena.results import Results

HEADINGS = (
    *("bot", "best place", "worst place", "score", "low", "high"),
    *("level with", "games forfeited", "error"),
)
# What a spreadsheet would take for a formula, a number or a date.
_NOT_TEXT = re.compile(r"\s*[-=+@]|[-\d\s.,:/%eE]+$")


def spreadsheet(results: Results) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow(HEADINGS)
    for each in results.standings:
        figures = [each.score.percent, *each.score.interval] if each.score else []
        problems = [f"{fault.problem}." for fault in each.conduct.faults]
        rows.writerow(
            [
                _as_text(each.name),
                *(each.places or ["", ""]),
                *([f"{figure:.1f}" for figure in figures] or ["", "", ""]),
                _as_text(", ".join(each.level_with)),
                each.conduct.forfeits,
                _as_text(" ".join([*problems, each.penalty]).strip()),
            ]
        )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8.


def _as_text(cell: str) -> str:
    """Where the list separator is a semicolon, one of those could begin another cell."""
    cell = re.sub(r";(?=\s*[-=+@])", ";'", cell)
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell
