"""The fixed text of the history."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "history": _("History"),
        "open_record": _("Open a record"),
        "choose_a_game": _("Choose a game to review it."),
        "no_games_yet": _("Your last 100 games will be here, each open to review."),
    }
