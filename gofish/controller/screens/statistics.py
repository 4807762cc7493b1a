"""The player's figures."""

from collections import defaultdict
from collections.abc import Callable

from gofish.documents import Json
from gofish.names import percent
from gofish.rules import PRESETS
from gofish.statistics import Ledger, Result, Summary

NOTHING = "\N{EN DASH}"
RECENT = 30


def figures(ledger: Ledger) -> list[Json]:
    summary = ledger.summary
    best = summary.best_time
    named = {
        "played": ("Played", summary.played),
        "won": ("Won", summary.won),
        "win-rate": ("Win rate", _rate(summary)),
        "streak": ("Streak", summary.streak),
        "best-streak": ("Best streak", summary.best_streak),
        "best-time": ("Best time", NOTHING if best is None else _minutes(best)),
    }
    return [
        {"name": name, "label": label, "value": str(value)}
        for name, (label, value) in named.items()
    ]


def statistics_sheet(ledger: Ledger) -> Json:
    if not ledger.results:
        return {"tables": [], "recent": [], "recentText": ""}
    recent = [each.outcome for each in ledger.results[-RECENT:]]
    tables = [_split(ledger, "Opponent", _opponents), _split(ledger, "Rules", _rules)]
    return {"tables": tables, "recent": recent, "recentText": f"Oldest first: {', '.join(recent)}."}


def _split(ledger: Ledger, heading: str, name_of: Callable[[Result], str]) -> Json:
    groups = defaultdict(list)
    for result in ledger.results:
        groups[name_of(result)].append(result)
    summaries = {name: Summary.of(results) for name, results in sorted(groups.items())}
    return {
        "caption": f"By {heading.lower()}",
        "head": [heading, "Played", "Won", "Win rate"],
        "rows": [[name, each.played, each.won, _rate(each)] for name, each in summaries.items()],
    }


def _opponents(result: Result) -> str:
    levels, count = set(result.opponents), len(result.opponents)
    level = levels.pop().capitalize() if len(levels) == 1 else "Mixed"
    return level if count == 1 else f"{level}, table of {count + 1}"


def _rules(result: Result) -> str:
    return PRESETS[result.rules].title if result.rules in PRESETS else result.rules


def _rate(summary: Summary) -> str:
    return NOTHING if summary.win_rate is None else percent(summary.win_rate)


def _minutes(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"
