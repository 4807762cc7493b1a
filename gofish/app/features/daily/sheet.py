"""The deal of the day: whether it is done, the streak, and the result to copy."""

from typing import Literal, TypedDict

from gofish.app.dealing.origins import DAILY
from gofish.app.features.daily import wording
from gofish.app.features.daily.days import Day, days_in_a_row, first_results
from gofish.app.state import State
from gofish.text.phrases import paragraph


class DailyStatus(TypedDict):
    done: bool
    text: str


class DailySheet(TypedDict):
    name: Literal["daily"]
    status: DailyStatus
    result: str | None


def daily_status(state: State) -> DailyStatus:
    saved, today, results = state.game_of(DAILY), state.today, state.profile.statistics.results
    progress: wording.Progress = "not_begun"
    if today.name in first_results(results):
        progress = "done"
    elif saved and saved.under_way and saved.day == today.name:
        progress = "under_way"
    days = days_in_a_row(results, today)
    # Past midnight, yesterday's deal can still keep the streak going.
    if not days and saved and saved.day and today.follows(dealt := Day(saved.day, saved.zone)):
        days = days_in_a_row(results, dealt)
    text = paragraph(wording.today(progress), wording.streak_of_days(days) if days else None)
    return {"done": progress == "done", "text": text}


def daily_sheet(state: State) -> DailySheet:
    result = result_to_copy(state, state.today.name) or result_to_copy(state, state.saved.day)
    return {"name": "daily", "status": daily_status(state), "result": result}


def result_to_copy(state: State, day: str | None) -> str | None:
    """That of the first time that the day's deal was finished, before its cards were known."""
    results = state.profile.statistics.results
    result = first_results(results).get(day or "")
    if not (day and result and result.opponents):
        return None
    lines = wording.result_to_share(day, result.outcome, result.scores, result.opponents[0])
    lines.append(wording.streak_of_days(days_in_a_row(results, Day(day, result.zone))))
    if state.visit.url.startswith("http"):
        lines.append(state.visit.url)
    return "\n".join(lines)
