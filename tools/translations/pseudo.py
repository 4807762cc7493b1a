"""A pseudo-language for tests: every letter has an accent, and every text is 40% longer."""

import re
from math import ceil
from string import ascii_letters

from babel.messages import Catalog

from tools.translations.checks import forms
from tools.translations.template import template

CODE = "qps"
LONGER_BY = 0.4
_ACCENTED = str.maketrans(ascii_letters, "áƀçđéƒğĥíĵķłɱñóþɋřšţúʋŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞɊŘŠŢÚƲŴẊÝŽ")
_WORD = re.compile(r"\{\w+\}|([A-Za-z]+)")


def catalogue() -> Catalog:
    pseudo = Catalog(CODE)
    for message in template():
        if message.id:
            texts = tuple(map(stretched, forms(message.id)))
            pseudo.add(
                message.id, texts if message.pluralizable else texts[0], context=message.context
            )
    return pseudo


def stretched(text: str) -> str:
    """Each word repeats its own last letters, so that lines break as a real language's would."""
    letters = sum(len(word) for word in _WORD.findall(text))
    if letters < 2:  # A card's letter is one in any language.
        return _WORD.sub(lambda it: it[1].translate(_ACCENTED) if it[1] else it[0], text)
    growth = LONGER_BY * len(re.sub(r"\{\w+\}", "", text)) / letters
    seen = 0

    def stretch(found: re.Match[str]) -> str:
        nonlocal seen
        if not (word := found[1]):
            return found[0]
        extra = ceil(growth * (seen + len(word))) - ceil(growth * seen)
        seen += len(word)
        return (word + (word.lower() * extra)[-extra:][:extra]).translate(_ACCENTED)

    return _WORD.sub(stretch, text)
