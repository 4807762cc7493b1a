"""Messages from the workshop. Its bot is never run here: it is sent views, and answers."""

from gofish.controller.actions.coach import open_review
from gofish.controller.backup import check_code
from gofish.controller.sitting import Sitting
from gofish.controller.visit import Visit
from gofish.errors import GoFishError, IllegalRequest
from gofish.view import Request


def on_code(visit: Visit, text: str) -> None:
    try:
        visit.keeper.keep_code(check_code(text))
        visit.sheet_report = None
    except GoFishError:
        visit.report("This code is too long to keep in the browser. Download it instead.")


def on_study(visit: Visit, record: str) -> None:
    open_review(visit, lambda: record)


def on_challenge(visit: Visit) -> None:
    def deal() -> None:
        visit.link.spend("seed", "players", "opponent", "workshop")
        visit.guest_runs = True
        visit.begin(Sitting.deal(visit.setup, visit.chance))

    visit.unless_kept("Play against your bot?", "Play", deal)


def on_rejoin(visit: Visit) -> None:
    if visit.table.sitting.guest is not None:
        visit.guest_runs = True
        visit.table.bots.clear()
        visit.table.resume()
        visit.turn_to("")


def on_proposed(visit: Visit, target: int, rank: str) -> None:
    if visit.table.consulting:
        try:
            visit.table.play(Request(target, rank))
        except IllegalRequest as error:
            on_faulted(visit, f"Your bot made an illegal request: {error}")


def on_faulted(visit: Visit, problem: str) -> None:
    if visit.table.consulting:
        view = visit.table.view
        position = f"At request {len(visit.table.log)}, with {view.pond_size} cards in the pond"
        visit.lose_guest(f"{position}: {problem[:400]}.")
