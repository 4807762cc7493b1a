"""The six figures that are on every screen, since page hooks promise them."""

from typing import TypedDict

from gofish.app.features.statistics import wording
from gofish.app.storage.statistics import Statistics, Summary
from gofish.text.phrases import minutes, percent


class Figure(TypedDict):
    name: str
    label: str
    value: str


def figures(statistics: Statistics) -> list[Figure]:
    summary = statistics.summary
    values = {
        "played": str(summary.played),
        "won": str(summary.won),
        "win-rate": win_rate(summary),
        "streak": str(summary.streak),
        "best-streak": str(summary.best_streak),
        "best-time": wording.NOTHING if summary.best_time is None else minutes(summary.best_time),
    }
    labels = wording.figure_labels()
    return [{"name": name, "label": labels[name], "value": value} for name, value in values.items()]


def win_rate(summary: Summary) -> str:
    return wording.NOTHING if summary.win_rate is None else percent(summary.win_rate)
