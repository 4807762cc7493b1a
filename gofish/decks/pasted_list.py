"""Reads a list as people type or paste it. Each reading that is in doubt can be overruled."""

import csv
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from html import unescape
from typing import Literal, NamedTuple

from gofish.decks.headings import is_heading, languages_named, stands_out
from gofish.decks.limits import FEWEST
from gofish.decks.own_face import tidy

Cells = list[list[str]]
Topic = Literal["title", "separator", "heading", "numbering", "column", "odd"]

KEEP, DROP = "keep", "drop"
WHOLE, EVERY_PART = "whole", "parts"
"""In place of a separator: each line is one card, or each part of a line is."""
SPACE = " "
# The least likely to be part of a word comes first. Other scripts have their own forms.
_BETWEEN_WORDS = "\t;\uff1b\u061b,\uff0c\u3001\u060c"
_BETWEEN_COLUMNS = ("\t", "|", *_BETWEEN_WORDS[1:], " = ", ": ", " - ", " \u2013 ", " \u2014 ")
_ARITHMETIC = re.compile(r"\d{1,3}(,\d{3})+|\d+ [-\u2013] \d+")
_QUOTED_CELL = re.compile(r'(?<![^\s,;|])"(?:[^"]|"")*+"(?![^\s,;|])')  # It may span lines.
_BULLET = r"[•◦▪●○■·\uf0b7]|[-*\u2013](?=\s|$)"
_MARK = re.compile(rf"(?:{_BULLET}|\(?(\d{{1,3}}|[A-Za-z](?=[.)]\s))(?:[.)](?!\d)|(?=\s|$)))\s*")
_DECLARATION = re.compile(
    r'#(separator|html|tags|columns|deck|notetype|\w+ column):(.*)|"?(sep)=(.)'
)
_SEPARATOR_NAMES = {
    **{"tab": "\t", "comma": ",", "semicolon": ";"},
    **{"space": " ", "pipe": "|", "colon": ":"},
}
_MOST_TITLES = 4


class Doubt(NamedTuple):
    topic: Topic
    taken: str
    others: tuple[str, ...]
    about: tuple[str, ...] = ()
    """The text in question."""


class PastedList(NamedTuple):
    rows: Cells
    doubts: list[Doubt]
    title: str
    voices: list[str]
    """The languages that a heading names."""


def read_pasted(text: str, answers: Mapping[str, str] | None = None) -> PastedList:
    """`answers` overrule what would be taken, by the topic of its doubt."""
    return _Reader(answers or {}).read(text)


