"""The end screen."""

from typing import TypedDict

from gofish.app.features.daily.sheet import DailyStatus, daily_status
from gofish.app.features.share.challenge import can_challenge
from gofish.app.state import State
from gofish.app.table.ending import ending, standings
from gofish.app.table.ending_wording import ladder_heading, try_level
from gofish.app.table.ladder import Rung, ladder
from gofish.text.phrases import paragraph


class LevelOffer(TypedDict):
    level: str
    button: str


class EndScreen(TypedDict):
    headline: str
    order: list[int]
    """The seats, best first."""
    winners: list[int]
    how: str
    challenge: str
    """How it compares with the game of a friend who sent it."""
    notes: str
    """The streaks, and any suggestion of another level."""
    bests: str
    ladder: list[Rung]
    ladder_heading: str
    offer: LevelOffer | None
    """The suggested level, at a table that has no ladder."""
    daily: DailyStatus
    can_challenge: bool
    leads_back: bool
    """New deal goes back to a game under way."""


def end_screen(state: State) -> EndScreen:
    told, level, rungs = ending(state), state.suggested_level, ladder(state)
    return {
        "headline": told.headline,
        "order": standings(state.table.view),
        "winners": list(state.saved.game.winners),
        "how": told.how,
        "challenge": told.challenge,
        "notes": paragraph(told.streak, told.suggestion),
        "bests": told.bests,
        "ladder": rungs,
        "ladder_heading": ladder_heading(same_deal=state.saved.origin.new_deal == "back"),
        "offer": {"level": level, "button": try_level(level)} if level and not rungs else None,
        "daily": daily_status(state),
        "can_challenge": can_challenge(state.saved),
        "leads_back": _leads_back(state),
    }


def _leads_back(state: State) -> bool:
    saved = state.saved
    waiting = state.game_of(saved.came_from or state.visit.home)
    return saved.origin.new_deal == "back" and waiting is not None and waiting.under_way
