"""Where a game comes from, and all that follows from it. A new mode is a new row."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from gofish.app.dealing.preferences import CHILDRENS_SETUP, Preferences
from gofish.app.dealing.setup import (
    AVATAR,
    FIRST,
    GROUP,
    HOUSE,
    NAME,
    OPPONENT,
    PLAYED_BY,
    PLAYERS,
    RULES,
    TURN_TO_ASKED,
    Setup,
    SetupOption,
    Terms,
)
from gofish.engine.seats import GUEST

OriginName = Literal["usual", "link", "daily", "children", "childrens_link", "practice", "workshop"]


def _usual_table(preferences: Preferences) -> Setup:
    return preferences.setup


def _daily_table(preferences: Preferences) -> Setup:
    return preferences.setup.against(preferences.daily_level or preferences.setup.level)


def _keep_table(preferences: Preferences, choose: Callable[[Setup], Setup]) -> Preferences:
    return replace(preferences, setup=choose(preferences.setup))


def _keep_level(preferences: Preferences, choose: Callable[[Setup], Setup]) -> Preferences:
    chosen = choose(Setup(opponent=preferences.daily_level))
    return replace(preferences, daily_level=chosen.opponent)


def _keep_nothing(preferences: Preferences, _: Callable[[Setup], Setup]) -> Preferences:
    return preferences


class Origin(NamedTuple):
    name: OriginName
    new_deal: Literal["afresh", "same_table", "back"]
    """What New deal does: deal from the preferences, shuffle, or go back to where it came from."""
    counts: bool = False
    """In the statistics."""
    in_history: bool = False
    for_children: bool = False
    """It has the children's screen, and their preferences."""
    linked: bool = False
    """It is set up from an address, which leads back to it."""
    is_practice: bool = False
    """It takes up a game that has been played, and remembers the table that was left for it."""
    table: Callable[[Preferences], Setup] = _usual_table
    """What it is dealt from, unless a link or a review says otherwise."""
    remember: Callable[[Preferences, Callable[[Setup], Setup]], Preferences] = _keep_nothing
    """What a choice of table in its game does to the preferences."""
    fixed: Terms = Terms()
    """What it imposes on any set-up."""
    closed: tuple[SetupOption, ...] = ()
    """What else cannot be chosen in its games."""

    def offers(self, option: SetupOption) -> bool:
        if option is GROUP:
            return self.for_children
        return option not in (*self.fixed.options, *self.closed)

    @property
    def follows_preferences(self) -> bool:
        """Whether its table is theirs, wholly or in part."""
        return self.remember is not _keep_nothing

    @property
    def is_own_table(self) -> bool:
        """Whether its whole set-up is the one in the preferences."""
        return self.remember is _keep_table

    @property
    def defaults(self) -> Setup:
        return CHILDRENS_SETUP if self.for_children else Setup()


_TABLE: tuple[SetupOption, ...] = (RULES, PLAYERS, FIRST, *HOUSE, *PLAYED_BY)
_PAIRS_FOR_TWO = Terms(CHILDRENS_SETUP, (RULES, PLAYERS, PLAYED_BY[0], TURN_TO_ASKED))
_AGAINST_THE_BOT = Terms(Setup().seating(1, GUEST), (PLAYERS, *PLAYED_BY))

USUAL = Origin("usual", "afresh", counts=True, in_history=True, remember=_keep_table)
LINK = Origin("link", "same_table", counts=True, in_history=True, linked=True)
DAILY = Origin(
    "daily",
    "back",
    counts=True,
    in_history=True,
    table=_daily_table,
    remember=_keep_level,
    fixed=Terms(Setup(), _TABLE),
    closed=(*NAME, *AVATAR),
)
CHILDREN = Origin(
    "children", "afresh", for_children=True, remember=_keep_table, fixed=_PAIRS_FOR_TWO
)
CHILDRENS_LINK = Origin(
    "childrens_link", "same_table", for_children=True, linked=True, fixed=_PAIRS_FOR_TWO
)
PRACTICE = Origin("practice", "back", is_practice=True, closed=(*_TABLE, OPPONENT, *NAME, *AVATAR))
WORKSHOP = Origin("workshop", "afresh", in_history=True, fixed=_AGAINST_THE_BOT, closed=(OPPONENT,))
ORIGINS: dict[str, Origin] = {
    each.name: each for each in (USUAL, LINK, DAILY, CHILDREN, CHILDRENS_LINK, PRACTICE, WORKSHOP)
}


def for_link(for_children: bool) -> Origin:
    return CHILDRENS_LINK if for_children else LINK
