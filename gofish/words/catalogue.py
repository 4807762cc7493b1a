"""The language in use, behind the names that gettext's tools look for."""

from gettext import NullTranslations

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def _(message: str) -> str:
    return _translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a word that means different things in different places."""
    return _translations.pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table of constants, to be translated where it is used."""
    return message
