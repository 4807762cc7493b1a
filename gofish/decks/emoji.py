"""What each emoji is called, and which ones a word may mean. The build supplies the names."""

import json
import re
from collections import defaultdict
from functools import cache
from typing import TypedDict
from unicodedata import normalize

from gofish.decks.everyday import EVERYDAY, LANGUAGES
from gofish.text.catalogue import language

MOST_OFFERED = 6
_CLOSE = 2  # A poorer fit is a mere association, as of "table" with table tennis.
_PLURALS = {"en": ("s", "es"), "es": ("s", "es"), "fr": ("s", "x"), "de": ("n", "en", "e", "s")}
_NOUN_COMES_FIRST = ("es", "fr")
_ARTICLE = r"^(?:(?:the|an?|to|el|l[aeo]s?|une?|una|des|der|die|das|eine?) |l')(?=.)"


class EmojiNames(TypedDict):
    emoji: list[str]
    names: dict[str, list[str]]
    """By language, for each emoji: its name, and then any other words for it, after bars."""


_packed = '{"emoji": [], "names": {}}'


def use(packed: str) -> None:
    """They are unpacked only when one is wanted, so that a start does not wait for them."""
    global _packed
    _packed = packed


def name_of(emoji: str, code: str) -> str | None:
    """Whatever its skin tone, and whether or not it asks to be drawn in colour."""
    place, names = _places(_packed).get(_bare(emoji)), _unpacked(_packed)["names"].get(code)
    return None if place is None or names is None else names[place].partition("|")[0]


def meaning(word: str, code: str, loosely: bool = True) -> list[str]:
    """The best first. They come from one language: that one, the page's, or else any other."""
    wanted, data = re.sub(_ARTICLE, "", _folded(word)), _unpacked(_packed)
    if len(wanted) < 2 or wanted.isdigit():
        return []
    for each in dict.fromkeys([code, language(), *data["names"]]):
        if each in data["names"] and (places := _matches(wanted, each)):
            kept = dict.fromkeys(place for fit, place in places if loosely or fit <= _CLOSE)
            return [data["emoji"][place] for place in kept][:MOST_OFFERED]
    return []


def _matches(word: str, code: str) -> list[tuple[int, int]]:
    endings, index = _PLURALS.get(code, ()), _index(_packed, code)
    forms = [word]
    if len(word) > 2:
        forms += [word + each for each in endings]
        forms += [word.removesuffix(each) for each in endings if len(word) - len(each) > 2]
    found = [(fit, form != word, at) for form in forms for fit, at in index.get(form, ())]
    return [(fit, place) for fit, _, place in sorted(found)]


@cache
def _index(packed: str, code: str) -> dict[str, list[tuple[int, int]]]:
    """By word, the place of each emoji that it may mean, after how poor a fit that is."""
    index = defaultdict(list)
    entries = _folded("\n".join(_unpacked(packed)["names"][code])).split("\n")
    for place, (name, *keywords) in enumerate(entry.split("|") for entry in entries):
        parts = name.split()
        noun = parts[0 if code in _NOUN_COMES_FIRST else -1]
        index[name].append((0, place))
        for part in parts:
            index[part].append((len(parts) + (0 if part == noun else 1), place))
        for keyword in keywords:
            index[keyword].append((1 if name.endswith(keyword) else 4 + len(parts), place))
    for picture, words in EVERYDAY.items():
        index[_folded(words[LANGUAGES.index(code)])].append((-1, _places(packed)[picture]))
    return index


@cache
def _unpacked(packed: str) -> EmojiNames:
    names: EmojiNames = json.loads(packed)
    return names


@cache
def _places(packed: str) -> dict[str, int]:
    return {_bare(emoji): place for place, emoji in enumerate(_unpacked(packed)["emoji"])}


def _bare(emoji: str) -> str:
    return re.sub("[\ufe0f\U0001f3fb-\U0001f3ff]", "", emoji)


def _folded(text: str) -> str:
    """Without capitals or accents, which a plural may lose."""
    letters = normalize("NFD", text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return re.sub("[\u0300-\u036f]", "", letters)
