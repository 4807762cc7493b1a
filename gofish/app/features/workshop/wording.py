"""The question that is put when the visitor's bot cannot play."""

from gofish.app.questions import BotTrouble, Wording
from gofish.narration.amounts import cards
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph


def use_stand_in(trouble: BotTrouble, cause: str, request: int, pond: int) -> Wording:
    why = {
        "not_loaded": _("Code runs only when you tell it to, and it has not run in this visit."),
        # Translators: {cause} is Python's own message, in English.
        "illegal": _("At request {number}, with {cards} in the pond, it asked illegally: {cause}."),
        # Translators: {cause} is Python's own message, in English.
        "failed": _("At request {number}, with {cards} in the pond, it stopped. {cause}."),
    }[trouble]
    text = paragraph(
        why.format(number=request, cards=cards(pond), cause=cause),
        _("The workshop, in the menu, can show more and run it again."),
    )
    title = _("Your bot cannot play")
    return Wording(title=title, text=text, yes=_("Let Memory finish"), no=_("Not now"))
