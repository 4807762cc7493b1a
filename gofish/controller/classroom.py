"""The list that a teacher is working on, and the game that it would make."""

from typing import NamedTuple

from gofish.controller.pasted_list import read_pasted, to_text
from gofish.controller.state import State
from gofish.dealing.options import DEFAULTS, Settings
from gofish.word_list import WordList, faults, from_link, to_link


class Draft(NamedTuple):
    text: str
    entries: WordList
    problem: str | None
    options: Settings

    @classmethod
    def of(cls, state: State) -> "Draft":
        text = state.profile.preferences.usual.get("word_list", to_text(linked_words(state)))
        entries = read_pasted(text)
        found = faults(entries)
        problem = found.tell() if found else None
        return cls(text, entries, problem, {**DEFAULTS, **state.handout_options})

    @property
    def for_children(self) -> bool:
        return self.options["children"] == "on"

    @property
    def deal(self) -> Settings:
        """The address parameters of its game."""
        rules = {} if self.for_children else {"rules": self.options["rules"]}
        return {**rules, "words": to_link(self.entries)}


def linked_words(state: State) -> WordList:
    """Those of a link that was refused for them, or else of the game on the table."""
    return from_link(state.address.refused_words) or state.saved.words
