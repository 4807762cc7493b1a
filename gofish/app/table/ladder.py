"""The six characters as a ladder, on the end screen of a duel."""

from itertools import pairwise
from typing import TypedDict

from gofish.app.dealing.levels import LEVELS
from gofish.app.dealing.setup import OPPONENT
from gofish.app.state import State
from gofish.app.storage.statistics import Statistics
from gofish.app.table.ending_wording import rung_label
from gofish.engine.seats import CHARACTERS
from gofish.narration.names import character_name, level_title


class Rung(TypedDict):
    level: str
    title: str
    name: str
    avatar: str
    label: str
    beaten: bool
    just_played: bool
    suggested: bool


def ladder(state: State) -> list[Rung]:
    """Weakest first. It is empty where the next game could not be a duel with one of them."""
    saved = state.saved
    tables = [len(saved.seats), state.next_setup.players]
    if tables != [2, 2] or not (saved.opponents and saved.origin.offers(OPPONENT)):
        return []
    duels_won = _levels_beaten(state.profile.statistics)
    return [
        {
            "level": level,
            "title": level_title(level),
            "name": character_name(level),
            "avatar": CHARACTERS[level],
            "label": rung_label(level, level in duels_won),
            "beaten": level in duels_won,
            "just_played": level in saved.opponents,
            "suggested": level == (state.suggested_level or _one_up(state)),
        }
        for level in LEVELS
    ]


def _levels_beaten(statistics: Statistics) -> set[str]:
    """In a duel. A day's deal that is played again has no secrets left, and proves nothing."""
    return {
        each.opponents[0]
        for each in statistics.results
        if each.outcome == "won" and len(each.opponents) == 1
        if each.day is None or statistics.by_day[each.day] == each
    }


def _one_up(state: State) -> str | None:
    """After a win, the next rung."""
    saved = state.saved
    if list(saved.game.winners) != saved.people:
        return None
    return dict(pairwise(LEVELS)).get(saved.opponents[0])
