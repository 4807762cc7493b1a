"""The dialog for backups, which also lists the copies that were set aside."""

from typing import Literal, TypedDict

from gofish.app.state import State
from gofish.app.storage import keys
from gofish.app.storage.backup import MAX_BYTES


class Copy(TypedDict):
    key: str
    name: str


class BackupSheet(TypedDict):
    name: Literal["backup"]
    limit: int
    set_aside: list[Copy]
    report: str | None


def backup_sheet(state: State) -> BackupSheet:
    copies = [Copy(key=key, name=key.removeprefix(keys.ASIDE)) for key in state.store.set_aside()]
    return {"name": "backup", "limit": MAX_BYTES, "set_aside": copies, "report": state.report_text}
