"""What the history says of a past game."""

from collections.abc import Iterable, Sequence

from gofish.narration.exchanges import tell_result
from gofish.narration.names import Names, level_title, rules_title
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph


def past_result(scores: Sequence[int], names: Names) -> str:
    best_first = "\N{EN DASH}".join(map(str, sorted(scores, reverse=True)))
    return paragraph(tell_result(scores, names), best_first)


def past_table(rules: str, ranks: int, players: int, levels: Iterable[str]) -> str:
    size = _("{count} players").format(count=players)
    return ", ".join([rules_title(rules, ranks), size, *sorted(set(map(level_title, levels)))])
