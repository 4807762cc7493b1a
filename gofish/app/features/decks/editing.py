"""Messages that change the deck in the editor. Each change is kept at once, and can be undone."""

import re
from collections.abc import Callable
from dataclasses import replace

from gofish.app.dealing.options import SWITCH
from gofish.app.features.decks.open_deck import OpenDeck
from gofish.app.features.decks.pictures import paired_with_pictures, with_pictures
from gofish.app.features.decks.starters import usual_sentences
from gofish.app.messages import AboutFace
from gofish.app.notices import Notice
from gofish.app.state import State
from gofish.app.storage.own_deck import PLAY, OwnDeck, Paste
from gofish.app.storage.shelf import MAX_DECKS, MAX_PHOTOS
from gofish.decks.limits import LONGEST_NAME, MAX_ROWS, MAX_TEXT
from gofish.decks.own_face import PHOTO, OwnFace, photos_in, tidy
from gofish.decks.words import SENTENCES, UNDETERMINED, Words
from gofish.engine.documents import write_json
from gofish.engine.errors import GoFishError, quoted, whole_number

Sentences = tuple[str, str, str]
_UNSAID = ("", "", "")


def open_deck(state: State) -> OpenDeck | None:
    return state.open_deck and state.open_deck.following(state.profile.shelf)


def keep(state: State, opened: OpenDeck) -> State:
    deck, shelf = opened.deck, state.profile.shelf
    shelf = shelf.without(deck.id) if deck.is_blank else shelf.keeping(deck)
    if len(shelf.entries) > MAX_DECKS:
        return state.reporting(Notice("shelf_full", (str(MAX_DECKS),)))
    return replace(
        state, open_deck=opened, profile=state.profile._replace(shelf=shelf), report=None
    )


def undo(state: State) -> State:
    opened = open_deck(state)
    return keep(state, opened.undone()) if opened and opened.earlier else state


def paste(state: State, text: str, is_more: bool = False) -> State:
    """The list in the box, or with `is_more` another, whose rows follow those that there are."""
    if len(text) > MAX_TEXT:
        return state.reporting(Notice("list_too_long", (str(MAX_TEXT),)))

    def pasting(deck: OwnDeck) -> OwnDeck:
        if is_more or not deck.pasted.text:
            return replace(deck, pasted=Paste()).pasting(Paste(text, len(deck.words.rows)))
        return deck.pasting(deck.pasted._replace(text=text))

    return _change(state, pasting, None if is_more else "paste")


def change_face(state: State, message: AboutFace) -> State:
    opened, text = open_deck(state), message["text"]
    row = whole_number(message["row"], "row", 0, MAX_ROWS - 1)
    column = whole_number(message["column"], "column", 0, 1)
    if opened is None:
        return state
    face = opened.deck.face(row, column)

    def put(new: OwnFace, typing_in: object = None) -> State:
        if len(new.text) > MAX_TEXT:
            return state.reporting(Notice("list_too_long", (str(MAX_TEXT),)))
        return _change(state, lambda deck: deck.with_face(row, column, new), typing_in)

    match message["type"]:
        case "write":
            typed = OwnFace.of(text)
            kept = OwnFace.of(text, face.emoji, face.photo)
            return put(typed._replace(photo=face.photo) if typed.emoji else kept, (row, column))
        case "picture":
            return _choosing(put(OwnFace.of(face.word, OwnFace.of(text).emoji)), None)
        case "photo":
            if not re.fullmatch(PHOTO, text):
                raise GoFishError(f"{quoted(text)} is no photo")
            if not face.photo and _photos_on_shelf(state) >= MAX_PHOTOS:
                return state.reporting(Notice("photo", ("too_many", str(MAX_PHOTOS))))
            return _choosing(put(OwnFace.of(face.word, photo=text)), None)
        case "choose_face":
            is_again = opened.chosen == (row, column)
            return _choosing(state, None if is_again else (row, column))
        case "delete_row":
            rows = opened.deck.words.rows
            left = _change(state, lambda deck: deck.with_rows(rows[:row] + rows[row + 1 :]))
            return _choosing(left, None)


def add_pictures(state: State) -> State:
    return _change(state, with_pictures)


def pair_with_pictures(state: State) -> State:
    return _change(state, paired_with_pictures)


def add_column(state: State) -> State:
    opened = open_deck(state)
    return replace(state, open_deck=opened._replace(has_two_columns=True)) if opened else state


def drop_column(state: State) -> State:
    state = _change(state, lambda deck: deck.with_rows(tuple(row[:1] for row in deck.words.rows)))
    opened = open_deck(state)
    return replace(state, open_deck=opened and opened._replace(has_two_columns=False, chosen=None))


def swap_columns(state: State) -> State:
    return _choosing(_change(state, OwnDeck.swapped), None)


def use_usual_sentences(state: State) -> State:
    return _change(state, lambda deck: _rephrased(deck, _UNSAID, sentences_for(state, deck)))


def sentences_for(state: State, deck: OwnDeck) -> Sentences:
    """In the language of its first column. They are empty if the page lacks that language."""
    voice = deck.words.voices[0]
    code = state.language if voice in ("", UNDETERMINED) else state.languages.find([voice])
    if code is None:
        return _UNSAID
    with state.languages.speaking(code):
        return usual_sentences()


def _rephrased(deck: OwnDeck, old: Sentences, new: Sentences) -> OwnDeck:
    said = [getattr(deck.words, key) for key in SENTENCES]
    say, yes, no = (new[at] if each == old[at] else each for at, each in enumerate(said))
    return replace(deck, words=replace(deck.words, say=say, say_yes=yes, say_no=no))


def choose(state: State, key: str, text: str) -> State:
    is_typed = key == "name" or key in SENTENCES
    return _change(state, lambda deck: _chosen(deck, key, text), key if is_typed else None)


def _chosen(deck: OwnDeck, key: str, text: str) -> OwnDeck:
    family, _, part = key.partition("-")
    if key == "name":
        return replace(deck, name=tidy(text[:LONGEST_NAME]))
    if key in PLAY:
        return replace(deck, play=PLAY[key].chosen(deck.play, text))
    if family == "doubt":
        is_offered = any(
            each.topic == part and text in each.others for each in deck.pasted.reading.doubts
        )
        answers = {**deck.pasted.answers, part: text}
        return deck.pasting(deck.pasted._replace(answers=answers)) if is_offered else deck
    words, value = deck.words, text if family == "voices" or key in SENTENCES else SWITCH.get(text)
    changes: dict[str, object] = {key: value}
    if family in ("voices", "captions") and part in ("0", "1"):
        kept = getattr(words, family)
        changes = {family: [value, kept[1]] if part == "0" else [kept[0], value]}
    elif key not in (*SENTENCES, "say_first"):
        raise GoFishError(f"a deck has no {quoted(key)}")
    return replace(deck, words=Words.read(words.document() | changes))


def _change(state: State, change: Callable[[OwnDeck], OwnDeck], typing_in: object = None) -> State:
    opened = open_deck(state)
    if opened is None or (deck := change(opened.deck)) == opened.deck:
        return replace(state, report=None)
    earlier = sentences_for(state, opened.deck)
    if any(earlier):  # The usual sentences follow the language of the first column.
        deck = _rephrased(deck, earlier, sentences_for(state, deck))
    return keep(state, opened.changed_to(deck, typing_in))


def _choosing(state: State, face: tuple[int, int] | None) -> State:
    opened = open_deck(state)
    return replace(state, open_deck=opened and opened._replace(chosen=face))


def _photos_on_shelf(state: State) -> int:
    return len(photos_in(write_json(state.profile.shelf.document())))
