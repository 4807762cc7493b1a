"""The dialog that holds the workshop's frame."""

from typing import Literal, TypedDict

from gofish.app.notices import Notice
from gofish.app.state import State
from gofish.app.storage import keys


class WorkshopSheet(TypedDict):
    name: Literal["workshop"]
    report: str | None


def workshop_sheet(state: State) -> WorkshopSheet:
    if keys.WORKSHOP in state.store.refused:
        state = state.reporting(Notice("code_unsaved"))
    return {"name": "workshop", "report": state.report_text}
