"""Parts the lines of a list into cells, and follows a header that says how."""

import csv
import re
from collections.abc import Mapping
from contextlib import suppress
from html import unescape

from gofish.decks.own_face import tidy

Cells = list[list[str]]

# The least likely to be part of a word comes first. Other scripts have their own forms.
BETWEEN_WORDS = "\t;\uff1b\u061b,\uff0c\u3001\u060c"
GAP, BRACKETS = "   ", "()"
_SPACED = (" = ", ": ", " - ", " \u2013 ", " \u2014 ", GAP)
_BETWEEN_COLUMNS = ("\t", "|", *BETWEEN_WORDS[1:], *_SPACED)
_BRACKETED = re.compile(r"(.*\S) +\(([^()]+)\)\s*")
_RULE = re.compile(r"[|: ]*---[-|: ]*")  # As under the heading of a Markdown table.
_ARITHMETIC = re.compile(r"\d{1,3}(,\d{3})+|\d+ [-\u2013] \d+")
_QUOTED_CELL = re.compile(r'(?<![^\s,;|])"(?:[^"]|"")*+"(?![^\s,;|])')  # It may span lines.
_DECLARATION = re.compile(
    r'#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)|"?(sep)=(.)'
)
_SEPARATOR_NAMES = {
    **{"tab": "\t", "comma": ",", "semicolon": ";"},
    **{"space": " ", "pipe": "|", "colon": ":"},
}


def lines_of(text: str) -> list[str]:
    """A quoted cell stays on one, and a chat program's fence round the list goes."""
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text.lstrip("\ufeff"))
    return [line for line in text.strip("\r\n").splitlines() if not line.startswith("```")]


def is_blank(line: str) -> bool:
    """A spreadsheet writes its separators even for an empty row."""
    return not tidy(line).strip(BETWEEN_WORDS) or bool(_RULE.fullmatch(line))


def declarations(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """The header with which Anki, or Excel, says how its file is to be read."""
    declared = {}
    while lines and (found := _DECLARATION.match(lines[0])):
        declared[found[1] or "separator"] = found[2] or found[4] or ""
        lines = lines[1:]
    if named := declared.get("separator"):
        declared["separator"] = _SEPARATOR_NAMES.get(named.strip().lower(), named[0])
    return declared, lines


def as_declared(rows: Cells, declared: Mapping[str, str]) -> Cells:
    others = {value.strip() for key, value in declared.items() if key.endswith(" column")}
    rows = [[cell for at, cell in enumerate(row, 1) if str(at) not in others] for row in rows]
    if declared.get("html", "").strip().lower() == "true":
        return [[_without_markup(cell) for cell in row] for row in rows]
    return rows


def _without_markup(cell: str) -> str:
    spaced = re.sub(r"(?i)<(br|/?div|/?p)\b[^<>]*>", " ", cell)
    return tidy(unescape(re.sub(r"<[^<>]*>", "", spaced)))


def separators_of(lines: list[str]) -> list[str]:
    """A column runs down most of a list. A comma on just a few lines belongs to their words."""
    plain = [re.sub(r'"[^"]*"', "", line) for line in lines if not _ARITHMETIC.fullmatch(line)]
    inner = [line.strip(" ") for line in plain]
    return [each for each in _BETWEEN_COLUMNS if 2 * sum(each in it for it in inner) > len(lines)]


def have_brackets(lines: list[str]) -> bool:
    return 2 * sum(bool(_BRACKETED.fullmatch(line)) for line in lines) > len(lines)


def cells_of(line: str, separator: str) -> list[str]:
    """Quotation marks are dropped only where they enclose a whole cell."""
    if separator == BRACKETS:
        found = _BRACKETED.fullmatch(line)
        return [tidy(cell) for cell in (found.groups() if found else [line])]
    if separator != "\t":
        line = line.replace("\t", " ").strip(" ")
    cells = line.split(separator, 1 if len(separator) > 1 else -1)
    if len(separator) == 1 and separator != '"' and '"' in line:
        with suppress(csv.Error, ValueError):
            reader = csv.reader(
                [line.strip(" ")], delimiter=separator, skipinitialspace=True, strict=True
            )
            cells = next(reader)
    return [tidy(cell) for cell in cells]


def parts_of(line: str, between: str = BETWEEN_WORDS) -> list[str]:
    commas = dict.fromkeys(map(ord, between), ",")
    pieces = re.split(f"({_QUOTED_CELL.pattern})", line)
    even = "".join(each if at % 2 else each.translate(commas) for at, each in enumerate(pieces))
    return [cell for cell in cells_of(even, ",") if cell]


def without_empty_columns(rows: Cells) -> Cells:
    """Every row comes out as wide as the others."""
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    return [[row[at] if at < len(row) else "" for at in used] for row in rows if any(row)]
