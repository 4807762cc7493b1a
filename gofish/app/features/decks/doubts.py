"""What the editor says it took a pasted list to mean, and the buttons that say otherwise."""

from collections.abc import Sequence
from typing import TypedDict

from gofish.app.forms.fields import Choice, choice
from gofish.decks.cells import GAP
from gofish.decks.limits import named
from gofish.decks.pasted_list import DROP, EVERY_PART, SPACE, WHOLE, Doubt
from gofish.text.catalogue import _

_UNSEEN_MARKS = {"\t": "\N{RIGHTWARDS ARROW TO BAR}", GAP: "\N{OPEN BOX}" * len(GAP)}


class DoubtOnShow(TypedDict):
    key: str
    text: str
    others: list[Choice]


def doubts_on_show(doubts: Sequence[Doubt]) -> list[DoubtOnShow]:
    return [
        {
            "key": f"doubt-{each.topic}",
            "text": _ways(each, each.taken)[0],
            "others": [choice(other, _ways(each, other)[1]) for other in each.others],
        }
        for each in doubts
    ]


def _ways(doubt: Doubt, way: str) -> tuple[str, str]:
    """The sentence that says it was taken, and the button that takes it."""
    text = named(doubt.about)
    if way == EVERY_PART:
        return _("Each part of a line is a card of its own."), _("Make each part a card")
    match doubt.topic, way == DROP:
        case "title", True:
            ways = _("Left out as a title: {text}."), _("Leave it out")
        case "heading", True:
            ways = _("Left out as a heading: {text}."), _("Leave it out")
        case "title" | "heading", False:
            ways = _("Taken as a card, though it may be a heading: {text}."), _("Make it a card")
        case "numbering", True:
            ways = _("Taken off as numbering or bullets: {text}."), _("Take them off")
        case "numbering", False:
            ways = (
                _("Kept on the cards, though it may be numbering: {text}."),
                _("Keep them on the cards"),
            )
        case "odd", True:
            ways = _("Left out as unlike the other rows: {text}."), _("Leave out")
        case "odd", False:
            ways = _("Unlike the other rows, so please check: {text}."), _("Put back")
        case "column", _:
            return _column(int(way), doubt.about)
        case _:
            return _separator(way, doubt.about)
    return ways[0].format(text=text), ways[1]


def _column(second: int, samples: Sequence[str]) -> tuple[str, str]:
    others = [each for at, each in enumerate(samples) if at not in (0, second)]
    taken = _("A card has at most two faces, so these columns are left out: {text}.")
    button = _("Use the column with {text}")
    return taken.format(text=named(others)), button.format(text=named([samples[second]]))


def _separator(way: str, lines: Sequence[str]) -> tuple[str, str]:
    if way == WHOLE:
        kept = _("Kept as one word: {text}.") if lines else _("Each line is kept as one word.")
        return kept.format(text=named(lines)), _("Keep each line whole")
    if way == SPACE:
        return _("Each word between spaces is a card."), _("Split at the spaces")
    mark = named([_UNSEEN_MARKS.get(way, way.strip())])
    taken = _("Each line is split into two faces at {mark}.")
    return taken.format(mark=mark), _("Split into two faces at {mark}").format(mark=mark)
