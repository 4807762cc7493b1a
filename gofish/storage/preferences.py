"""What the player has chosen, with the children's game's own choices kept apart."""

from typing import NamedTuple

from gofish.dealing.options import DEFAULTS, Settings, check_settings
from gofish.dealing.origins import Owner
from gofish.documents import Document, read_document
from gofish.words.names import AVATAR_NAMES

FORMAT = "gofish-settings"
VERSION = 2

CHILDRENS_DEFAULTS: Settings = {
    **DEFAULTS,
    "rules": "pairs",
    "ranks": "10",
    "hand": "5",
    "opponent": "easy",
    "avatar-1": "panda",
    "name-1": AVATAR_NAMES["panda"],
    "speed": "slow",
    "hands_on": "on",
    "cards": "animals",
    "sound": "on",
    "voice": "on",
}
# These are about the page rather than the game, so a child starts from the parent's.
_INHERITED = ("theme", "lang", "shortcuts", "guide")


class Preferences(NamedTuple):
    """Each part holds only the keys that have been chosen."""

    usual: Settings
    children: Settings

    @classmethod
    def read(cls, source: object) -> "Preferences":
        """Version 1 has the same shape; `migrations` deals with what else it meant."""
        fields = read_document(source, FORMAT, VERSION)
        return cls(check_settings(fields.get("chosen")), check_settings(fields.get("children", {})))

    def document(self) -> Document:
        parts = {"chosen": dict(self.usual), "children": dict(self.children)}
        return {"format": FORMAT, "version": VERSION, **parts}

    def of(self, owner: Owner) -> Settings:
        usual = {**DEFAULTS, **self.usual}
        if owner == "usual":
            return usual
        inherited = {key: usual[key] for key in _INHERITED}
        return {**CHILDRENS_DEFAULTS, **inherited, **self.children}

    def choosing(self, owner: Owner, choices: Settings) -> "Preferences":
        if owner == "usual":
            return self._replace(usual={**self.usual, **choices})
        return self._replace(children={**self.children, **choices})
