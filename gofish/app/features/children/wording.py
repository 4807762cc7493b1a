"""What the children's screen says: most of it aloud, and the gate's question in writing."""

from gofish.engine.view import View
from gofish.narration.amounts import books
from gofish.text.catalogue import _
from gofish.text.phrases import number, paragraph


def hint(card: str) -> str:
    return _("Ask for {card}.").format(card=card)


def tap_a_card() -> str:
    return _("Tap a card to ask for it.")


def tap_the_pond() -> str:
    return _("Tap the pond.")


def kind_ending(view: View, in_a_group: bool) -> str:
    """It tells a child what they found, and never that they lost."""
    mine, theirs = len(view.books[0]), sum(map(len, view.books[1:]))
    found = None
    if in_a_group:
        found = _("Together you found {pairs}!").format(pairs=books(mine + theirs, view.rules))
    elif mine:
        found = _("You found {pairs}!").format(pairs=books(mine, view.rules))
    won = _("You win!") if mine > theirs and not in_a_group else None
    return paragraph(_("Well played!"), found, won, _("Shall we play again?"))


def gate_question(code: str) -> str:
    return " ".join(number(int(digit)) for digit in code)


def gate_stays_shut() -> str:
    return _("Those were not the digits, so you are back at the game.")
