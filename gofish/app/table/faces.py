"""What the page needs in order to draw a deck."""

from typing import NotRequired, TypedDict

from gofish.decks.deck import Deck, Face
from gofish.decks.word_deck import WordDeck
from gofish.engine.cards import RANKS

SHORT = 3  # A word of so many letters fits a card that stands upright.


class SideLook(TypedDict):
    """One face of a teacher's card."""

    word: str
    """It shows unless there is a picture with no caption."""
    lang: NotRequired[str]
    emoji: NotRequired[str]
    photo: NotRequired[str]
    captioned: NotRequired[bool]


class FaceLook(TypedDict, total=False):
    picture: str
    sign: str
    dots: int
    sides: list[SideLook]
    second: str
    """The suits whose cards show the second side."""
    wide: bool
    """The card lies on its side."""


def faces(deck: Deck) -> dict[str, FaceLook]:
    """By rank. A rank that is missing shows itself and its suit."""
    looks = own_looks(deck) if isinstance(deck, WordDeck) else map(_look, deck.faces)
    return {rank: look for rank, look in zip(RANKS, looks, strict=False) if look}


def own_looks(deck: WordDeck) -> list[FaceLook]:
    """For each row. All the cards of a deck have one shape."""
    rows = deck.words.rows
    every = [face for row in rows for face in row]
    is_wide = any(len(face.word) > SHORT for face in every) and not any(
        face.has_picture for face in every
    )
    return [
        {
            "sides": [_side(deck, number, side) for side in range(len(row))],
            "second": "".join(deck.second_suits) if len(row) > 1 else "",
            "wide": is_wide,
        }
        for number, row in enumerate(rows)
    ]


def _side(deck: WordDeck, row: int, side: int) -> SideLook:
    face, name = deck.words.rows[row][side], deck.name(row, side)
    look: SideLook = {"word": name.text}
    if name.language:
        look["lang"] = name.language
    if face.photo:
        look["photo"] = face.photo
    elif face.emoji:
        look["emoji"] = face.emoji
    if face.has_picture:
        look["captioned"] = bool(face.word) and deck.words.captions[side]
    return look


def _look(face: Face) -> FaceLook:
    if face.picture:
        return {"picture": face.picture}
    return {"sign": face.sign, "dots": face.dots} if face.sign else {}
