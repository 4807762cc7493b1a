"""What the dialog for a teacher's words says of a list that makes a deck."""

from collections.abc import Sequence

from gofish.decks.limits import named
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import paragraph


def summary(entries: Sequence[tuple[str, ...]]) -> str:
    seconds = sum(len(entry) > 1 for entry in entries)
    second_faces = ngettext(
        "One has a second face, which two of its cards show.",
        "{count} have a second face, which two of their cards show.",
        seconds,
    )
    return paragraph(
        _("{count} words, with four cards of each.").format(count=len(entries)),
        second_faces.format(count=seconds) if seconds else None,
    )


def numbers_are_faces() -> str:
    return _("The numbers are on the cards. If they only number the list, write 1. for 1.")


def kept_together(words: Sequence[str]) -> str:
    sentence = _("Kept as one word: {words}. To part them, give each a line of its own.")
    return sentence.format(words=named(words))


def words_link_note(hosted: bool) -> str:
    if hosted:
        return _("The words are in the link itself, so anyone who opens it plays with them.")
    return _("Your copy is a file, so this link works only on this device.")
