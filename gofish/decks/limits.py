"""How many rows make a deck, how long a word may be, and what is said of rows that will not do."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import bidirectional, category, normalize

from gofish.decks.own_face import OwnFace, Rows, without_emoji_parts
from gofish.engine.rules import MIN_RANKS
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import listed, paragraph

FEWEST, MOST = MIN_RANKS, 30
LONGEST, LONGEST_NAME, LONGEST_SENTENCE = 24, 60, 80
MAX_TEXT, MAX_ROWS = 10_000, 100
"""Of a list that is still to be mended."""
_MAX_CODE_POINTS = 10 * LONGEST  # The longest emoji have ten.
_MOST_NAMED, _LONGEST_NAMED = 13, 40  # So that a message about a pasted page stays short.


class Faults(NamedTuple):
    """What is wrong with a list, with the words at fault."""

    too_few: tuple[str, ...] | None
    """All that there are, or None if they are enough."""
    left_over: tuple[str, ...]
    third_faces: tuple[str, ...]
    too_long: tuple[str, ...]
    repeated: tuple[str, ...]

    def tell(self) -> str:
        left_over = _(
            "A deck holds at most {most} rows, and there are {count}. Left over: {words}."
        )
        third_faces = _("A word can have a second face but not a third. Left over: {words}.")
        too_long = _("Too long for a card, which holds {longest} characters: {words}.")
        repeated = _("Listed more than once: {words}. Cards that look alike must be of one kind.")
        found = [
            (left_over, self.left_over),
            (third_faces, self.third_faces),
            (too_long, self.too_long),
            (repeated, self.repeated),
        ]
        limits = {"most": MOST, "count": MOST + len(self.left_over), "longest": LONGEST}
        return paragraph(
            None if self.too_few is None else _too_few(self.too_few),
            *(sentence.format(words=named(words), **limits) for sentence, words in found if words),
        )


def faults(rows: Rows) -> Faults | None:
    firsts = tuple(row[0].text for row in rows)
    too_long = tuple(face.text for row in rows for face in row if _is_too_long(face))
    thirds = tuple(face.text for row in rows for face in row[2:])
    repeated = _repeated(rows)
    if FEWEST <= len(rows) <= MOST and not (thirds or too_long or repeated):
        return None
    return Faults(firsts if len(rows) < FEWEST else None, firsts[MOST:], thirds, too_long, repeated)


def likeness(text: str) -> str:
    """The same for two faces that look alike."""
    return normalize("NFC", text).casefold()


def quote(word: str) -> str:
    """Right-to-left text is isolated, or it would carry the numbers and marks around it along."""
    if any(bidirectional(character) in ("R", "AL", "AN") for character in word):
        word = f"\N{FIRST STRONG ISOLATE}{word}\N{POP DIRECTIONAL ISOLATE}"
    return _("“{word}”").format(word=word)


def named(words: Sequence[str]) -> str:
    shown = [quote(_shortened(word)) for word in words[:_MOST_NAMED]]
    if more := len(words) - len(shown):
        shown.append(_("{count} more").format(count=more))
    return listed(shown)


def _shortened(word: str) -> str:
    return word if len(word) <= _LONGEST_NAMED else f"{word[:_LONGEST_NAMED]}…"


def _too_few(words: Sequence[str]) -> str:
    if not words:
        return _("There are no words, and a deck needs at least {fewest}.").format(fewest=FEWEST)
    sentence = ngettext(
        "A deck needs at least {fewest} rows, and there is only {words}.",
        "A deck needs at least {fewest} rows, and there are only {count}: {words}.",
        len(words),
    )
    return sentence.format(fewest=FEWEST, count=len(words), words=named(words))


def _is_too_long(face: OwnFace) -> bool:
    """As a reader counts, for whom an accent or a vowel mark is part of its letter."""
    if len(face.text) <= LONGEST:
        return False
    if len(face.text) > _MAX_CODE_POINTS:
        return True
    seen = without_emoji_parts(face.word)
    return sum(category(each) not in ("Mn", "Mc", "Me", "Cf") for each in seen) > LONGEST


def _repeated(rows: Rows) -> tuple[str, ...]:
    """Faces that two rows share. One row's own two may be alike, as are A and a."""
    spellings = [{likeness(face.text): face.text for face in row if face.text} for row in rows]
    counts = Counter(key for row in spellings for key in row)
    first_seen = {key: text for row in reversed(spellings) for key, text in row.items()}
    return tuple(first_seen[key] for key, count in counts.items() if count > 1)
