"""What each message does. A function called `on_x` handles the message of type `x`."""

from collections.abc import Callable

from gofish.controller.actions import coach, deals, page, play, storage, workshop
from gofish.controller.keeper import GAME
from gofish.controller.messages import ANSWERS, Message
from gofish.controller.visit import Visit

HANDLERS: dict[str, Callable[..., None]] = {
    name.removeprefix("on_"): function
    for module in (coach, deals, page, play, storage, workshop)
    for name, function in vars(module).items()
    if name.startswith("on_")
}


def begin_visit(start: Message) -> Visit:
    visit = Visit(start)
    if start.details["rescued"]:
        deals.lay_table_again(visit, start.details["rescued"])
    else:
        deals.lay_first_table(visit)
    visit.keeper.running = True
    if visit.link.workshop and not start.details["rescued"]:
        visit.turn_to("workshop")
    return visit


def act(visit: Visit, message: Message, revision: int) -> None:
    """`revision` is that of the last screen sent."""
    visit.message, table = message, visit.table
    table.tick(message.now)
    if GAME in visit.keeper.absorb(message.stored):
        visit.follow_storage()
    if message.type in ANSWERS and (message.revision != revision or visit.table is not table):
        return
    table = visit.table
    requests = len(table.sitting.game.requests)
    HANDLERS[message.type](visit, **message.details)
    if table.consulting and not visit.guest_runs:
        visit.lose_guest("Code runs only when you tell it to, and it has not run in this visit.")
    if len(table.sitting.game.requests) > requests:
        visit.save()
