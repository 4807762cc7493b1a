"""The end screen."""

from typing import TypedDict

from gofish.app.features.daily.sheet import result_to_copy
from gofish.app.state import State
from gofish.app.table.ending import ending, standings
from gofish.app.table.ending_wording import try_level


class FinalScore(TypedDict):
    name: str
    avatar: str
    score: int
    winner: bool


class LevelOffer(TypedDict):
    text: str
    button: str


class EndScreen(TypedDict):
    headline: str
    score: str
    standings: list[FinalScore]
    how: str
    streak: str
    bests: str
    offer: LevelOffer | None
    to_copy: str | None
    leads_back: bool
    """New deal goes back to a game under way."""


def end_screen(state: State) -> EndScreen:
    table, told, level = state.table, ending(state), state.suggested_level
    view, names = table.view, table.names(state.deck)
    return {
        "headline": told.headline,
        "score": told.scores,
        "standings": [
            {
                "name": names.seats[seat],
                "avatar": table.seats[seat].avatar,
                "score": len(view.books[seat]),
                "winner": seat in state.saved.game.winners,
            }
            for seat in standings(view)
        ],
        "how": told.how,
        "streak": told.streak,
        "bests": told.bests,
        "offer": {"text": told.suggestion, "button": try_level(level)} if level else None,
        "to_copy": result_to_copy(state, state.saved.day),
        "leads_back": _leads_back(state),
    }


def _leads_back(state: State) -> bool:
    saved = state.saved
    waiting = state.game_of(saved.came_from or state.visit.home)
    return saved.origin.new_deal == "back" and waiting is not None and waiting.under_way
