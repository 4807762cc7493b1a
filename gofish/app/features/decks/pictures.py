"""The emoji that the editor offers for a deck's words."""

from dataclasses import replace

from gofish.app.storage.own_deck import OwnDeck
from gofish.decks import emoji
from gofish.decks.own_face import OwnFace


def offers(deck: OwnDeck, row: int, column: int, loosely: bool = True) -> list[str]:
    """For the face's own word, or failing that its partner's."""
    for side in (column, 1 - column):
        code = deck.words.voices[side].partition("-")[0]
        if found := emoji.meaning(deck.face(row, side).word, code, loosely):
            return found
    return []


def first_offers(deck: OwnDeck, column: int) -> dict[int, str]:
    """By row, for each word that has no picture. No two rows get the same."""
    rows = range(len(deck.words.rows))
    taken = {deck.face(row, column).emoji for row in rows}
    firsts = {}
    for row in rows:
        face = deck.face(row, column)
        is_wanted = face.word and not face.has_picture
        found = offers(deck, row, column, loosely=False) if is_wanted else []
        if picture := next((each for each in found if each not in taken), None):
            firsts[row] = picture
            taken.add(picture)
    return firsts


def with_pictures(deck: OwnDeck) -> OwnDeck:
    for row, picture in first_offers(deck, 0).items():
        deck = deck.with_face(row, 0, OwnFace.of(deck.face(row, 0).word, picture))
    return deck


def paired_with_pictures(deck: OwnDeck) -> OwnDeck:
    """Each word gets a second face: its picture, which has the word as a name but no caption."""
    if deck.words.has_two_faces:
        return deck
    pairs = [
        (OwnFace.of(row[0].word), row[0]) if row and row[0].word and row[0].has_picture else row
        for row in with_pictures(deck).words.rows
    ]
    words = replace(deck.words, voices=(deck.words.voices[0],) * 2, captions=(True, False))
    return replace(deck, words=words).with_rows(tuple(pairs))
