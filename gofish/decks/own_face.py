"""One face of a teacher's card: a word, a picture, or a picture with its caption."""

import re
from functools import cache
from typing import NamedTuple

from gofish.engine.errors import GoFishError, quoted
from gofish.engine.seats import printable

PHOTO = "photo-[0-9a-f]{16}"
"""The name under which the page keeps a photo. Python never sees the photo itself."""

_UNSEEN = " \u200b\u200e\u200f\u2060\ufeff"


class OwnFace(NamedTuple):
    text: str = ""
    """As a link spells it: an emoji, a word, or the one and then the other."""
    photo: str = ""

    @classmethod
    def of(cls, word: str, emoji: str = "", photo: str = "") -> "OwnFace":
        return cls(tidy(f"{emoji} {word}"), photo)

    @classmethod
    def read(cls, stored: object) -> "OwnFace":
        match stored:
            case str():
                return cls.of(stored)
            case {"word": str(word), "photo": str(photo)} if re.fullmatch(PHOTO, photo):
                return cls.of(word, photo=photo)
        raise GoFishError(f"a face must be a word, or a word with a photo, not {quoted(stored)}")

    def document(self) -> object:
        return {"word": self.text, "photo": self.photo} if self.photo else self.text

    def __bool__(self) -> bool:
        return bool(self.text or self.photo)

    @property
    def emoji(self) -> str:
        found = None if self.text.isascii() else _emoji().match(self.text)
        return found[0] if found else ""

    @property
    def word(self) -> str:
        return self.text.removeprefix(self.emoji).lstrip()

    @property
    def has_picture(self) -> bool:
        return bool(self.photo or self.emoji)


Rows = tuple[tuple[OwnFace, ...], ...]
"""Each is one kind of card, with its one or two faces."""


def tidy(text: str) -> str:
    """On one line, and without stray spaces."""
    return " ".join(printable(text).split()).strip(_UNSEEN)


def photos_in(text: str) -> list[str]:
    """Those that a document names, even if it is damaged or from another release."""
    return sorted(set(re.findall(PHOTO, text)))


def without_emoji_parts(text: str) -> str:
    """With one character for each emoji, however many it is made of."""
    return text if text.isascii() else _emoji().sub("*", text)


@cache
def _emoji() -> re.Pattern[str]:
    """The sequences of Unicode's report 51, by blocks, since `re` knows no emoji properties."""
    pictures = (
        "\U0001f000-\U0001faff\u231a\u231b\u23e9-\u23fa\u2600-\u2668\u2670-\u27bf"
        "\u2b1b\u2b1c\u2b50\u2b55"
    )
    one = f"(?:[^\\s]\ufe0f|[{pictures}])[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]*"
    flag, keycap = "[\U0001f1e6-\U0001f1ff]{2}", "[0-9#*]\ufe0f?\u20e3"
    return re.compile(f"{flag}|{keycap}|{one}(?:\u200d{one})*")
