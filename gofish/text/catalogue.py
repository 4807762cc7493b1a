"""The language in use, behind the names that gettext's tools look for."""

from collections.abc import Iterator
from contextlib import contextmanager
from gettext import NullTranslations

ENGLISH = "en"

_translations = NullTranslations()


@contextmanager
def using(translations: NullTranslations) -> Iterator[None]:
    """Outside this, as in the terminal and the Python API, everything is in English."""
    global _translations
    before, _translations = _translations, translations
    try:
        yield
    finally:
        _translations = before


def language() -> str:
    """The code of the one in use."""
    return str(_translations.info().get("language", ENGLISH))


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word that means different things in different places."""
    return _translations.pgettext(context, message)


def npgettext(context: str, singular: str, plural: str, count: int) -> str:
    return _translations.npgettext(context, singular, plural, count)


def N_(message: str) -> str:
    """Marks a message in a table of constants, to be translated where it is used."""
    return message
