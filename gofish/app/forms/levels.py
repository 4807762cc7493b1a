"""What is said of each built-in bot: how it thinks, and why it made a request."""

from typing import TYPE_CHECKING

from gofish.text.catalogue import _

if TYPE_CHECKING:
    from gofish.coach.claims import MotiveName


def how_it_thinks(bot: str) -> str:
    """A few words, to fit under the level's name on a phone."""
    return {
        "random": _("Asks by chance"),
        "easy": _("Sticks to its oldest cards"),
        "casual": _("Asks in order"),
        "friendly": _("Remembers recent requests"),
        "memory": _("Remembers every request"),
        "sharp": _("Works out the odds"),
        "expert": _("Learned from millions of games"),
    }[bot]


def motive(name: "MotiveName") -> str:
    return {
        "by_chance": _("It picked a card by chance."),
        "oldest_cards": _("It kept to the cards it had held longest."),
        "in_order": _("It asks in order, and this came next."),
        "guess": _("It recalled no sure hit, so it guessed."),
        "sure_hit": _("It took a sure hit."),
        "stalest": _("It saw no sure hit. Of the cards worth a try, these had waited longest."),
        "best_mix": _("It saw no sure hit, so it weighed the chances and the cards it held."),
        "rating": _("It rated this request highest."),
    }[name]