class _Reader:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = answers
        self._doubts: list[Doubt] = []
        self._title = ""
        self._voices: list[str] = []

    def read(self, text: str) -> PastedList:
        text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text.lstrip("\ufeff"))
        lines = [line for line in text.strip("\r\n").splitlines() if not line.startswith("```")]
        declared, lines = _declarations(lines)
        lines = self._without_title(lines, declared.get("separator"))
        rows = self._split(lines, declared.get("separator"))
        rows = _without_empty_columns(_as_declared(rows, declared))
        rows = self._two_columns(self._unnumbered(self._without_heading(rows)))
        return PastedList(
            self._without_odd_rows(rows, lines), self._doubts, self._title, self._voices
        )

    def _decide(self, topic: Topic, ways: Sequence[str], about: Sequence[str] = ()) -> str:
        """The first of these ways, unless another has been asked for."""
        taken = self._answers[topic] if self._answers.get(topic) in ways else ways[0]
        others = tuple(way for way in dict.fromkeys(ways) if way != taken)
        self._doubts.append(Doubt(topic, taken, others, tuple(about)))
        return taken

    def _without_title(self, lines: list[str], declared: str | None) -> list[str]:
        filled = [line for line in lines if tidy(line).strip(_BETWEEN_WORDS)]
        separator = declared or _separator(filled) or "\t"
        rows = [[cell for cell in _cells(line, separator) if cell] or [""] for line in filled]
        count = 0
        while count < min(_MOST_TITLES, len(rows) - 1) and _is_title(
            rows[count], rows[count + 1 :]
        ):
            count += 1
        if not count and len(rows) > 1 and len(rows[0]) == 1:
            count = int(_only_the_first_is_set_apart(lines))
        titles = [" ".join(row) for row in rows[:count]]
        if not titles or self._decide("title", (DROP, KEEP), titles) == KEEP:
            return filled
        self._title = next((each.rstrip(": ") for each in titles if each[:1] != "#"), "")
        return filled[count:]

    def _split(self, lines: list[str], declared: str | None) -> Cells:
        way = declared or self._choose_separator(lines)
        if way in (EVERY_PART, SPACE) and not declared:
            between = SPACE if way == SPACE else _BETWEEN_WORDS
            return [_cells(part, "|") for line in lines for part in _parts(line, between)]
        if way == WHOLE:
            return [[tidy(line)] for line in lines]
        # A tab is never part of a word, and where nothing else parts a line, nor is a bar.
        stand_ins = [way, "\t", *(["|"] if way == "\t" and not declared else [])]
        return [
            _cells(line, next((each for each in stand_ins if each in line), way)) for line in lines
        ]

    def _choose_separator(self, lines: list[str]) -> str:
        separator = _separator(lines)
        most_parts = max((len(_parts(line)) for line in lines), default=0)
        if len(lines) < FEWEST and most_parts > 2:
            if len(lines) == 1:
                return EVERY_PART
            return self._decide("separator", (EVERY_PART, separator or WHOLE))
        if separator in ("\t", "|"):
            return separator
        if separator and any(len([*filter(None, _cells(line, separator))]) > 1 for line in lines):
            return self._decide("separator", (separator, WHOLE, EVERY_PART))
        joined = [line for line in lines if len(_parts(line)) > 1 and "\t" not in line]
        if joined:
            return self._decide("separator", (WHOLE, EVERY_PART), joined)
        if len(lines) == 1 and len(lines[0].split()) >= FEWEST:
            return self._decide("separator", (WHOLE, SPACE), lines)
        return separator or "\t"

    def _without_heading(self, rows: Cells) -> Cells:
        if len(rows) < 3:
            return rows
        first, rest = rows[0], rows[1:]
        above_numbers = len(first) > 2 and _counts(rest) and not _MARK.fullmatch(first[0])
        if above_numbers or (is_heading(first) and not is_heading(rest[0])):
            ways = (DROP, KEEP)
        elif stands_out(first, rest):
            ways = (KEEP, DROP)
        else:
            return rows
        if self._decide("heading", ways, [*filter(None, first)]) == KEEP:
            return rows
        self._voices = languages_named(first)
        return rest

    def _unnumbered(self, rows: Cells) -> Cells:
        """Only bullets and a count from "1." are taken off unasked, and never half of a pair."""
        marks = [mark for row in rows if (mark := _MARK.match(row[0]))]
        if len(rows) < 2 or len(marks) < len(rows):
            return rows
        bare = [[row[0][mark.end() :], *row[1:]] for row, mark in zip(rows, marks, strict=True)]
        are_bullets = not any(mark[1] for mark in marks)
        have_stops = all(re.search("[.)]", mark[0]) for mark in marks)
        are_a_column = not any(row[0] for row in bare)
        if not any(map(any, bare)):
            return rows
        if are_bullets or (len(rows[0]) > 2 if are_a_column else have_stops and _counts(rows)):
            ways = (DROP, KEEP)
        elif have_stops or (_counts(rows) and re.match(r"[^\W\d]{2}", "".join(bare[0]))):
            ways = (KEEP, DROP)
        else:
            return rows
        about = [*dict.fromkeys(mark[0].strip() for mark in marks[:2])]
        return (
            rows if self._decide("numbering", ways, about) == KEEP else _without_empty_columns(bare)
        )

    def _two_columns(self, rows: Cells) -> Cells:
        width = len(rows[0]) if rows else 0
        if width <= 2:
            return rows
        samples = [next(filter(None, column)) for column in zip(*rows, strict=True)]
        ways = [str(column) for column in range(1, min(width, 5))]
        way = self._decide("column", [*ways, EVERY_PART], samples)
        if way == EVERY_PART:
            return [[cell] for row in rows for cell in row if cell]
        return [[row[0], row[int(way)]] for row in rows if row[0] or row[int(way)]]

    def _without_odd_rows(self, rows: Cells, lines: list[str]) -> Cells:
        """One is odd if it has not the faces that most have, or has a tab that most lack."""
        pairs = [all(row) and len(row) == 2 for row in rows]
        usual = 2 * sum(pairs) > len(rows)
        tabbed = [" ".join(line.split()) for line in lines if "\t" in line]
        strays = tabbed if usual and 2 * len(tabbed) < len(lines) else []
        odd = [
            row
            for row, is_pair in zip(rows, pairs, strict=True)
            if is_pair != usual
            or any(line.startswith(row[0]) and line.endswith(row[-1]) for line in strays)
        ]
        about = [" | ".join(filter(None, row)) for row in odd]
        if odd and self._decide("odd", (KEEP, DROP), about) == DROP:
            return _without_empty_columns([row for row in rows if row not in odd])
        return rows


