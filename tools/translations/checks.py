"""What a catalogue must get right before the page may use it."""

import re
from collections.abc import Iterable, Iterator
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.catalog import TranslationError
from babel.messages.checkers import num_plurals

from gofish.text.grammar import Phrase
from tools.translations.template import template

FOR_THE_SHELL = "labels.py"
"""How the names of files end whose messages a page's script fills. It knows no grammar."""


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def problems(catalogue: Catalog) -> list[str]:
    texts = [text for message in catalogue if message.id for text in forms(message.string)]
    marks = {mark for text in texts for mark in Phrase.read(text).marks}
    found = []
    for english in filter(lambda message: message.id, template()):
        message = catalogue.get(english.id, english.context)
        if message is None or not all(forms(message.string)):
            found.append(f"{english.id!r} is not translated")
        else:
            found += [f"{english.id!r} {it}" for it in _faults(english, message, catalogue, marks)]
    unused = [each for each in catalogue if each.id and not template().get(each.id, each.context)]
    return found + [f"{each.id!r} is no longer used" for each in unused]


def _faults(
    english: Message, message: Message, catalogue: Catalog, marks: set[str]
) -> Iterator[str]:
    if message.fuzzy or forms(message.id) != forms(english.id):
        yield "has changed since it was translated"
    try:
        num_plurals(catalogue, message)
        for place, text in enumerate(texts := forms(message.string), 1):
            yield from _misfits(english, Phrase.read(text), marks, is_last=place == len(texts))
    except (TranslationError, ValueError) as error:
        yield f"is malformed: {error}"


def _misfits(english: Message, phrase: Phrase, marks: set[str], is_last: bool) -> Iterator[str]:
    """A singular may leave out what the English singular does, such as the count."""
    originals = [{name for name, _ in _fields(text)} for text in forms(english.id)]
    needed = originals[-1] if is_last else set.intersection(*originals)
    hinted = re.findall(r"\{(\w+)\}", " ".join(english.auto_comments))
    known = set.union(*originals, hinted)
    shown = {name for name, wanted in _fields(phrase) if "|" not in wanted}
    yield from (f"lacks {{{name}}}" for name in sorted(needed - shown))
    is_for_the_shell = any(file.endswith(FOR_THE_SHELL) for file, _ in english.locations)
    for text in (phrase, *phrase.marks.values()):
        for name, wanted in _fields(text):
            if name not in known:
                yield f"has no placeholder {{{name}}}"
            elif wanted and (is_for_the_shell or not set(_marks_in(wanted)) <= marks):
                yield f"cannot have {{{name}:{wanted}}}: nothing that fills it has that mark"


def _fields(text: str) -> list[tuple[str, str]]:
    """Each placeholder's name, with the form or the choice that it asks for."""
    parts = Formatter().parse(text)
    return [(name, wanted or "") for _, name, wanted, _ in parts if name is not None]


def _marks_in(wanted: str) -> Iterable[str]:
    return [choice.partition("=")[0] for choice in wanted.split("|")[:-1]] or [wanted]
