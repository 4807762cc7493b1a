"""The player's figures."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal, TypedDict

from gofish.app.features.statistics import wording as words
from gofish.app.forms.fields import Grid
from gofish.app.storage.statistics import Result, Statistics, Summary
from gofish.narration.names import rules_title
from gofish.text.phrases import minutes, percent

RECENT = 30


class Figure(TypedDict):
    name: str
    label: str
    value: str


class StatisticsSheet(TypedDict):
    name: Literal["statistics"]
    tables: list[Grid]
    recent: list[str]
    recent_text: str
    daily: str


def figures(statistics: Statistics) -> list[Figure]:
    """These are on every screen, since page hooks promise them."""
    summary = statistics.summary
    values = {
        "played": str(summary.played),
        "won": str(summary.won),
        "win-rate": _rate(summary),
        "streak": str(summary.streak),
        "best-streak": str(summary.best_streak),
        "best-time": words.NOTHING if summary.best_time is None else minutes(summary.best_time),
    }
    labels = words.figure_labels()
    return [{"name": name, "label": labels[name], "value": value} for name, value in values.items()]


def statistics_sheet(statistics: Statistics, daily: str) -> StatisticsSheet:
    recent = [each.outcome for each in statistics.results[-RECENT:]]
    tables = [
        _split(statistics, *words.by_opponent(), lambda result: words.opponents(result.opponents)),
        _split(statistics, *words.by_rules(), lambda each: rules_title(each.rules, each.ranks)),
    ]
    return {
        "name": "statistics",
        "tables": tables if recent else [],
        "recent": recent,
        "recent_text": words.recent_results(recent),
        "daily": daily,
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
        rows.append([name, str(summary.played), str(summary.won), _rate(summary)])
    return {"caption": caption, "head": head, "rows": rows}


def _rate(summary: Summary) -> str:
    return words.NOTHING if summary.win_rate is None else percent(summary.win_rate)
