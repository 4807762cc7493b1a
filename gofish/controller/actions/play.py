"""Messages about the game on the table."""

from contextlib import suppress

from gofish.controller.screens.board import hint_text
from gofish.controller.visit import Visit
from gofish.errors import IllegalRequest


def on_timer(visit: Visit) -> None:
    visit.table.timer_fired()


def on_ask(visit: Visit, rank: str) -> None:
    if not visit.question:
        with suppress(IllegalRequest):
            visit.table.ask(rank)


def on_aim(visit: Visit, target: int) -> None:
    visit.table.aim(target)


def on_step(visit: Visit) -> None:
    visit.table.step()


def on_hint(visit: Visit) -> None:
    table = visit.table
    table.give_hint()
    if table.hint:
        table.cues.announcements.append(hint_text(table))


def on_pause(visit: Visit) -> None:
    # An idle tab has nothing new to say, and must not write over a busy one.
    if visit.table.clock_runs:
        visit.save()
    visit.table.pause()


on_hidden = on_pause


def on_resume(visit: Visit) -> None:
    if not visit.question:
        visit.table.resume()
