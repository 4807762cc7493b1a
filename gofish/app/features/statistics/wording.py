"""What the statistics say."""

from collections.abc import Iterable, Sequence

from gofish.app.questions import Wording
from gofish.narration.names import level_title
from gofish.text.catalogue import _

NOTHING = "\N{EN DASH}"


def figure_labels() -> dict[str, str]:
    return {
        "played": _("Played"),
        "won": _("Won"),
        "win-rate": _("Win rate"),
        "streak": _("Streak"),
        "best-streak": _("Best streak"),
        "best-time": _("Best time"),
    }


def by_opponent() -> tuple[str, list[str]]:
    return _("By opponent"), [_("Opponent"), _("Played"), _("Won"), _("Win rate")]


def by_rules() -> tuple[str, list[str]]:
    return _("By rules"), [_("Rules"), _("Played"), _("Won"), _("Win rate")]


def opponents(levels: Sequence[str]) -> str:
    level = level_title(levels[0]) if len(set(levels)) == 1 else _("Mixed")
    if len(levels) == 1:
        return level
    return _("{level}, table of {size}").format(level=level, size=len(levels) + 1)


def recent_results(outcomes: Iterable[str]) -> str:
    labels = {"won": _("won"), "tied": _("tied"), "lost": _("lost")}
    return _("Oldest first: {results}.").format(results=", ".join(labels[o] for o in outcomes))


def reset_statistics() -> Wording:
    text = _("Your results, streaks and best time will be erased from this browser.")
    return Wording(title=_("Reset your statistics?"), text=text, yes=_("Reset"), no=_("Keep them"))