def _declarations(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """The header with which Anki, or Excel, says how its file is to be read."""
    declared = {}
    while lines and (found := _DECLARATION.match(lines[0])):
        declared[found[1] or "separator"] = found[2] or found[4] or ""
        lines = lines[1:]
    if named := declared.get("separator"):
        declared["separator"] = _SEPARATOR_NAMES.get(named.strip().lower(), named[0])
    return declared, lines


def _as_declared(rows: Cells, declared: Mapping[str, str]) -> Cells:
    others = {value.strip() for key, value in declared.items() if key.endswith(" column")}
    rows = [[cell for at, cell in enumerate(row, 1) if str(at) not in others] for row in rows]
    if declared.get("html", "").strip().lower() == "true":
        return [[_without_markup(cell) for cell in row] for row in rows]
    return rows


def _without_markup(cell: str) -> str:
    spaced = re.sub(r"(?i)<(br|/?div|/?p)\b[^<>]*>", " ", cell)
    return tidy(unescape(re.sub(r"<[^<>]*>", "", spaced)))


def _separator(lines: list[str]) -> str | None:
    """A column runs down most of a list. A comma on just a few lines belongs to their words."""
    plain = [re.sub(r'"[^"]*"', "", line) for line in lines if not _ARITHMETIC.fullmatch(line)]
    for each in _BETWEEN_COLUMNS:
        if 2 * sum(each in line for line in plain) > len(lines):
            return each
    return None


def _cells(line: str, separator: str) -> list[str]:
    """Quotation marks are dropped only where they enclose a whole cell."""
    if separator != "\t":
        line = line.replace("\t", " ")
    cells = line.split(separator, 1 if len(separator) > 1 else -1)
    if len(separator) == 1 and separator != '"' and '"' in line:
        with suppress(csv.Error, ValueError):
            reader = csv.reader(
                [line.strip(" ")], delimiter=separator, skipinitialspace=True, strict=True
            )
            cells = next(reader)
    return [tidy(cell) for cell in cells]


def _parts(line: str, between: str = _BETWEEN_WORDS) -> list[str]:
    commas = dict.fromkeys(map(ord, between), ",")
    pieces = re.split(f"({_QUOTED_CELL.pattern})", line)
    even = "".join(each if at % 2 else each.translate(commas) for at, each in enumerate(pieces))
    return [cell for cell in _cells(even, ",") if cell]


def _without_empty_columns(rows: Cells) -> Cells:
    """Every row comes out as wide as the others."""
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    return [[row[at] if at < len(row) else "" for at in used] for row in rows if any(row)]


def _counts(rows: Cells) -> bool:
    """Whether the rows begin 1, 2, 3 or a, b, c."""
    marks = [mark[1] and mark[1].lower() for row in rows if (mark := _MARK.match(row[0]))]
    numbers = [str(number) for number in range(1, len(rows) + 1)]
    return marks in (numbers, [chr(ord("a") + at) for at in range(len(rows))])


def _is_title(row: list[str], below: Cells) -> bool:
    if re.match(r"#+ |#\D", row[0]) and not all(each[0].startswith("#") for each in below):
        return True
    if len(row) > 1:
        return False
    is_label = row[0].endswith(":") and not below[0][0].endswith(":")
    above_a_table = len(below) >= FEWEST and 4 * sum(len(each) > 1 for each in below) >= 3 * len(
        below
    )
    above_marks = (
        len(below) > 1 and not _MARK.match(row[0]) and all(_MARK.match(each[0]) for each in below)
    )
    return is_label or above_a_table or above_marks


def _only_the_first_is_set_apart(lines: list[str]) -> bool:
    shape = "".join("x" if tidy(line).strip(_BETWEEN_WORDS) else " " for line in lines).strip()
    return bool(re.fullmatch("x +xxx+", shape))
