"""Messages about what the browser keeps."""

from gofish.controller.backup import MAX_BYTES, Belongings
from gofish.controller.keeper import ASIDE, IMPORT
from gofish.controller.sitting import Sitting
from gofish.controller.visit import Question, Visit
from gofish.documents import read_file
from gofish.errors import GoFishError
from gofish.names import listed


def on_sync(visit: Visit) -> None:
    """Storage changed. Every message carries the changes, so this one adds nothing."""


def on_refused(visit: Visit, key: str) -> None:
    visit.keeper.refused(key)
    if key == IMPORT:
        visit.seat(visit.before_import or visit.table.sitting, paused=True)


def on_reset(visit: Visit) -> None:
    visit.question = Question(
        "Reset your statistics?",
        "Your results, streaks and best time will be erased from this browser.",
        "Reset",
        "Keep them",
        lambda: visit.keeper.reset_statistics(visit.table.sitting),
    )


def on_discard(visit: Visit, key: str) -> None:
    def discard() -> None:
        visit.keeper.shelf.put(key, None, first=True)
        visit.notices.dismiss(key)

    if key.startswith(ASIDE):
        text = "It cannot be brought back. Download it first if you may want it."
        visit.question = Question("Delete this copy?", text, "Delete", "Keep it", discard)


def on_backup(visit: Visit) -> None:
    visit.hand_over("go-fish-backup.json", visit.keeper.belongings(visit.table.sitting).document())


def on_restore(visit: Visit, size: int, data: str) -> None:
    try:
        backup = Belongings.read(read_file(size, data, MAX_BYTES))
    except GoFishError as error:
        visit.report(f"That backup could not be opened: {error}. Nothing has changed.")
        return
    mine = visit.keeper.belongings(visit.table.sitting)
    if changes := mine.changes_to(mine.joined(backup)):
        text = f"It will {listed(changes)}."
        visit.question = Question(
            "Import this backup?", text, "Import", "Cancel", lambda: _import(visit, backup)
        )
    else:
        visit.report("Everything in that backup is here already. Nothing has changed.")


def _import(visit: Visit, backup: Belongings) -> None:
    # Joined afresh, since another tab may have finished a game while the question was open.
    visit.before_import = sitting = visit.table.sitting
    mine = visit.keeper.belongings(sitting)
    after = mine.joined(backup)
    visit.keeper.restore(after)
    visit.leave_link()
    if after.game != mine.game:
        visit.seat(Sitting.read(after.game), paused=True)
    visit.notices.add("import", "The backup has been imported.", again=True)
    visit.turn_to("")
