"""Messages about the game on the table."""

from gofish.cards import RANKS, parse_rank
from gofish.controller.screens.narration import GUIDE_STEPS, hint_text, state_of_play
from gofish.controller.visit import Visit
from gofish.view import Request


def on_timer(visit: Visit) -> None:
    if visit.open_review:
        visit.open_review.timer_fired(visit.message.now)
    else:
        visit.table.timer_fired()


def on_ask(visit: Visit, rank: str) -> None:
    table = visit.table
    if table.target is None or visit.question or rank not in RANKS:
        return
    if not table.view.copies(rank):
        table.remark = f"You hold no {table.names.plural(parse_rank(rank))}."
        table.cues.announcements.append(table.remark)
        return
    visit.notices.move_on()
    table.play(Request(table.target, rank))
    if visit.settings["guide"] == "on" and table.own_requests == GUIDE_STEPS:
        visit.keeper.choose("guide", "off")


def on_aim(visit: Visit, target: int) -> None:
    visit.table.aim(target)


def on_step(visit: Visit) -> None:
    if visit.table.waits_for == "step":
        visit.table.computer_asks()


def on_uncover(visit: Visit) -> None:
    if visit.table.waits_for == "person":
        visit.table.uncover()
        on_state(visit)


def on_hint(visit: Visit) -> None:
    table = visit.table
    table.give_hint()
    if table.hint:
        table.cues.say(hint_text(table))


def on_last(visit: Visit) -> None:
    visit.table.cues.announcements.append(visit.table.log[-1])


def on_state(visit: Visit) -> None:
    visit.table.cues.announcements.append(state_of_play(visit.table))


def on_pause(visit: Visit) -> None:
    # An idle tab has nothing new to say, and must not write over a busy one.
    if visit.table.clock_runs:
        visit.save()
    visit.table.pause()


on_hidden = on_pause


def on_resume(visit: Visit) -> None:
    if not visit.question:
        visit.table.resume()
