"""What the shelf and the editor say."""

import re

from gofish.app.forms import wording as forms
from gofish.app.questions import Wording
from gofish.decks.limits import MOST
from gofish.decks.words import Words
from gofish.text.catalogue import _, ngettext

GLIMPSED = 5


def title(name: str) -> str:
    return name or _("My words")


def name_of_copy(name: str) -> str:
    return _("{name} (copy)").format(name=title(name))


def file_name(name: str) -> str:
    return "-".join(["go-fish", *(re.findall(r"\w+", name.lower()) or ["deck"])]) + ".json"


def glimpse(words: Words) -> str:
    count = ngettext("{count} row", "{count} rows", len(words.rows)).format(count=len(words.rows))
    firsts = [" / ".join(text[:24] for text in row) for row in words.texts[:GLIMPSED]]
    return " \N{MIDDLE DOT} ".join([count, *firsts])


def make_a_deck(of_link: bool) -> str:
    if of_link:
        return _("Make a deck of the link's words")
    return _("Make a deck of this game's words")


def label(key: str) -> str:
    return {
        "name": _("Name of the deck"),
        "say": _("To ask"),
        "say_yes": _("To hand over"),
        "say_no": _("To refuse"),
        "say_first": _("Wait for the child to say it"),
        "captions": _("Words under the pictures"),
        "lang": _("Language of the game's own text"),
    }.get(key.partition("-")[0]) or forms.label(key)


def column_language(column: int | None) -> str:
    if column is None:
        return _("Language of the words")
    return _("Language of the second face") if column else _("Language of the first face")


def place(row: int, column: int | None) -> str:
    if column is None:
        return _("Row {number}").format(number=row + 1)
    face = _("Row {number}, second face") if column else _("Row {number}, first face")
    return face.format(number=row + 1)


def picture_for(place: str) -> str:
    return _("{place}: picture").format(place=place)


def add_pictures(count: int) -> str:
    return ngettext("Add {count} picture", "Add {count} pictures", count).format(count=count)


def about_saying_first() -> str:
    return _("The voice leaves each question to the child, and the answer waits for a tap.")


def about_hands_on(is_matching: bool) -> str | None:
    if is_matching:
        return _("The asker picks the face that they need, and everyone draws and answers by hand.")
    return forms.note("hands_on", "on")


def at_the_usual_table() -> str:
    return _("One who can read")


def a_small_child() -> str:
    return _("One small child")


def a_group(people: int) -> str:
    return _("A group of {count}").format(count=people)


def kinds_of_game(has_two_faces: bool) -> dict[str, tuple[str, str]]:
    two = _("Short pairs"), _("Two cards of each row")
    if has_two_faces:
        two = _("Matching"), _("A pair is one of each face")
    return {
        "matching": two,
        "pairs": (_("Pairs"), _("Four cards of each row; any two score")),
        "classic": (_("Classic"), _("Four cards of each row; all four score")),
    }


def no_first_face(number: int) -> str:
    return _("Row {number} has a second face but no first.").format(number=number)


def photo_needs_a_word(number: int) -> str:
    sentence = _("Give the photo in row {number} a word, so that it can be asked for.")
    return sentence.format(number=number)


def too_many_rows(count: int) -> str:
    sentence = _(
        "That list has {count} rows, and a deck holds at most {most}. Shorten it in the box."
    )
    return sentence.format(count=count, most=MOST)


def too_few_for(people: int, rows: int) -> str:
    sentence = _("To deal this game to {people} people, the deck needs at least {rows} rows.")
    return sentence.format(people=people, rows=rows)


def not_being_kept() -> str:
    return _(
        "This browser is not keeping your changes, so they last only until you close the page."
        " Save the deck as a file."
    )


def link_note(is_hosted: bool) -> str:
    if is_hosted:
        return _("The words are in the link itself, so anyone who opens it plays with them.")
    return _("Your copy is a file, so this link works only on this device.")


def file_has_photos() -> str:
    return _("A deck file carries them.")


def delete_deck(name: str) -> Wording:
    text = _("It cannot be brought back. Games that were dealt from it keep their cards.")
    heading = _("Delete “{name}”?").format(name=title(name))
    return Wording(title=heading, text=text, yes=_("Delete"), no=_("Keep it"))
