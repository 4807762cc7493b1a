"""How many words make a deck, how long each may be, and what is said of a list that will not do."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.decks.word_deck import quote
from gofish.engine.cards import RANKS
from gofish.engine.rules import MIN_RANKS
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import listed, paragraph

FEWEST, MOST = MIN_RANKS, len(RANKS)
LONGEST = 24
_MOST_NAMED, _LONGEST_NAMED = 13, 40  # So that a message about a pasted page stays short.


class Faults(NamedTuple):
    """What is wrong with a list, with the words at fault."""

    too_few: tuple[str, ...] | None
    """All that there are, or None if they are enough."""
    has_second_faces: bool
    left_over: tuple[str, ...]
    third_faces: tuple[str, ...]
    too_long: tuple[str, ...]
    repeated: tuple[str, ...]

    def tell(self) -> str:
        left_over = _(
            "A deck holds at most {most} words, and there are {count}. Left over: {words}."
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
            None if self.too_few is None else _too_few(self.too_few, self.has_second_faces),
            *(sentence.format(words=named(words), **limits) for sentence, words in found if words),
        )


def _too_few(words: Sequence[str], has_second_faces: bool) -> str:
    if not words:
        return _("There are no words, and a deck needs at least {fewest}.").format(fewest=FEWEST)
    sentence = ngettext(
        "A deck needs at least {fewest} words, and there is only {words}."
        " Put each on a line of its own, or commas between them.",
        "A deck needs at least {fewest} words, and there are only {count}: {words}.",
        len(words),
    )
    return paragraph(
        sentence.format(fewest=FEWEST, count=len(words), words=named(words)),
        _("A second column is read as second faces.") if has_second_faces else None,
    )


def named(words: Sequence[str]) -> str:
    shown = [quote(_shortened(word)) for word in words[:_MOST_NAMED]]
    if more := len(words) - len(shown):
        shown.append(_("{count} more").format(count=more))
    return listed(shown)


def _shortened(word: str) -> str:
    return word if len(word) <= _LONGEST_NAMED else f"{word[:_LONGEST_NAMED]}…"
