"""What the page needs in order to draw a deck."""

from typing import TypedDict

from gofish.decks.deck import Deck, Face
from gofish.decks.word_deck import SECOND_FACE_SUITS
from gofish.engine.cards import RANKS, SUITS


class FaceLook(TypedDict, total=False):
    picture: str
    sign: str
    dots: int
    words: list[str]
    """One, or one for each suit."""


def faces(deck: Deck) -> dict[str, FaceLook]:
    """By rank. A rank that is missing shows itself and its suit."""
    looks = zip(RANKS, map(_look, deck.faces), strict=False)
    return {rank: look for rank, look in looks if look}


def _look(face: Face) -> FaceLook:
    if face.picture:
        return {"picture": face.picture}
    if face.sign:
        return {"sign": face.sign, "dots": face.dots}
    if len(face.words) > 1:
        return {"words": [face.words[suit in SECOND_FACE_SUITS] for suit in SUITS]}
    return {"words": list(face.words)} if face.words else {}
