"""So many cards or books, to fill the placeholders of sentences."""

from collections.abc import Iterable

from gofish.engine.rules import Rules
from gofish.text.catalogue import ngettext


def cards(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def books(count: int, rules: Rules) -> str:
    if rules.in_pairs:
        return ngettext("{count} pair", "{count} pairs", count).format(count=count)
    return ngettext("{count} book", "{count} books", count).format(count=count)


def scoreline(scores: Iterable[int]) -> str:
    return "\N{EN DASH}".join(map(str, scores))
