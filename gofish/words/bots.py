"""What each built-in bot says of itself: how it thinks, and why it made a request."""

from typing import NamedTuple

from gofish.words.catalogue import N_, _


class Voice(NamedTuple):
    thinking: str
    reason: str

    def describe(self) -> str:
        return _(self.thinking)

    def explain(self) -> str:
        return _(self.reason)


RANDOM = Voice(N_("Asks for any of its cards, by chance."), N_("It picked by chance."))
EASY = Voice(
    N_("Forgets what it has heard, and keeps coming back to its favourite cards."),
    N_("It picked by chance, favouring what it had asked for lately."),
)
CASUAL = Voice(
    N_("Works through its hand in order and remembers nothing else."),
    N_("This came next in its hand."),
)
MEMORY = Voice(
    N_("Remembers every request, takes sure hits, and otherwise varies what it asks for."),
    N_("With no sure hit, it chose what it had gone longest without asking for."),
)
SHARP = Voice(
    N_("Takes sure hits, works out the odds of the rest, and chases nearly made books."),
    N_("With no sure hit, this had the best mix of chance and cards held."),
)
EXPERT = Voice(
    N_("Learned from millions of games what to ask for, and what not to give away."),
    N_("It rated this request highest."),
)


def no_other_request() -> str:
    return _("It had no other request.")


def took_a_sure_hit() -> str:
    return _("It took a sure hit.")
