"""Reads a list of words as people type it, or paste it from a document or a spreadsheet."""

import csv
import re
from collections.abc import Callable, Sequence

from gofish.decks.limits import FEWEST
from gofish.decks.word_list import WordList, tidy

# The least likely to be part of a word comes first. Other scripts have their own forms.
_SEMICOLONS, _COMMAS = ";\uff1b\u061b", ",\uff0c\u3001\u060c"
_BETWEEN_WORDS = f"\t{_SEMICOLONS}{_COMMAS}"
_BETWEEN_COLUMNS = f"\t|{_SEMICOLONS}{_COMMAS}"

_NUMBER = r"\(?\d{1,3}(?:[.:](?!\d)|\))"  # But not that of 1.5 or 1:30.
_MARK = re.compile(rf"^\s*(?:{_NUMBER}|[•◦▪●○■·\uf0b7]|(?:[-*\u2013]|\(?[a-z]\))\s)\s*")
_FIRST_NUMBER = re.compile(r"\s*\(?1[.)]\s")
_QUOTED_CELL = re.compile(r'(?<![^\s,;|])"(?:[^"]|"")*+"(?![^\s,;|])')  # It may span lines.
_DASHED_PAIR = re.compile(r'([^\W\d][^\t|"]*?) [-\u2013\u2014=] ([^\W\d][^\t|"]*)')  # Not 7 - 3.
_THOUSANDS = re.compile(r"\d{1,3}(?:,\d{3})+")
_END_OF_SENTENCE = re.compile(r"^\s*and\s+|(?<=[^\W\d]{3})\.$")
_COUNTS: dict[re.Pattern[str], Callable[[str], int]] = {
    re.compile(r"(\d{1,3})(?: [-\u2013])? +(?=[^\W\d])"): int,
    re.compile(r"([A-Za-z])\.\s+"): lambda letter: ord(letter.lower()) - ord("a") + 1,
}


def read_pasted(text: str) -> WordList:
    """Each row of a table is a word and its second face. In any other list, each cell is one."""
    lines = _unnumbered(_without_heading(_lines(text.replace("\ufeff", ""))))
    if all(_DASHED_PAIR.fullmatch(line) for line in lines):
        lines = [_DASHED_PAIR.sub(r"\1\t\2", line) for line in lines]
    # A column runs down most of a list. A comma on just a few lines belongs to their words.
    columns = [each for each in _BETWEEN_COLUMNS if each in "\t|" or _is_on_most(lines, each)]
    separator = _separator(lines, columns)
    rows = tidy(_cells(line, separator) for line in lines)
    if len(rows) > 1 and is_numbered(rows) and any(len(row) > 2 for row in rows):
        rows = tuple(row[1:] for row in rows)
    if len(rows) >= FEWEST or (len(rows) > 1 and all(len(row) == 2 for row in rows)):
        return rows

    separator = _separator(lines, _BETWEEN_WORDS)
    cells = [cell for line in lines for cell in _cells(line, separator)]
    if len(cells) < FEWEST:  # The separators may be mixed.
        commas = dict.fromkeys(map(ord, _BETWEEN_WORDS), ",")
        cells = [cell for line in lines for cell in _cells(line.translate(commas), ",")]
    if len(lines) == 1 and not any(cell.endswith(".") for cell in cells[:-1]):
        cells[-1] = _END_OF_SENTENCE.sub("", cells[-1])
    return tidy(cell.split("|") for cell in _unnumbered(cells))


def is_numbered(rows: WordList) -> bool:
    """Whether the first column counts 1, 2, 3. Beside just one other, it is kept as a face."""
    return all(len(row) > 1 and row[0] == str(number) for number, row in enumerate(rows, 1))


def to_text(entries: WordList) -> str:
    """A list that reads back as these very words."""
    return "\n".join(" | ".join(map(_protected, entry)) for entry in entries)


def _lines(text: str) -> list[str]:
    """A list on one line may still have rows: "1. cat 2. dog", or "gato,cat;perro,dog"."""
    text = _QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text)
    lines = [line for line in text.splitlines() if line.strip() and not line.startswith("```")]
    if len(lines) == 1 and '"' not in text:
        for rows in (re.split(rf"\s(?={_NUMBER}\s)", text.strip()), text.split(";")):
            if len(rows) >= FEWEST:
                return rows
    return lines


def _without_heading(lines: list[str]) -> list[str]:
    """Only where it is plainly one: it stands above "1.", or alone in ending with a colon."""
    first = next((place for place, line in enumerate(lines) if _FIRST_NUMBER.match(line)), 0)
    if len(lines) - first >= FEWEST and all(map(_MARK.match, lines[first:])):
        return lines[first:]
    colons = [place for place, line in enumerate(lines) if line.rstrip().endswith(":")]
    return lines[1:] if colons == [0] and len(lines) > 1 else lines


def _unnumbered(items: list[str]) -> list[str]:
    """In "1 cat" or "A. cat" it is numbering only if every item counts on from the one before."""
    items = [item.strip() for item in items if item.strip()]
    for pattern, place in _COUNTS.items():
        marks = [mark for item in items if (mark := pattern.match(item))]
        if len(items) > 1 and [place(mark[1]) for mark in marks] == [*range(1, len(items) + 1)]:
            return [mark.string[mark.end() :] for mark in marks]
    bare = [_MARK.sub("", item) for item in items]
    return bare if any(bare) else items


def _separator(lines: list[str], candidates: Sequence[str]) -> str:
    unquoted = re.sub(r'"[^"\n]*"', "", "\n".join(lines))
    return next((each for each in candidates if each in unquoted), candidates[0])


def _is_on_most(lines: list[str], separator: str) -> bool:
    parted = [line for line in lines if separator in line and not _THOUSANDS.fullmatch(line)]
    return 2 * len(parted) >= len(lines)


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _protected(face: str) -> str:
    is_plain = not any(each in face for each in f'{_BETWEEN_COLUMNS}":`')
    is_plain = is_plain and not _DASHED_PAIR.match(face)
    if is_plain and not any(pattern.match(f"{face} |") for pattern in (_MARK, *_COUNTS)):
        return face
    return '"{}"'.format(face.replace('"', '""'))
