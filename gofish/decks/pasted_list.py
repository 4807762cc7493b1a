"""Reads a list as people type or paste it. Each reading that is in doubt can be overruled."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Literal, NamedTuple

from gofish.decks.cells import (
    BETWEEN_WORDS,
    BRACKETS,
    Cells,
    as_declared,
    cells_of,
    declarations,
    have_brackets,
    is_blank,
    lines_of,
    parts_of,
    separators_of,
    without_empty_columns,
)
from gofish.decks.headings import is_heading, languages_named, stands_out
from gofish.decks.limits import FEWEST, MAX_ROWS
from gofish.decks.own_face import tidy

Topic = Literal["title", "separator", "heading", "numbering", "column", "odd"]

KEEP, DROP = "keep", "drop"
WHOLE, EVERY_PART = "whole", "parts"
"""In place of a separator: each line is one card, or each part of a line is."""
SPACE = " "
_BULLET = r"[•◦▪●○■·\uf0b7]|[-*\u2013](?=\s|$)"
_MARK = re.compile(rf"(?:{_BULLET}|\(?(\d{{1,3}}|[A-Za-z](?=[.)]\s))(?:[.)](?!\d)|(?=\s|$)))\s*")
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
        declared, lines = declarations(lines_of(text))
        if len(filled := [line for line in lines if not is_blank(line)]) > 2 * MAX_ROWS:
            return PastedList([[line] for line in filled], [], "", [])  # No reading would fit.
        lines = self._without_title(lines, declared.get("separator"))
        rows = self._split(lines, declared.get("separator"))
        rows = without_empty_columns(as_declared(rows, declared))
        rows = self._two_columns(self._unnumbered(self._without_heading(rows)))
        rows = self._without_odd_rows(rows, lines)
        return PastedList(rows, self._doubts, self._title, self._voices)

    def _decide(self, topic: Topic, ways: Sequence[str], about: Sequence[str] = ()) -> str:
        """The first of these ways, unless another has been asked for."""
        taken = self._answers[topic] if self._answers.get(topic) in ways else ways[0]
        others = tuple(way for way in dict.fromkeys(ways) if way != taken)
        self._doubts.append(Doubt(topic, taken, others, tuple(about)))
        return taken

    def _without_title(self, lines: list[str], declared: str | None) -> list[str]:
        filled = [line for line in lines if not is_blank(line)]
        separator = declared or next(iter(separators_of(filled)), "\t")
        rows = [[cell for cell in cells_of(line, separator) if cell] or [""] for line in filled]
        at_the_top = range(min(_MOST_TITLES, len(rows) - 1))
        count = len([*takewhile(lambda at: _is_title(rows[at], rows[at + 1 :]), at_the_top)])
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
            between = SPACE if way == SPACE else BETWEEN_WORDS
            return [cells_of(part, "|") for line in lines for part in parts_of(line, between)]
        if way == WHOLE:
            return [[tidy(line)] for line in lines]
        # A tab is never part of a word, and where nothing else parts a line, nor is a bar.
        stand_ins = [way, "\t", *(["|"] if way == "\t" and not declared else [])]
        return [
            cells_of(line, next((each for each in stand_ins if each in line), way))
            for line in lines
        ]

    def _choose_separator(self, lines: list[str]) -> str:
        separator, *others = separators_of(lines) or [""]
        others += [BRACKETS] if have_brackets(lines) else []
        most_parts = max((len(parts_of(line)) for line in lines), default=0)
        if len(lines) < FEWEST and most_parts > 2:
            if len(lines) == 1:
                return EVERY_PART
            return self._decide("separator", (EVERY_PART, separator or WHOLE))
        if separator in ("\t", "|"):
            return separator
        if separator and any(len([*filter(None, cells_of(line, separator))]) > 1 for line in lines):
            return self._decide("separator", (separator, *others, WHOLE, EVERY_PART))
        joined = [line for line in lines if len(parts_of(line)) > 1 and "\t" not in line]
        if joined:
            return self._decide("separator", (WHOLE, *others, EVERY_PART), joined)
        if others:
            return self._decide("separator", (WHOLE, *others))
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
        self._voices = languages_named(
            [name for name, *below in zip(*rows, strict=True) if any(below)]
        )
        return without_empty_columns(rest)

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
        is_kept = self._decide("numbering", ways, about) == KEEP
        return rows if is_kept else without_empty_columns(bare)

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
            return without_empty_columns([row for row in rows if row not in odd])
        return rows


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
    shape = "".join(" " if is_blank(line) else "x" for line in lines).strip()
    return bool(re.fullmatch("x +xxx+", shape))
