"""The player's figures, and any data that had to be set aside."""

from gofish.controller.keeper import ASIDE, Keeper
from gofish.documents import Json

NOTHING = "\N{EN DASH}"


def statistics(keeper: Keeper) -> Json:
    summary = keeper.ledger.summary
    rate, best = summary.win_rate, summary.best_time
    figures = {
        "played": ("Played", summary.played),
        "won": ("Won", summary.won),
        "win-rate": ("Win rate", NOTHING if rate is None else f"{rate:.0%}"),
        "streak": ("Streak", summary.streak),
        "best-streak": ("Best streak", summary.best_streak),
        "best-time": ("Best time", NOTHING if best is None else _minutes(best)),
    }
    return {
        "figures": [
            {"name": name, "label": label, "value": str(value)}
            for name, (label, value) in figures.items()
        ],
        "setAside": keeper.shelf.keys(ASIDE),
    }


def _minutes(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    return f"{minutes}:{seconds:02}"
