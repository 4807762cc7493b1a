"""The history, and the link that gives a friend the same deal."""

from gofish.controller.address import link_to
from gofish.controller.history import History
from gofish.controller.sitting import Sitting
from gofish.documents import MEGABYTE, Json


def history_sheet(history: History) -> Json:
    games = [{k: v for k, v in vars(each).items() if k != "record"} for each in history.games]
    return {"games": games, "limit": MEGABYTE}


def share_sheet(address: str, sitting: Sitting) -> Json:
    link = link_to(address, sitting)
    note = f"This link gives a friend deal {sitting.game.seed}, with the same rules."
    if link is None:
        note = "This game came from a deck with no deal number, so no link can give it."
    elif not address.startswith("http"):
        note += (
            " Your copy is a file, so they need their own: they add the part from the question"
            " mark onwards to its address."
        )
    return {"note": note, "link": link}
