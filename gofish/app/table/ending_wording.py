"""What the end screen says."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, assert_never

from gofish.engine.rules import Rules
from gofish.engine.view import View
from gofish.narration.amounts import books
from gofish.narration.names import Names, character_name, how_it_plays, level_title
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import minutes, paragraph


class Highlight(NamedTuple):
    kind: Literal["last_book", "comeback", "one_turn", "lucky", "hits", "length"]
    seat: int
    number: int = 0
    out_of: int = 0


def final_score(view: View, seat: int, names: Names) -> str:
    score = books(len(view.books[seat]), view.rules)
    return names.about(seat, _("You: {books}."), _("{name}: {books}."), books=score)


def margin(scores: Sequence[int], rules: Rules, names: Names) -> str:
    best, second, *_rest = sorted(scores, reverse=True)
    if best == second:
        return _("Level at the top, with {books} each.").format(books=books(best, rules))
    ways = _("You won by {books}."), _("{name} won by {books}.")
    return names.about(scores.index(best), *ways, books=books(best - second, rules))


def tell_highlight(fact: Highlight, rules: Rules, names: Names) -> str:
    kind, seat, number, out_of = fact
    match kind:
        case "last_book" if rules.in_pairs:
            return _("The very last pair decided it.")
        case "last_book":
            return _("The very last book decided it.")
        case "length":
            sentence = ngettext(
                "It was over in {count} request.", "It was over in {count} requests.", number
            )
            return sentence.format(count=number)
        case "comeback":
            ways = (
                _("You came back from {books} behind."),
                _("{name} came back from {books} behind."),
            )
        case "one_turn":
            ways = _("You made {books} in one turn."), _("{name} made {books} in one turn.")
        case "lucky":
            ways = _("You had {count} lucky draws."), _("{name} had {count} lucky draws.")
        case "hits":
            ways = (
                _("You got cards with {count} of {all} requests."),
                _("{name} got cards with {count} of {all} requests."),
            )
        case _:
            assert_never(kind)
    return names.about(seat, *ways, books=books(number, rules), count=number, all=out_of)


def streak(wins: int, best: int) -> str:
    sentence = _("Winning streak: {wins}.") if wins else ""
    if best > wins:
        sentence = _("Winning streak: {wins} (your best is {best}).")
    return sentence.format(wins=wins, best=best)


def best_streak() -> str:
    return _("New best streak!")


def best_time(milliseconds: int) -> str:
    return _("New best time: {time}!").format(time=minutes(milliseconds))


def counted_before() -> str:
    return _("This deal had counted already.")


def was_practice() -> str:
    return _("This was practice.")


def suggestion(harder: bool, level: str) -> str:
    up = _("You keep winning. Ready for {level}?")
    down = _("A hard run. {level} is the next level down.")
    return (up if harder else down).format(level=level_title(level))


def try_level(level: str) -> str:
    return _("Try {level}").format(level=level_title(level))


def ladder_heading(same_deal: bool) -> str:
    return _("Play this deal again against:") if same_deal else _("Who is next?")


def rung_label(level: str, beaten: bool) -> str:
    who = _("Play {name}, {level}: {manner}.").format(
        name=character_name(level), level=level_title(level), manner=how_it_plays(level)
    )
    return paragraph(who, _("You have won at this level.") if beaten else None)
