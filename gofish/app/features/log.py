"""The game log: every request so far, in words."""

from typing import Literal, TypedDict

from gofish.app.state import State
from gofish.narration.exchanges import tell_all


class LogSheet(TypedDict):
    name: Literal["log"]
    lines: list[str]


def log_sheet(state: State) -> LogSheet:
    lines = tell_all(state.table.story, state.table.names(state.deck))
    return {"name": "log", "lines": lines}
