"""The list that a teacher is working on, and the game that it would make."""

from dataclasses import replace
from typing import NamedTuple

from gofish.app.dealing.links import Link
from gofish.app.dealing.setup import PLAYERS, RULES, WORDS, Setup, Terms
from gofish.app.forms.handouts import Handout
from gofish.app.state import State
from gofish.decks.pasted_list import read_pasted, to_text
from gofish.decks.word_list import WordList, faults, from_link


class Draft(NamedTuple):
    text: str
    entries: WordList
    problem: str | None
    chosen: Handout

    @classmethod
    def of(cls, state: State) -> "Draft":
        kept = state.profile.chosen.usual.word_list
        text = to_text(linked_words(state)) if kept is None else kept
        entries = read_pasted(text)
        found = faults(entries)
        return cls(text, entries, found.tell() if found else None, state.handout("words"))

    @property
    def link(self) -> Link:
        setup = Setup(words=self.entries)
        if self.chosen.for_children:
            return Link(Terms(setup, (WORDS,)))
        return Link(
            Terms(replace(setup, rules=self.chosen.terms.setup.rules), (RULES, PLAYERS, WORDS))
        )


def linked_words(state: State) -> WordList:
    """Those of a link that was refused for them, or else of the game on the table."""
    return from_link(state.visit.refused_words) or state.saved.setup.words
