"""Tells a heading from the first row of a list."""

import re
from collections.abc import Sequence

_LANGUAGES = {
    "en": "english inglés ingles anglais englisch",
    "es": "spanish español espanol espagnol spanisch",
    "fr": "french francés frances français francais französisch",
    "de": "german alemán aleman allemand deutsch",
    "it": "italian italiano italien italienisch",
    "pt": "portuguese portugués português portugais portugiesisch",
    "nl": "dutch neerlandés néerlandais niederländisch nederlands",
    "pl": "polish polaco polonais polnisch polski",
    "ru": "russian ruso russe russisch",
    "ar": "arabic árabe arabe arabisch",
    "zh": "chinese chino chinois chinesisch",
    "ja": "japanese japonés japonais japanisch",
    "la": "latin latín latein",
}
_CODES = {name: code for code, names in _LANGUAGES.items() for name in names.split()}
_COLUMN = re.compile(
    "(word|term|definition|translation|meaning|question|answer|front|back|vocabulary"
    "|palabra|término|traducción|significado|pregunta|respuesta|vocabulario"
    "|mot|terme|traduction|réponse|recto|verso|vocabulaire"
    "|wort|wörter|begriff|übersetzung|bedeutung|frage|antwort|vorderseite|rückseite|vokabeln?)s?"
)


def is_heading(row: Sequence[str]) -> bool:
    """Whether it names languages or columns."""
    words = [cell.lower().rstrip(":") for cell in row if cell and cell != "#"]
    known = [word for word in words if word in _CODES or _COLUMN.fullmatch(word)]
    if len(words) == 1:  # Alone, "back" or "answer" is as likely to be a card.
        return bool(known) and not row[0].islower()
    return len(known) >= 2


def stands_out(row: Sequence[str], below: Sequence[Sequence[str]]) -> bool:
    """Whether it alone begins with a capital, or alone has no digits, in any column."""
    for cell, *others in zip(row, *below, strict=True):
        others = [*filter(None, others)]
        capitals = sum(each[0].isupper() for each in others)
        if cell[:1].isupper() and others and 4 * capitals < len(others):
            return True
        if others and cell.isalpha() and all(re.search(r"\d", each) for each in others):
            return True
    return False


def languages_named(heading: Sequence[str]) -> list[str]:
    """For each column of words, or none unless the first two are both named."""
    cells = [cell.lower().rstrip(":") for cell in heading]
    codes = [_CODES[cell] for cell in cells if cell in _CODES]
    return codes if len(codes) == min(len(cells), 2) else []
