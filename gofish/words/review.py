"""The review: its verdicts, its summary, its charts and the fairness check."""

from collections.abc import Mapping, Sequence

from gofish.cards import Rank
from gofish.rules import Rules
from gofish.view import Request
from gofish.words.catalogue import _, ngettext, pgettext
from gofish.words.names import Names
from gofish.words.phrases import alternatives, listed, percent


def verdict_label(verdict: str) -> str:
    return {
        "best": pgettext("verdict", "Best"),
        "fine": pgettext("verdict", "Good"),
        "doubtful": pgettext("verdict", "Doubtful"),
        "error": pgettext("verdict", "Error"),
        "computer": pgettext("verdict", "Why"),
    }[verdict]


def odds(chance: float) -> str:
    return _("The chance of a hit was {chance}.").format(chance=percent(chance))


def only_request() -> str:
    return _("The only request there was.")


def experts_choice() -> str:
    return _("The expert's choice too.")


def expert_would(best: Request, chance: float, names: Names) -> str:
    sentence = _("The expert would ask for {wanted} ({chance}).")
    return sentence.format(wanted=names.wanted(best), chance=percent(chance))


def known_to_fail() -> str:
    return _("A request known to fail.")


def sure_hit_passed_over() -> str:
    return _("A sure hit passed over, and lost if this misses.")


def sound_choice() -> str:
    return _("A sound choice, near enough to the expert's.")


def knew_nothing(seat: int, names: Names) -> str:
    return names.about(
        seat,
        _("You knew nothing certain about the other cards."),
        _("{name} knew nothing certain about the other cards."),
    )


def known_of(seat: int, held: Mapping[Rank, int], lacked: Sequence[Rank], names: Names) -> str:
    """What was proven about one hand: the copies that it held, and the ranks that it lacked."""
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
    return pattern.format(count=count, expected=f"{expected:.1f}")


def position(step: int, last_step: int) -> str:
    if step == last_step:
        return _("The end")
    return _("Request {number} of {count}").format(number=step + 1, count=last_step)


def position_and_pond(step: int, last_step: int, pond: int) -> str:
    if step == last_step:
        return _("The end. Pond: {pond}.").format(pond=pond)
    sentence = _("Request {number} of {count}. Pond: {pond}.")
    return sentence.format(number=step + 1, count=last_step, pond=pond)


def flag(step: int, verdict: str) -> str:
    return _("{number}: {verdict}").format(number=step + 1, verdict=verdict_label(verdict))


def spoken_flag(step: int, verdict: str) -> str:
    return _("Request {number}: {verdict}").format(number=step + 1, verdict=verdict_label(verdict))


def record_stops() -> str:
    return _("The record stops here.")


def no_cards() -> str:
    return _("No cards")


def books_chart(rules: Rules) -> str:
    return _("Pairs over time") if rules.in_pairs else _("Books over time")


def winning_chart() -> str:
    return _("Chance of winning, as it looked then")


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
