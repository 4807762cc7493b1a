"""What the children's screen says: most of it aloud, and the gate's question in writing."""

from gofish.engine.view import View
from gofish.narration.amounts import books
from gofish.text.catalogue import _
from gofish.text.phrases import number, paragraph


def whose_turn(seat: int) -> str:
    return _("The grown-up's turn.") if seat else _("Your turn.")


def hint(card: str) -> str:
    return _("Ask for {card}.").format(card=card)


def tap_a_card() -> str:
    return _("Tap a card to ask for it.")


def tap_the_pond() -> str:
    return _("Tap the pond.")


def kind_ending(view: View, with_grown_up: bool) -> str:
    """It tells a child what they found, and never that they lost."""
    mine, theirs = map(len, view.books)
    found = None
    if with_grown_up:
        found = _("Together you found {pairs}!").format(pairs=books(mine + theirs, view.rules))
    elif mine:
        found = _("You found {pairs}!").format(pairs=books(mine, view.rules))
    won = _("You win!") if mine > theirs and not with_grown_up else None
    return paragraph(_("Well played!"), found, won, _("Shall we play again?"))


def gate_question(code: str) -> str:
    return " ".join(number(int(digit)) for digit in code)


def gate_stays_shut() -> str:
    return _("Those were not the digits, so you are back at the game.")


def other_player() -> tuple[str, str, str]:
    """The choice's label, and its two values."""
    return _("The other player"), _("The computer"), _("Play with a grown-up")


def open_hands_note() -> str:
    return _("With a grown-up, you share this screen and both hands lie face up.")
