"""The keys in localStorage."""

from typing import NamedTuple

from gofish.app.dealing.origins import ORIGINS, USUAL, Origin

PREFIX = "gofish:"
GAME = PREFIX + "game"
LAST = PREFIX + "last"
STATISTICS = PREFIX + "statistics"
HISTORY = PREFIX + "history"
SETTINGS = PREFIX + "settings"
SEEN = PREFIX + "seen"
DECKS = PREFIX + "decks"
WORKSHOP = PREFIX + "workshop"
SNAPSHOT = PREFIX + "screen"
IMPORT = PREFIX + "import"
ASIDE = PREFIX + "aside:"

PAGE = ""
"""The place of the full page. That of an embed is its options, as a sorted query."""


class Slot(NamedTuple):
    """Where one game is saved. Each place has a slot for each origin."""

    place: str
    origin: Origin

    @classmethod
    def at(cls, key: str) -> "Slot | None":
        name, _, place = key.removeprefix(f"{GAME}:").partition(":")
        slot = cls(place, ORIGINS[name]) if name in ORIGINS else cls(PAGE, USUAL)
        return slot if slot.key == key else None

    @property
    def key(self) -> str:
        if self == (PAGE, USUAL):
            return GAME
        return ":".join(filter(None, (GAME, self.origin.name, self.place)))


def snapshot_key(game_key: str) -> str:
    return SNAPSHOT + game_key.removeprefix(GAME)


def part_name(key: str) -> str:
    """Such as "game", whichever game it is."""
    return key.split(":")[1]
