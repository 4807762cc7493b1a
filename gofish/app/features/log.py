"""The game log: every request so far, in words."""

from typing import Literal, TypedDict

from gofish.app.state import State
from gofish.app.table.recap import Recap
from gofish.narration.exchanges import tell_all


class LogSheet(TypedDict):
    name: Literal["log"]
    lines: list[str]
    recent: int
    """How many of the last lines the small cards on the table stand for."""


def log_sheet(state: State) -> LogSheet:
    lines = tell_all(state.table.story, state.table.names(state.deck))
    return {"name": "log", "lines": lines, "recent": len(Recap.of(state.table).requests)}
