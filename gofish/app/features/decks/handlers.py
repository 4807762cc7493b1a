"""Messages about a teacher's own words."""

from dataclasses import replace

from gofish.app.dealing.looks import Look
from gofish.app.dealing.origins import for_link
from gofish.app.features.decks.draft import Draft
from gofish.app.games.handlers import offer
from gofish.app.notices import Notice
from gofish.app.state import State
from gofish.decks.word_list import MAX_TEXT


def keep_list(state: State, text: str) -> State:
    """It is kept as typed, even while it makes no deck."""
    if len(text) > MAX_TEXT:
        return state.reporting(Notice("list_too_long", (str(MAX_TEXT),)))
    chosen = state.profile.chosen
    chosen = chosen.with_usual(replace(chosen.usual, word_list=text))
    return replace(state, profile=state.profile._replace(chosen=chosen), report=None)


def play(state: State) -> State:
    """Deal the game that the sheet's link gives, in the teacher's own language."""
    draft = Draft.of(state)
    if draft.problem or state.visit.embed:
        return state
    origin = for_link(draft.chosen.for_children)
    return offer(state, "words", state.dealer.linked(origin, draft.link, Look()))
