"""Messages about dialogs and notices."""

from gofish.controller.notices import OUTDATED
from gofish.controller.visit import Visit


def on_dialog(visit: Visit, sheet: str) -> None:
    visit.show_sheet(sheet)


def on_confirm(visit: Visit) -> None:
    question, visit.question = visit.question, None
    if question:
        question.on_yes()


def on_cancel(visit: Visit) -> None:
    question, visit.question = visit.question, None
    if question:
        question.on_no()


def on_dismiss(visit: Visit, notice: str) -> None:
    visit.notices.dismiss(notice)


def on_outdated(visit: Visit) -> None:
    visit.notices.add(OUTDATED, "A new version is ready. Your game is kept when you reload.")


def on_embed(visit: Visit, key: str, value: str) -> None:
    visit.embed_choices[key] = value
