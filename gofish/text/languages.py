"""The languages that the page has: the `.po` files in `translations/`, as the build packs them."""

import json
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import cached_property
from gettext import NullTranslations, c2py
from typing import TypedDict

from gofish.text.catalogue import ENGLISH, using
from gofish.text.grammar import Phrase


class Translation(TypedDict):
    name: str
    """The language's own."""
    plural: str
    """The expression in its Plural-Forms header."""
    texts: list[list[str]]
    """For each message, its one text or its plural forms."""


class Packed(TypedDict):
    """Compiled `.mo` files would each repeat the English, and take twice the room."""

    messages: list[str]
    translations: dict[str, Translation]


def message_key(context: str | None, message: str) -> str:
    return f"{context}\x04{message}" if context else message


class _Catalogue(NullTranslations):
    def __init__(self, code: str, messages: list[str], translation: Translation) -> None:
        super().__init__()
        self._info = {"language": code}
        self._messages, self._translation = messages, translation

    @cached_property  # So that a language costs nothing until it is used.
    def _texts(self) -> dict[str, list[Phrase]]:
        pairs = zip(self._messages, self._translation["texts"], strict=True)
        return {key: [Phrase.read(form) for form in forms] for key, forms in pairs}

    @cached_property
    def _form_for(self) -> Callable[[int], int]:
        return c2py(self._translation["plural"])

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        forms = self._texts.get(message_key(context, message))
        return forms[0] if forms else message

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext("", msgid1, msgid2, n)

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        forms = self._texts.get(message_key(context, msgid1))
        return forms[self._form_for(n)] if forms else super().ngettext(msgid1, msgid2, n)


class Languages:
    def __init__(self, packed: str | None = None) -> None:
        """With nothing packed there is English alone."""
        self.names: dict[str, str] = {ENGLISH: "English"}
        """By code, which is a language tag in lower case."""
        self._catalogues = {ENGLISH: NullTranslations()}
        if packed:
            contents: Packed = json.loads(packed)
            for code, translation in contents["translations"].items():
                self.names[code] = translation["name"]
                self._catalogues[code] = _Catalogue(code, contents["messages"], translation)

    def find(self, tags: Iterable[str]) -> str | None:
        """The first that is here. One for a region, such as es-MX, falls back on its language."""
        for tag in tags:
            code = tag.strip().lower().replace("_", "-")
            for each in (code, code.partition("-")[0]):
                if each in self.names:
                    return each
        return None

    def speaking(self, code: str) -> AbstractContextManager[None]:
        return using(self._catalogues[code])
