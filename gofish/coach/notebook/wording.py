"""What the notebook says."""

from collections.abc import Sequence

from gofish.coach.claims import Has
from gofish.engine.view import View
from gofish.narration.names import Names
from gofish.text.catalogue import _, pgettext


def note(view: View) -> str:
    if view.players == 2 and not view.pond_size:
        return _(
            "The pond is empty, so everything is known: each of you has the cards that the other"
            " lacks."
        )
    return _(
        "All of this comes from your own cards and from what the whole table has seen."
        " A percentage is the chance of a hit if you ask now."
    )


def after_the_end() -> str:
    return _("The game is over. Its review shows what everyone knew.")


def covered() -> str:
    return _("The notebook opens once you have uncovered your cards.")


def caption() -> str:
    return _("What is known")


def headings(others: Sequence[int], names: Names) -> list[str]:
    theirs = _("The others have")
    if len(others) == 1:
        theirs = _("{name} has").format(name=names.seats[others[0]])
    return [_("Card"), _("You hold"), _("They know you hold"), theirs]


def copies(has: Has) -> str | None:
    """None where the seat may or may not have the rank."""
    if not has.most:
        return pgettext("cards held", "None")
    if has.least == has.most:
        return _("Exactly {count}").format(count=has.least)
    return _("At least {count}").format(count=has.least) if has.least else None


def no_clue() -> str:
    return _("No clue")


def not_known() -> str:
    return _("Not known")


def known_of_seats(seats: Sequence[int], known: str, names: Names) -> str:
    return _("{names}: {known}.").format(names=names.others(seats), known=known)
