"""What the menu says of the game on the table."""

from gofish.app.storage.saved_game import SavedGame
from gofish.engine.rules import Refill
from gofish.narration.names import rules_title
from gofish.text.catalogue import _
from gofish.text.phrases import date, paragraph


def small_print(saved: SavedGame, counts: bool) -> str:
    rules, day = saved.game.rules, saved.day
    if day:
        ending = _("{rules}: the deal of the day for {day}.")
    elif rules.refill is Refill.NONE:
        ending = _("{rules}: the game ends as soon as a hand or the pond is empty.")
    elif rules.in_pairs:
        ending = _("{rules}: the game ends when every pair is made.")
    else:
        ending = _("{rules}: the game ends when every book is made.")
    return paragraph(
        ending.format(rules=rules_title(rules.name, rules.ranks), day=day and date(day)),
        None if counts else _("This game will not count."),
        _("The computer uses only its own cards and public requests.") if saved.opponents else None,
    )
