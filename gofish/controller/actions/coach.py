"""Messages about reviews."""

from collections.abc import Callable

from gofish.controller.reviewing import Reviewing
from gofish.controller.sitting import Sitting
from gofish.controller.visit import Visit
from gofish.documents import MEGABYTE, read_file
from gofish.errors import GoFishError


def on_review(visit: Visit) -> None:
    if visit.table.sitting.game.over:
        open_review(visit, visit.table.sitting.record)


def on_recall(visit: Visit, game: str) -> None:
    if records := [each.record for each in visit.keeper.history.games if each.id == game]:
        open_review(visit, records.pop)


def on_record(visit: Visit, size: int, data: str) -> None:
    open_review(visit, lambda: read_file(size, data, MEGABYTE))


def open_review(visit: Visit, record: Callable[[], object]) -> None:
    try:
        visit.reviewing = Reviewing(record(), visit.table.manner.animals)
        visit.turn_to("review")
    except GoFishError as error:
        visit.report(f"That record could not be opened: {error}.")


def on_seek(visit: Visit, step: int) -> None:
    if visit.reviewing:
        visit.reviewing.seek(step)


def on_autoplay(visit: Visit) -> None:
    if visit.reviewing:
        visit.reviewing.play_or_stop(visit.message.now)


def on_fairness(visit: Visit) -> None:
    if visit.reviewing:
        visit.reviewing.check_fairness()


def on_export(visit: Visit) -> None:
    if visit.reviewing:
        visit.hand_over("go-fish-game.json", dict(visit.reviewing.record))


def on_practise(visit: Visit) -> None:
    if visit.reviewing and visit.reviewing.step < visit.reviewing.review.last_step:
        review, step = visit.reviewing.review, visit.reviewing.step

        def play_on() -> None:
            visit.leave_link()
            visit.begin(Sitting.for_practice(review, step, visit.chance))
            visit.notices.add("deal", "This is practice, and will not count.", again=True)

        visit.unless_kept("Try again from here?", "Try again", play_on)
