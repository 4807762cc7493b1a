"""Numbers, dates and lists, to fill the placeholders of sentences."""

from collections.abc import Sequence

from gofish.text.catalogue import N_, _, pgettext

_NUMBERS = (
    # Translators: as digits are read out. Before a card's name, see "one {card}".
    N_("one"),
    N_("two"),
    N_("three"),
    N_("four"),
    N_("five"),
    N_("six"),
    N_("seven"),
    N_("eight"),
    N_("nine"),
)


def number(count: int) -> str:
    return _(_NUMBERS[count - 1]) if 0 < count <= len(_NUMBERS) else str(count)


def percent(chance: float) -> str:
    return _("{number}%").format(number=f"{100 * chance:.0f}")


def tenths(amount: float) -> str:
    whole, fraction = f"{amount:.1f}".split(".")
    return pgettext("decimal", "{whole}.{fraction}").format(whole=whole, fraction=fraction)


def date(iso_date: str) -> str:
    year, month, day = iso_date.split("-")
    return pgettext("date", "{year}-{month}-{day}").format(year=year, month=month, day=day)


def minutes(milliseconds: int) -> str:
    whole, seconds = divmod(milliseconds // 1000, 60)
    return f"{whole}:{seconds:02}"


def listed(items: Sequence[str]) -> str:
    return _joined(items, _("{others} and {last}"))


def alternatives(items: Sequence[str]) -> str:
    return _joined(items, _("{others} or {last}"))


def capital(text: str) -> str:
    first = len(text) - len(text.lstrip("¿¡"))
    return text[: first + 1].upper() + text[first + 1 :]


def paragraph(*sentences: str | None) -> str:
    """Whole sentences side by side, leaving out any that are missing."""
    return " ".join(filter(None, sentences))


def _joined(items: Sequence[str], pattern: str) -> str:
    if len(items) < 2:
        return "".join(items)
    return pattern.format(others=", ".join(items[:-1]), last=items[-1])
