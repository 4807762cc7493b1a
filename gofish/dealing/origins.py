"""Where a game comes from, and all that follows from it. A new mode is a new row."""

from typing import Literal, NamedTuple

from gofish.dealing.options import AUTO, HOUSE_KEYS, PERSON, PLAYER_KEYS, Settings, defaults_of
from gofish.seats import GUEST

Owner = Literal["usual", "children"]
"""Whose preferences are meant."""


class Origin(NamedTuple):
    name: str
    new_deal: str
    """The origin of the game that New deal gives."""
    counts: bool
    """In the statistics."""
    in_history: bool
    owner: Owner = "usual"
    fixed: Settings = {}  # noqa: RUF012 - never changed
    """What it sets whatever the preferences say. A choice cannot change these in its games."""
    takes_choices: bool = True
    """Whether a choice made during its game changes the table that Restart gives."""

    @property
    def seats_own_opponent(self) -> bool:
        """Whether it seats the chosen opponent whatever seats the player has set up."""
        return self.fixed.get(PLAYER_KEYS[1]) == AUTO


_CLASSIC_FOR_TWO = defaults_of(["rules", "players", "first", *HOUSE_KEYS, *PLAYER_KEYS])
_PAIRS_FOR_TWO = {"rules": "pairs", "players": "2", "player-0": AUTO, "turn_to_asked": "off"}
_AGAINST_THE_BOT = {"players": "2", "player-0": PERSON, "player-1": GUEST}

USUAL = Origin("usual", new_deal="usual", counts=True, in_history=True)
LINK = Origin("link", new_deal="link", counts=True, in_history=True)
DAILY = Origin("daily", new_deal="usual", counts=True, in_history=True, fixed=_CLASSIC_FOR_TWO)
CHILDREN = Origin(
    "children",
    new_deal="children",
    counts=False,
    in_history=False,
    owner="children",
    fixed=_PAIRS_FOR_TWO,
)
PRACTICE = Origin("practice", new_deal="usual", counts=False, in_history=False, takes_choices=False)
WORKSHOP = Origin(
    "workshop", new_deal="workshop", counts=False, in_history=True, fixed=_AGAINST_THE_BOT
)
ORIGINS = {each.name: each for each in (USUAL, LINK, DAILY, CHILDREN, PRACTICE, WORKSHOP)}
