"""The review: its verdicts, what was known, its tallies and charts, and the fairness check."""

from collections.abc import Sequence

from gofish.coach.claims import Has
from gofish.engine.rules import Rules
from gofish.engine.view import Request
from gofish.narration.names import Names
from gofish.text.catalogue import _, ngettext, pgettext
from gofish.text.phrases import alternatives, listed, paragraph, tenths


def verdict_label(verdict: str) -> str:
    return {
        "best": pgettext("verdict", "Well played"),
        "fine": pgettext("verdict", "Fine"),
        "doubtful": pgettext("verdict", "Doubtful"),
        "error": pgettext("verdict", "Error"),
        "scripted": pgettext("verdict", "Played for you"),
        "computer": pgettext("verdict", "Why"),
    }[verdict]


def known(facts: Sequence[Has], names: Names) -> str:
    seats = sorted({each.seat for each in facts})
    hands = [
        _known_of(seat, [each for each in facts if each.seat == seat], names) for seat in seats
    ]
    return paragraph(*hands) or _("No request was sure to hit or sure to miss.")


def _known_of(seat: int, facts: Sequence[Has], names: Names) -> str:
    held = {each.rank: each.least for each in facts if each.least}
    lacked = [each.rank for each in facts if not each.most]
    if held and lacked:
        if_you = _("It was known that you had at least {held}, but no {lacked}.")
        if_another = _("It was known that {name} had at least {held}, but no {lacked}.")
    elif held:
        if_you = _("It was known that you had at least {held}.")
        if_another = _("It was known that {name} had at least {held}.")
    else:
        if_you = _("It was known that you had no {lacked}.")
        if_another = _("It was known that {name} had no {lacked}.")
    return names.about(
        seat,
        if_you,
        if_another,
        held=listed([names.deck.several(copies, rank) for rank, copies in held.items()]),
        lacked=alternatives([names.deck.plural(rank) for rank in lacked]),
    )


def skill(seat: int, requests: int, doubtful: int, errors: int, names: Names) -> str:
    return names.about(
        seat,
        ngettext(
            "You made {count} request: {sound} sound, {doubtful} doubtful and {errors}.",
            "You made {count} requests: {sound} sound, {doubtful} doubtful and {errors}.",
            requests,
        ),
        ngettext(
            "{name} made {count} request: {sound} sound, {doubtful} doubtful and {errors}.",
            "{name} made {count} requests: {sound} sound, {doubtful} doubtful and {errors}.",
            requests,
        ),
        count=requests,
        sound=requests - doubtful - errors,
        doubtful=doubtful,
        errors=ngettext("{count} error", "{count} errors", errors).format(count=errors),
    )


def luck_caption() -> str:
    return _("Luck")


def luck_headings() -> list[str]:
    return [_("Player"), _("Hits"), _("Lucky draws")]


def against_expected(count: int, expected: float) -> str:
    pattern = _("{count} (expected\N{NO-BREAK SPACE}{expected})")
    return pattern.format(count=count, expected=tenths(expected))


def position(step: int, last_step: int, is_over: bool) -> str:
    if step == last_step:
        return _("The end") if is_over else _("Where it stopped")
    return _("Request {number} of {count}").format(number=step + 1, count=last_step)


def position_and_pond(position: str, pond: int) -> str:
    return _("{position}. Pond: {pond}.").format(position=position, pond=pond)


def flag(step: int, verdict: str) -> str:
    return _("{number}: {verdict}").format(number=step + 1, verdict=verdict_label(verdict))


def spoken_flag(step: int, verdict: str) -> str:
    return _("Request {number}: {verdict}").format(number=step + 1, verdict=verdict_label(verdict))


def record_stops() -> str:
    return _("The record stops here.")


def holding(cards: str) -> str:
    return _("Holding {cards}").format(cards=cards) if cards else _("No cards")


def books_chart(rules: Rules) -> str:
    return _("Pairs over time") if rules.in_pairs else _("Books over time")


def winning_chart() -> str:
    return _("Chance of winning, as it looked then")


def winning_assumes() -> str:
    return _(
        "This assumes that both players play as well as the Sharp level from there on. It flatters"
        " a weaker player."
    )


def legend(name: str, value: object) -> str:
    return _("{name}: {value}").format(name=name, value=value)


def checking() -> str:
    return _("Checking\N{HORIZONTAL ELLIPSIS}")


def nothing_to_check() -> str:
    return _("This record names no computer player, so there is nothing to check.")


def fair(requests: int) -> str:
    return ngettext(
        "Fair: given only its own cards and the public events, the computer makes the same"
        " {count} request again.",
        "Fair: given only its own cards and the public events, the computer makes the same"
        " {count} requests again.",
        requests,
    ).format(count=requests)


def came_out_differently(different: int, requests: int) -> str:
    return ngettext(
        "{different} of {count} request came out differently.",
        "{different} of {count} requests came out differently.",
        requests,
    ).format(different=different, count=requests)


def would_have_asked(number: int, seat: int, request: Request, names: Names) -> str:
    sentence = _("Request {number}: from its own view {name} would have asked for {wanted}.")
    return sentence.format(number=number, name=names.seats[seat], wanted=names.wanted(request))


def no_code_to_check(seats: Sequence[int], names: Names) -> str:
    sentence = _("Cannot tell for {names}: a record does not hold a bot's code.")
    return sentence.format(names=names.others(seats))


def another_version(seats: Sequence[int], names: Names) -> str:
    sentence = _("Cannot tell for {names}: another version of that bot played.")
    return sentence.format(names=names.others(seats))


def one_then_another(first: str, last: str) -> str:
    """A seat that may have changed hands."""
    return first if first == last else _("{first}, then {last}").format(first=first, last=last)
