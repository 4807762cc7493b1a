"""The deal of the day: whether it is done, the streak, and the result to copy."""

from typing import Literal, TypedDict

from gofish.app.dealing.origins import DAILY
from gofish.app.features.daily import wording
from gofish.app.features.daily.days import Day, days_in_a_row, last_seven
from gofish.app.state import State
from gofish.app.storage.statistics import Result
from gofish.text.phrases import paragraph


class PastDay(TypedDict):
    weekday: str
    outcome: str | None
    label: str


class DailyStatus(TypedDict):
    done: bool
    text: str
    week: list[PastDay]


class DailySheet(TypedDict):
    name: Literal["daily"]
    status: DailyStatus
    result: str | None


def daily_status(state: State) -> DailyStatus:
    saved, today, statistics = state.game_of(DAILY), state.today, state.profile.statistics
    progress: wording.Progress = "not_begun"
    if today.name in statistics.by_day:
        progress = "done"
    elif saved and saved.under_way and saved.day == today.name:
        progress = "under_way"
    days = days_in_a_row(statistics, today)
    # Past midnight, yesterday's deal can still keep the streak going.
    if not days and saved and saved.day and today.follows(dealt := Day(saved.day, saved.zone)):
        days = days_in_a_row(statistics, dealt)
    text = paragraph(wording.today(progress), wording.streak_of_days(days) if days else None)
    week = [_past_day(*each) for each in last_seven(statistics, today).items()]
    return {"done": progress == "done", "text": text, "week": week}


def _past_day(day: str, result: Result | None) -> PastDay:
    return {
        "weekday": wording.weekday(day),
        "outcome": result.outcome if result else None,
        "label": wording.outcome(result) if result and result.opponents else "",
    }


def daily_sheet(state: State) -> DailySheet:
    result = _result_to_copy(state, state.today.name) or _result_to_copy(state, state.saved.day)
    return {"name": "daily", "status": daily_status(state), "result": result}


def _result_to_copy(state: State, day: str | None) -> str | None:
    """That of the day's first finish. It names no card, so a friend can still play the deal."""
    statistics = state.profile.statistics
    result = statistics.by_day.get(day or "")
    if not (day and result and result.opponents):
        return None
    lines = [wording.heading_to_share(day), wording.outcome(result)]
    lines.append(wording.streak_of_days(days_in_a_row(statistics, Day(day, result.zone))))
    if state.visit.url.startswith("http"):
        lines.append(state.visit.url)
    return "\n".join(lines)
