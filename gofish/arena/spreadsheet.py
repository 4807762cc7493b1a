"""The standings as CSV, a row for each entrant."""

import csv
import io
import re

from gofish.arena.results import Results
from gofish.arena.wording import penalty
from gofish.text.catalogue import pgettext

# What a spreadsheet would take for a formula, a number or a date.
_NOT_TEXT = re.compile(r"\s*[-=+@]|[-\d\s.,:/%eE]+$")


def spreadsheet(results: Results, decimal_mark: str = ".") -> bytes:
    """Where the decimal mark is a comma, a spreadsheet splits at semicolons."""
    text = io.StringIO()
    rows = csv.writer(text, delimiter=";" if decimal_mark == "," else ",")
    rows.writerow(_headings())
    for each in results.standings:
        figures = [each.score.percent, *each.score.interval] if each.score else []
        problems = [f"{fault.problem}." for fault in each.conduct.faults]
        rows.writerow(
            [
                _as_text(each.name),
                *(each.places or ["", ""]),
                *([f"{figure:.1f}".replace(".", decimal_mark) for figure in figures] or [""] * 3),
                _as_text(", ".join(each.level_with)),
                each.forfeits,
                _as_text(" ".join([*problems, penalty(each)]).strip()),
                each.rank,
                _as_text(", ".join(each.same_code_as)),
                results.deals,
            ]
        )
    return text.getvalue().encode("utf-8-sig")  # Excel needs the mark to read it as UTF-8.


def _headings() -> list[str]:
    return [
        pgettext("column", "bot"),
        pgettext("column", "best place"),
        pgettext("column", "worst place"),
        pgettext("column", "score"),
        pgettext("column", "low"),
        pgettext("column", "high"),
        pgettext("column", "level with"),
        pgettext("column", "games forfeited"),
        pgettext("column", "error"),
        pgettext("column", "rank by score"),
        pgettext("column", "identical to"),
        pgettext("column", "deals"),
    ]


def _as_text(cell: str) -> str:
    """A spreadsheet that splits at the other separator could begin a cell after that."""
    cell = re.sub(r"([;,])(?=\s*[-=+@])", r"\1'", cell)
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell
