"""What is said of the deal of the day."""

import datetime
from typing import Literal

from gofish.app.storage.statistics import Result
from gofish.narration.amounts import scoreline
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


def was_an_earlier_day() -> str:
    return _("That was an earlier day's deal.")


def streak_of_days(days: int) -> str:
    sentence = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", days)
    return sentence.format(count=days)


def heading_to_share(day: str) -> str:
    return _("\N{FISH} Go Fish, deal of {day}").format(day=date(day))


def outcome(result: Result) -> str:
    sentence = {
        "won": _("Won {score} against {level}."),
        "tied": _("Tied {score} against {level}."),
        "lost": _("Lost {score} against {level}."),
    }[result.outcome]
    return sentence.format(score=scoreline(result.scores), level=level_title(result.opponents[0]))


def weekday(day: str) -> str:
    names = [
        _("Monday"),
        _("Tuesday"),
        _("Wednesday"),
        _("Thursday"),
        _("Friday"),
        _("Saturday"),
        _("Sunday"),
    ]
    return names[datetime.date.fromisoformat(day).weekday()]
