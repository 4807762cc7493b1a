"""The choices made in one dialog, which shape only what it hands out: code or paper."""

from typing import Literal, NamedTuple

from gofish.app.dealing.links import TABLE
from gofish.app.dealing.looks import LOOK, Look
from gofish.app.dealing.options import SWITCH, Option, Options
from gofish.app.dealing.setup import CARDS, Terms

HandoutName = Literal["embed", "print"]
OWN_DECK = "words"
"""In place of a deck's name: the words that a game has of its own."""


class Handout(NamedTuple):
    terms: Terms = Terms()
    look: Look = Look()
    for_children: bool = False
    link_beneath: bool = False
    backs: bool = False

    def choosing(self, key: str, text: str) -> "Handout":
        if (key, text) == (CARDS.key, OWN_DECK):
            return self._replace(look=self.look.without(key))
        if key in LOOK:
            return self._replace(look=LOOK[key].chosen(self.look, text))
        if key in TABLE:
            return self._replace(terms=self.terms.adding(TABLE[key], text))
        return _SWITCHES[key].chosen(self, text)


FOR_CHILDREN = Option[Handout, bool](
    "children", SWITCH, lambda h: h.for_children, lambda h, v: h._replace(for_children=v)
)
LINK_BENEATH = Option[Handout, bool](
    "link", SWITCH, lambda h: h.link_beneath, lambda h, v: h._replace(link_beneath=v)
)
BACKS = Option[Handout, bool]("backs", SWITCH, lambda h: h.backs, lambda h, v: h._replace(backs=v))
_SWITCHES = Options[Handout](FOR_CHILDREN, LINK_BENEATH, BACKS)
