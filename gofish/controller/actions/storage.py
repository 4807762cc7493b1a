"""Messages about what the browser keeps."""

from gofish.controller.visit import Question, Visit


def on_sync(visit: Visit) -> None:
    """Storage changed. Every message carries the changes, so this one adds nothing."""


def on_refused(visit: Visit, key: str) -> None:
    visit.keeper.refused(key)


def on_reset(visit: Visit) -> None:
    visit.question = Question(
        "Reset your statistics?",
        "Your results, streaks and best time will be erased from this browser.",
        "Reset",
        "Keep them",
        lambda: visit.keeper.reset_statistics(visit.table.sitting),
    )
