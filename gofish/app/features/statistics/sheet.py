"""The statistics by opponent and by rules, and the recent results."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal, TypedDict

from gofish.app.features.daily.sheet import daily_status
from gofish.app.features.statistics import wording
from gofish.app.features.statistics.figures import win_rate
from gofish.app.forms.fields import Grid
from gofish.app.state import State
from gofish.app.storage.statistics import Result, Statistics, Summary
from gofish.narration.names import rules_title

RECENT = 30


class StatisticsSheet(TypedDict):
    name: Literal["statistics"]
    tables: list[Grid]
    recent: list[str]
    recent_text: str
    daily: str


def statistics_sheet(state: State) -> StatisticsSheet:
    statistics = state.profile.statistics
    recent = [each.outcome for each in statistics.results[-RECENT:]]
    tables = [
        _split(
            statistics, *wording.by_opponent(), lambda result: wording.opponents(result.opponents)
        ),
        _split(statistics, *wording.by_rules(), lambda each: rules_title(each.rules, each.ranks)),
    ]
    return {
        "name": "statistics",
        "tables": tables if recent else [],
        "recent": recent,
        "recent_text": wording.recent_results(recent),
        "daily": daily_status(state)["text"],
    }


def _split(
    statistics: Statistics, caption: str, head: list[str], name_of: Callable[[Result], str]
) -> Grid:
    groups = defaultdict(list)
    for result in statistics.results:
        groups[name_of(result)].append(result)
    rows = []
    for name, results in sorted(groups.items()):
        summary = Summary.of(results)
        rows.append([name, str(summary.played), str(summary.won), win_rate(summary)])
    return {"caption": caption, "head": head, "rows": rows}
