"""Every message that there is to translate."""

import re
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file

from gofish.decks.built_in import DECKS
from tools.node import ROOT, read

_KEYWORDS = {**DEFAULT_KEYWORDS, "Cause": None}
_HAS_MESSAGES = re.compile(r"gofish.text.catalogue|Cause\(")
_FOR_TRANSLATORS = ("Translators:",)


@cache
def template() -> Catalog:
    messages = Catalog()
    for source in sorted((ROOT / "gofish").rglob("*.py")):
        if _HAS_MESSAGES.search(read(source)):  # Extracting is slow.
            _add_from(source, messages)
    _add_decks(messages)
    for message in messages:  # Babel guesses at formats, and ours has a check of its own.
        message.flags.clear()
    return messages


def _add_from(source: Path, messages: Catalog) -> None:
    # With no line numbers, so that an edit to the code does not touch every catalogue.
    place = [(source.relative_to(ROOT).as_posix(), 0)]
    found = extract_from_file(
        "python", source, _KEYWORDS, _FOR_TRANSLATORS, strip_comment_tags=True
    )
    for _, message, comments, context in found:
        messages.add(message, locations=place, auto_comments=comments, context=context)


def _add_decks(messages: Catalog) -> None:
    place = [("gofish/decks/built_in.py", 0)]
    for deck in DECKS.values():
        messages.add(deck.label, locations=place, context="deck")
        for face in deck.faces:
            for message in ((face.singular, face.plural), face.with_article):
                messages.add(message, locations=place, context="face")
