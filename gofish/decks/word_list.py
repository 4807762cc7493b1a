"""A teacher's words as data: checked against the limits, and spelled in a link and a record."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from unicodedata import category, normalize

from gofish.decks.deck import Deck
from gofish.decks.limits import FEWEST, LONGEST, MOST, Faults
from gofish.decks.word_deck import WordDeck
from gofish.engine.errors import GoFishError, quoted
from gofish.engine.seats import printable

WordList = tuple[tuple[str, ...], ...]
"""For each rank from the ace upward: its word, and perhaps a second face."""

MAX_CODE_POINTS = 10 * LONGEST  # The longest emoji have ten.
MAX_TEXT = 10_000

# A reader sees one character in a flag, in emoji that a joiner links, and in one with a skin tone.
_PARTS_OF_EMOJI = re.compile(
    "\u200d[\u2190-\u2bff\U0001f000-\U0001faff]|[\U0001f3fb-\U0001f3ff]"
    "|([\U0001f1e6-\U0001f1ff])[\U0001f1e6-\U0001f1ff]"
)
_UNSEEN = " \u200b\u200e\u200f\u2060\ufeff"
_LINK_PIECE = re.compile(r"\\([\\,|])|([,|])|(.)", re.DOTALL)


def tidy(rows: Iterable[Iterable[str]]) -> WordList:
    """Without stray spaces, and without the faces and rows that are then empty."""
    cleaned = ([" ".join(printable(face).split()).strip(_UNSEEN) for face in row] for row in rows)
    return tuple(tuple(filter(None, faces)) for faces in cleaned if any(faces))


def faults(entries: WordList) -> Faults | None:
    firsts = tuple(entry[0] for entry in entries)
    faces = tuple(face for entry in entries for face in entry)
    too_long = tuple(f for f in faces if len(f) > MAX_CODE_POINTS or _length(f) > LONGEST)
    thirds = tuple(face for entry in entries for face in entry[2:])
    repeated = _repeated(entries)
    if FEWEST <= len(entries) <= MOST and not (thirds or too_long or repeated):
        return None
    too_few = firsts if len(entries) < FEWEST else None
    return Faults(too_few, faces != firsts, firsts[MOST:], thirds, too_long, repeated)


def check(entries: WordList) -> WordList:
    """Raises an error that names every word at fault."""
    if found := faults(entries):
        raise GoFishError(found.tell())
    return entries


@lru_cache(maxsize=4)  # Every screen of a game asks for its words.
def from_link(text: str) -> WordList:
    """Commas part the words and bars their faces. A backslash makes either, or itself, text."""
    rows = [[""]]
    for escaped, separator, plain in _LINK_PIECE.findall(text):
        if separator == ",":
            rows.append([""])
        elif separator:
            rows[-1].append("")
        else:
            rows[-1][-1] += escaped or plain
    return tidy(rows)


def to_link(entries: WordList) -> str:
    escaped = ([re.sub(r"[\\,|]", r"\\\g<0>", face) for face in entry] for entry in entries)
    return ",".join(map("|".join, escaped))


def words_of(record: Mapping[str, object], ranks: int) -> WordList:
    """Empty where the record has none."""
    if "words" not in record:
        return ()
    rows = record["words"]
    if not isinstance(rows, list) or not all(map(_is_list_of_text, rows)):
        raise GoFishError(f'"words" must list the faces of each rank, not be {quoted(rows)}')
    entries = tidy(rows)
    if len(entries) != ranks:
        raise GoFishError(f'"words" has {len(entries)} words for a deck of {ranks} ranks')
    try:
        return check(entries)
    except GoFishError as error:
        raise GoFishError(f'"words": {str(error).removesuffix(".")}') from None


def deck_of(entries: WordList, otherwise: Deck) -> Deck:
    return WordDeck.of(entries) if entries else otherwise


def _is_list_of_text(row: object) -> bool:
    return isinstance(row, list) and all(isinstance(face, str) for face in row)


def _length(word: str) -> int:
    """As a reader counts, for whom an accent or a vowel mark is part of its letter."""
    bases = _PARTS_OF_EMOJI.sub(r"\1", word)
    return sum(category(each) not in ("Mn", "Mc", "Me", "Cf") for each in bases)


def _repeated(entries: WordList) -> tuple[str, ...]:
    """Faces that two ranks share. One rank's own two may be alike, as are A and a."""
    spellings = [{normalize("NFC", face).casefold(): face for face in entry} for entry in entries]
    counts = Counter(key for entry in spellings for key in entry)
    first_seen = {key: face for entry in reversed(spellings) for key, face in entry.items()}
    return tuple(first_seen[key] for key, count in counts.items() if count > 1)
