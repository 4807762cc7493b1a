"""What each built-in bot says of itself: how it thinks, and why it made a request."""

from typing import NamedTuple

from gofish.words.catalogue import N_, _


class Voice(NamedTuple):
    thinking: str
    """A few words, to fit under the level's name on a phone."""
    reason: str

    def describe(self) -> str:
        return _(self.thinking)

    def explain(self) -> str:
        return _(self.reason)


RANDOM = Voice(N_("Asks by chance"), N_("It picked by chance."))
EASY = Voice(N_("Sticks to its oldest cards"), N_("It recalled no sure hit, so it guessed."))
CASUAL = Voice(N_("Asks in order"), N_("This came next in its hand."))
FRIENDLY = Voice(N_("Remembers recent requests"), N_("It recalled no sure hit, so it guessed."))
MEMORY = Voice(
    N_("Remembers every request"),
    N_("With no sure hit, it chose what it had gone longest without asking for."),
)
SHARP = Voice(
    N_("Works out the odds"),
    N_("With no sure hit, this had the best mix of chance and cards held."),
)
EXPERT = Voice(N_("Learned from millions of games"), N_("It rated this request highest."))


def no_other_request() -> str:
    return _("It had no other request.")


def took_a_sure_hit() -> str:
    return _("It took a sure hit.")


def kept_to_oldest_cards() -> str:
    return _("It kept to the cards it had held longest.")
