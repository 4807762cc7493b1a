"""What is said of the deal of the day."""

from typing import Literal

from gofish.narration.names import level_title
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import date

Progress = Literal["not_begun", "under_way", "done"]


def today(progress: Progress) -> str:
    return {
        "not_begun": _("Today's is waiting."),
        "under_way": _("Today's is under way."),
        "done": _("Today's is done."),
    }[progress]


def todays_still_waits() -> str:
    return _("That was an earlier day's deal: today's is in the menu.")


def streak_of_days(days: int) -> str:
    sentence = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)
    return sentence.format(count=days)


def result_to_share(day: str, outcome: str, scores: tuple[int, ...], level: str) -> list[str]:
    """Lines that name no card, so that a friend can still play the same deal."""
    sentence = {
        "won": _("Won {score} against {level}."),
        "tied": _("Tied {score} against {level}."),
        "lost": _("Lost {score} against {level}."),
    }[outcome]
    score = "\N{EN DASH}".join(map(str, scores))
    return [
        _("\N{FISH} Go Fish, deal of {day}").format(day=date(day)),
        sentence.format(score=score, level=level_title(level)),
    ]
