"""Messages about a teacher's own words."""

from dataclasses import replace

from gofish.controller.classroom import Draft
from gofish.controller.handlers.games import begin, offer
from gofish.controller.state import State
from gofish.word_list import MAX_TEXT
from gofish.words.notices import Notice


def keep_list(state: State, text: str) -> State:
    """It is kept as typed, even while it makes no deck."""
    if len(text) > MAX_TEXT:
        return state.reporting(Notice("list_too_long", (str(MAX_TEXT),)))
    preferences = state.profile.preferences.choosing("usual", {"word_list": text})
    return replace(state, profile=state.profile._replace(preferences=preferences), report=None)


def play(state: State) -> State:
    """Deal the game that the sheet's link gives."""
    draft = Draft.of(state)
    if draft.problem or state.address.embed:
        return state
    if draft.for_children:
        return begin(state, "words", state.dealer.for_children(draft.deal))
    return offer(state, "words", state.dealer.from_link(draft.deal))
