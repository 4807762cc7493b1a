"""The lessons: what each is called, its nudge after a wrong answer, and what it teaches."""

from gofish.engine.view import View
from gofish.narration.amounts import books, cards
from gofish.narration.names import Names
from gofish.text.catalogue import _
from gofish.text.phrases import percent


def title(idea: str) -> str:
    return {
        "listen": _("Listen to what is asked"),
        "ask_again": _("Ask again after a draw"),
        "hold_most": _("Prefer what you hold most"),
        "count_pond": _("Count the end of the pond"),
    }[idea]


def heading(number: int, idea: str) -> str:
    pattern = _("{number}. {title}")
    return pattern.format(number=number + 1, title=title(idea))


def situation(view: View, names: Names) -> str:
    sentence = _("You have {yours}. {name} has {theirs} and holds {held}. The pond has {pond}.")
    yours, theirs = (books(len(made), view.rules) for made in view.books)
    held, pond = cards(view.hand_sizes[1]), cards(view.pond_size)
    return sentence.format(yours=yours, name=names.seats[1], theirs=theirs, held=held, pond=pond)


def right(chance: float) -> str:
    if chance == 1:
        return _("Yes, that is a sure hit.")
    return _("Yes, that is best, with a chance of {chance}.").format(chance=percent(chance))


def wrong(wanted: str, chance: float) -> str:
    odds = _("Asking for {cards} has a chance of {chance}, and there is a better request.")
    if not chance:
        odds = _("Asking for {cards} cannot hit.")
    return odds.format(cards=wanted, chance=percent(chance))


def nudge(idea: str) -> str:
    return {
        "listen": _("Read what the other player has asked for."),
        "ask_again": _("Which card was refused longest ago? They may have drawn it since."),
        "hold_most": _("Which hit would bring you nearest to a book?"),
        "count_pond": _("Count the cards that you lack of each kind. Could all be in the pond?"),
    }[idea]


def moral(idea: str) -> str:
    return {
        "listen": _("A player can ask only for a card that they hold, so every request is a clue."),
        "ask_again": _(
            "The more cards they have drawn since they said no, the better your chance."
        ),
        "hold_most": _("That is worth more here than a likelier hit that may make none."),
        "count_pond": _("With two players, what cannot be in the pond is in the other hand."),
    }[idea]
